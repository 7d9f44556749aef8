//! Hooks that tie browser resources to a component's life.

mod animation;
mod listeners;
mod observers;
mod screen;
mod styles;

pub(super) use animation::{request_frame, use_animation};
pub(crate) use listeners::{Handler, listen};
pub(super) use observers::{use_field_width, use_in_view};
pub(crate) use screen::is_touch_screen;
pub(super) use screen::{use_focus_rescue, use_rotation};
pub(crate) use styles::adopt_styles;
use yew::prelude::*;
#[cfg(feature = "figure")]
pub(crate) use {observers::Observer, styles::Sheet};

/// Anything that is held only to be dropped. `Any` would put a hash of each type in the download.
pub(crate) trait Resource {}

impl<T> Resource for T {}

/// After a render with a new `key`, acquires something and holds it until the next key or unmount.
///
/// Boxed, so that Yew's effect machinery is compiled once for all its uses.
#[hook]
pub(crate) fn use_resource(key: u32, acquire: Box<dyn FnOnce() -> Box<dyn Resource>>) {
    use_effect_with(key, move |_| {
        let resource = acquire();
        move || drop(resource)
    });
}
