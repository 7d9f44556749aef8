//! Tells the model when the game is scrolled out of view, so that a CPU match can sleep.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry};
use yew::prelude::*;

use super::use_resource;
use crate::ui::PongHandle;
use crate::ui::model::Action;

/// Observing adds to the cost of every frame, so only a match that nobody plays is `wanted`.
#[hook]
pub fn use_in_view(handle: &PongHandle, node: &NodeRef, wanted: bool) {
    let (handle, node) = (handle.clone(), node.clone());
    use_resource(
        wanted.into(),
        Box::new(move || {
            Box::new(
                node.cast()
                    .filter(|_| wanted)
                    .map(|element| watch(&element, handle)),
            )
        }),
    );
}

struct InView {
    observer: IntersectionObserver,
    _callback: Closure<dyn FnMut(JsValue)>,
}

fn watch(element: &Element, handle: PongHandle) -> InView {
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
