//! The wasm inside `pong-figure.js`: the game's `Embed`, and `FigureEmbed`.

use js_sys::{Array, Function, Object};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew_pong::element::FigureCore;

/// Exported here and not by the library, whose exports are in `pong-game.js` too.
#[wasm_bindgen]
#[derive(Default)]
pub struct FigureEmbed(FigureCore);

#[wasm_bindgen]
impl FigureEmbed {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn configure(&mut self, element: &Element, strings: &Object) -> String {
        self.0.configure(element, strings)
    }

    pub fn rewind(&self) {
        self.0.rewind();
    }

    pub fn mount(&mut self, root: Element) {
        self.0.mount(root);
    }

    #[wasm_bindgen(js_name = whenRendered)]
    pub fn when_rendered(&self, done: Function) {
        FigureCore::when_rendered(done);
    }

    pub fn unmount(&mut self) {
        self.0.unmount();
    }

    pub fn state(&self) -> JsValue {
        self.0.state()
    }

    pub fn contacts(&self) -> Array {
        self.0.contacts()
    }

    pub fn svg(&self) -> String {
        self.0.svg()
    }
}

fn main() {}
