//! Moving focus, and passing the game its keys while nothing has focus.

use gloo::utils::{body, document};
use js_sys::{Array, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, HtmlElement};

/// Moves focus to the first element that matches, if there is one.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        // Until its next layout, WebKit takes the page behind a removed dialog to be inert.
        element.client_width();
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Moves focus to the court, where the game's keys work.
pub fn focus_field() {
    focus(".stage [role=application]");
}

/// Moves focus to the screen's first heading.
pub fn focus_heading() {
    if let Ok(Some(heading)) = document().query_selector("main h2") {
        let _ = heading.set_attribute("tabindex", "-1");
        focus("main h2");
    }
}

pub fn nothing_has_focus() -> bool {
    document().active_element() == Some(body().into())
}

/// From now on, offers the game each key pressed on nothing. It gets focus only if it takes the key.
pub fn pass_keys_to_field() {
    // The copy bubbles back here, and only a `Fn` may be entered twice.
    let listener = Closure::<dyn Fn(Event)>::new(|key| pass_key(&key));
    body().set_onkeydown(Some(listener.into_js_value().unchecked_ref()));
}

fn pass_key(key: &Event) {
    if key.target() == Some(body().into())
        && let Ok(Some(field)) = document().query_selector(".stage.full [role=application]")
        // An event has every property that its constructor asks for.
        && let Ok(copy) = Reflect::construct(&key.constructor(), &Array::of2(&"keydown".into(), key))
        && field.dispatch_event(copy.unchecked_ref()) == Ok(false)
    {
        key.prevent_default();
        focus_field();
    }
}
