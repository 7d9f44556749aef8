//! What the browser's observers tell the game: whether it is in view, and how wide its field is.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, IntersectionObserver, IntersectionObserverEntry, ResizeObserver, ResizeObserverEntry,
};
use yew::prelude::*;

use super::use_resource;
use crate::ui::PongHandle;
use crate::ui::model::Action;

/// Lets a CPU match sleep while it is scrolled away. Observing adds to the cost of every frame, so
/// it is `wanted` only for a match that nobody plays.
#[hook]
pub fn use_in_view(handle: &PongHandle, node: &NodeRef, wanted: bool) {
    use_observer(handle, node, wanted, |handle, element| {
        let callback = on_latest(move |entry| {
            handle.send(Action::SetInView(
                entry
                    .unchecked_ref::<IntersectionObserverEntry>()
                    .is_intersecting(),
            ));
        });
        let observer = IntersectionObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(element);
        Box::new(move || {
            // Disconnecting leaves queued entries, which would call the dropped closure.
            observer.take_records();
            observer.disconnect();
            drop(callback);
        })
    });
}

/// Keeps the painter told of the field's width while frames run.
#[hook]
pub fn use_field_width(handle: &PongHandle, node: &NodeRef, moving: bool) {
    use_observer(handle, node, moving, |handle, element| {
        let set_width = move |width| {
            handle.painter().field_width.set(width);
            handle.repaint();
        };
        let callback = on_latest({
            let set_width = set_width.clone();
            move |entry| {
                set_width(Some(
                    entry
                        .unchecked_ref::<ResizeObserverEntry>()
                        .content_rect()
                        .width(),
                ))
            }
        });
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(element);
        Box::new(move || {
            observer.disconnect();
            drop(callback);
            set_width(None);
        })
    });
}

/// Starts observing an element, and returns how to stop.
type Observe = fn(PongHandle, &Element) -> Box<dyn FnOnce()>;

struct Observing(Option<Box<dyn FnOnce()>>);

impl Drop for Observing {
    fn drop(&mut self) {
        if let Some(stop) = self.0.take() {
            stop();
        }
    }
}

#[hook]
fn use_observer(handle: &PongHandle, node: &NodeRef, wanted: bool, observe: Observe) {
    let (handle, node) = (handle.clone(), node.clone());
    let start = move || {
        node.cast()
            .filter(|_| wanted)
            .map(|element| observe(handle, &element))
    };
    use_resource(
        wanted.into(),
        Box::new(move || Box::new(Observing(start()))),
    );
}

fn on_latest(use_entry: impl Fn(JsValue) + 'static) -> Closure<dyn FnMut(JsValue)> {
    Closure::new(move |entries: JsValue| use_entry(entries.unchecked_into::<Array>().pop()))
}
