//! Event listeners that go when their component does.
//!
//! Yew never removes the listeners behind its `on…` attributes, so the game uses none of those.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use web_sys::{Event, EventTarget};

/// An event's name, and what to do about it.
pub type Handler<Context> = (&'static str, fn(&Context, &Event));

pub fn listen<Context: 'static>(
    target: &EventTarget,
    context: &Rc<Context>,
    handlers: &[Handler<Context>],
) -> Vec<EventListener> {
    let active = EventListenerOptions::enable_prevent_default();
    let attach = |&(name, handle): &Handler<Context>| {
        let context = context.clone();
        EventListener::new_with_options(target, name, active, move |event| handle(&context, event))
    };
    handlers.iter().map(attach).collect()
}
