//! The wasm inside `pong-game.js`. It only exports `Embed`.

// Naming the library links it, and its exports with it.
extern crate yew_pong;

/// Smaller than the standard allocator, in a file where every kilobyte counts.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {}
