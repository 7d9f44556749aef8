//! Small services of the browser.

use std::cell::RefCell;

use gloo::file::{Blob, ObjectUrl};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement};

use crate::ui::scroll_into_view;

/// The input that an event came from.
pub fn input_of(event: &Event) -> HtmlInputElement {
    wasm_bindgen::JsValue::from(event.target()).unchecked_into()
}

/// Scrolls the first element that matches into view.
pub fn reveal(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        scroll_into_view(&element);
    }
}

/// Offers the bytes as a file to save.
pub fn download(name: &str, mime: &str, bytes: &[u8]) {
    // The browser reads the address after the click, so it is kept until the next download.
    thread_local!(static LATEST: RefCell<Option<ObjectUrl>> = const { RefCell::new(None) });
    let address = ObjectUrl::from(Blob::new_with_options(bytes, Some(mime)));
    if let Ok(link) = document().create_element("a") {
        let _ = link.set_attribute("href", &address);
        let _ = link.set_attribute("download", name);
        link.unchecked_into::<HtmlElement>().click();
    }
    LATEST.set(Some(address));
}
