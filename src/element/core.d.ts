/** Unpacks and starts the wasm, once. The packager supplies it. */
declare function loadCore(): Promise<{
  Embed: new (emit: (name: string, detail: object) => void) => Embed;
}>;
