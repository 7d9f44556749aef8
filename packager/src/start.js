/* exported start */

/**
 * What `decoder/src/lib.rs` exports.
 * @typedef {object} Decoder
 * @property {WebAssembly.Memory} memory
 * @property {(text: number, length: number, bytes: number, room: number) => number} decode_in_memory
 */

/**
 * Decodes the wasm and instantiates it.
 * @param {{ decoder: number[], text: string }} encoded
 * @param {WebAssembly.Imports} imports
 */
async function start({ decoder, text }, imports) {
  const PAGE = 65536;
  const { instance } = await WebAssembly.instantiate(new Uint8Array(decoder));
  const { memory, decode_in_memory } = /** @type {Decoder} */ (instance.exports);
  // The module is never twice as long as its text.
  const room = 2 * text.length;
  const textAt = PAGE * memory.grow(Math.ceil((text.length + room) / PAGE));
  const moduleAt = textAt + text.length;
  new TextEncoder().encodeInto(text, new Uint8Array(memory.buffer, textAt));
  const size = decode_in_memory(textAt, text.length, moduleAt, room);
  return WebAssembly.instantiate(new Uint8Array(memory.buffer, moduleAt, size), imports);
}
