//! Secrets.

use gloo::utils::window;

use crate::online::Token;

/// 128 bits from the browser's cryptographic generator.
pub fn fresh_token() -> Token {
    let mut bytes = [0; 16];
    let crypto = window().crypto();
    let filled = crypto.and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    wasm_bindgen::UnwrapThrowExt::unwrap_throw(filled);
    Token(bytes)
}
