/* exported start */

/**
 * Unpacks the wasm and hands it to the glue.
 * @param {(options: { module_or_path: ArrayBuffer }) => Promise<unknown>} init
 * @param {string} packed The module, deflated and then in base64.
 */
async function start(init, packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  await init({ module_or_path: await new Response(stream).arrayBuffer() });
}
