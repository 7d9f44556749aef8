/* exported start */

/**
 * Decodes the wasm (see `encode` in `wasm.rs`) and instantiates it.
 * @param {string} encoded
 * @param {WebAssembly.Imports} imports
 */
function start(encoded, imports) {
  const BASE = 90;
  const bytes = new Uint8Array(encoded.length);
  let length = 0;
  let carried = 0;
  for (let index = 0; index < encoded.length; index++) {
    // The digits are the printable characters but for `"` (34), `<` (60) and `\` (92).
    const code = encoded.charCodeAt(index);
    const digit = code - 32 - +(code > 34) - +(code > 60) - +(code > 92);
    if (digit < BASE) bytes[length++] = carried + digit;
    carried = digit < BASE ? 0 : BASE * (digit - BASE + 1);
  }
  return WebAssembly.instantiate(bytes.subarray(0, length), imports);
}
