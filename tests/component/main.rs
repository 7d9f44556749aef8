//! The `Pong` component in a real browser, with frames that come when the test says.

#![cfg(all(target_arch = "wasm32", feature = "ui"))]

mod frames;
mod handle;
mod mounted;
mod view;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
