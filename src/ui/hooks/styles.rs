//! The component brings its own styles, in a way that a Content Security Policy allows.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{CssStyleSheet, Node, ShadowRoot};

thread_local! {
    static SHEET: CssStyleSheet = {
        let sheet = CssStyleSheet::new().unwrap_throw();
        sheet
            .replace_sync(include_str!(concat!(env!("OUT_DIR"), "/pong.css")))
            .unwrap_throw();
        sheet
    };
}

/// Adds the styles to the document or shadow root that holds `node`, once.
pub fn adopt_styles(node: &Node) {
    // A document has the same `adoptedStyleSheets`; a detached tree has none.
    let root: ShadowRoot = node.get_root_node().unchecked_into();
    let sheets = root.adopted_style_sheets();
    SHEET.with(|sheet| {
        if !sheets.is_undefined() && !sheets.includes(sheet, 0) {
            sheets.push(sheet);
        }
    });
}
