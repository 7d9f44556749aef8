// What the packager supplies to the scripts.

/** What the wasm exports. */
interface CoreExports {
  Embed: new (emit: Emit) => Embed;
  /** Only in `pong-figure.js`. */
  FigureEmbed: new () => FigureEmbed;
  /** Only in the arcade: puts it in the page. */
  render: () => void;
}

/** Starts the wasm, once. */
declare function loadCore(): Promise<CoreExports>;

/** The text of a style sheet, by its path in the checkout. */
declare function includeStyles(path: string): string;
