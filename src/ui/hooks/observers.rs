//! What the browser's observers tell the game: whether it is in view, and how wide its field is.

use std::cell::Cell;

use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, HtmlElement, IntersectionObserver, IntersectionObserverEntry, ResizeObserverEntry,
};
use yew::prelude::*;

use super::{Resource, use_resource};
use crate::ui::PongHandle;
use crate::ui::model::Action;
use crate::ui::owner::{construct, window_of};

/// A court with less of itself in view is lost to its player. The delay, in milliseconds, keeps
/// the browser from looking again in every frame.
const LEAST_IN_VIEW: f64 = 0.25;
const IN_VIEW_OPTIONS: &str = r#"{ "threshold": [0, 0.25], "delay": 100 }"#;

/// An `IntersectionObserver` or a `ResizeObserver`, which stops when this is dropped.
pub(crate) struct Observer {
    /// Either kind: they share `observe` and `disconnect`.
    observer: IntersectionObserver,
    _callback: Closure<dyn FnMut(JsValue)>,
    queues_entries: bool,
}

impl Observer {
    /// `options` is the JSON of the observer's.
    pub fn of_intersections(
        elements: &[&Element],
        options: &str,
        hear: impl Fn(&IntersectionObserverEntry) + 'static,
    ) -> Self {
        let options = JSON::parse(options).unwrap_throw();
        let hear = Box::new(move |entry: JsValue| hear(entry.unchecked_ref()));
        Self::start("IntersectionObserver", elements, &options, hear)
    }

    pub fn of_width(element: &Element, hear: impl Fn(f64) + 'static) -> Self {
        let hear = Box::new(move |entry: JsValue| {
            hear(
                entry
                    .unchecked_ref::<ResizeObserverEntry>()
                    .content_rect()
                    .width(),
            );
        });
        Self::start("ResizeObserver", &[element], &JsValue::UNDEFINED, hear)
    }

    fn start(
        class: &str,
        elements: &[&Element],
        options: &JsValue,
        hear: Box<dyn Fn(JsValue)>,
    ) -> Self {
        let callback = Closure::new(move |entries: JsValue| {
            entries
                .unchecked_into::<Array>()
                .into_iter()
                .for_each(&hear);
        });
        let arguments = Array::of2(callback.as_ref(), options);
        let observer: IntersectionObserver = construct(elements[0], class, &arguments);
        elements
            .iter()
            .for_each(|element| observer.observe(element));
        Self {
            observer,
            _callback: callback,
            queues_entries: !options.is_undefined(),
        }
    }
}

impl Drop for Observer {
    fn drop(&mut self) {
        // Disconnecting leaves queued entries, which would call the dropped closure.
        if self.queues_entries {
            self.observer.take_records();
        }
        self.observer.disconnect();
    }
}

/// Tells the game when it is scrolled away. Where it is taller than the window, as at high zoom,
/// its player may be working the buttons with the court out of sight.
#[hook]
pub fn use_in_view(handle: &PongHandle, region: &NodeRef, field: &NodeRef, wanted: bool) {
    let (handle, region, field) = (handle.clone(), region.clone(), field.clone());
    let observe = move || {
        let region: HtmlElement = region.cast().filter(|_| wanted)?;
        let field: Element = field.cast()?;
        let elements = [field.clone(), region.clone().into()];
        let (court_shows, region_shows) = (Cell::new(None), Cell::new(None));
        let hear = move |entry: &IntersectionObserverEntry| {
            if entry.target() == field {
                court_shows.set(Some(entry.intersection_ratio() >= LEAST_IN_VIEW));
            } else {
                region_shows.set(Some(entry.is_intersecting()));
            }
            let window = window_of(&region).inner_height().unwrap_or_default();
            let is_tall = f64::from(region.offset_height()) > window.unchecked_into_f64() + 1.0;
            if let Some((court, region)) = court_shows.get().zip(region_shows.get()) {
                handle.send(Action::SetInView(court || (region && is_tall)));
            }
        };
        Some(Observer::of_intersections(
            &elements.each_ref(),
            IN_VIEW_OPTIONS,
            hear,
        ))
    };
    use_resource(wanted.into(), Box::new(move || Box::new(observe())));
}

/// Keeps the painter told of the field's width while frames run.
#[hook]
pub fn use_field_width(handle: &PongHandle, field: &NodeRef, moving: bool) {
    let (handle, field) = (handle.clone(), field.clone());
    let observe = move || -> Box<dyn Resource> {
        let set_width = move |width| {
            handle.painter().field_width.set(width);
            handle.repaint();
        };
        set_width(None);
        let field = field.cast().filter(|_| moving);
        Box::new(field.map(|field| Observer::of_width(&field, move |width| set_width(Some(width)))))
    };
    use_resource(moving.into(), Box::new(observe));
}
