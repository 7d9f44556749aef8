//! The wasm inside `pong-game.js`. It only exports `Embed`.

// Naming the library links it, and its exports with it.
extern crate yew_pong;

fn main() {}
