//! Tells the model when the game is scrolled out of view, so that a CPU match can sleep.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry};

use crate::ui::PongHandle;
use crate::ui::model::Action;

pub struct InView {
    observer: IntersectionObserver,
    _callback: Closure<dyn FnMut(JsValue)>,
}

pub fn watch_in_view(element: &Element, handle: PongHandle) -> InView {
    let callback = Closure::<dyn FnMut(JsValue)>::new(move |entries: JsValue| {
        let latest: IntersectionObserverEntry =
            entries.unchecked_into::<Array>().pop().unchecked_into();
        handle.send(Action::SetInView(latest.is_intersecting()));
    });
    let observer = IntersectionObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
    observer.observe(element);
    InView {
        observer,
        _callback: callback,
    }
}

impl Drop for InView {
    fn drop(&mut self) {
        // Disconnecting leaves queued entries, which would call the dropped closure.
        self.observer.take_records();
        self.observer.disconnect();
    }
}
