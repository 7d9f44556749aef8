//! The full page.

use wasm_bindgen::prelude::*;

/// Replaces the page's body with the arcade. `src/arcade/start.js` chooses the moment.
#[wasm_bindgen]
pub fn render() {
    yew::Renderer::<yew_pong::arcade::App>::new().render();
}

fn main() {}
