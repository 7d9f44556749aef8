//! The moments at which the clock, the network or another device may have moved on.

use gloo::events::EventListener;
use gloo::utils::{document, window};
use yew::prelude::*;

/// Counts the times that the page has been shown, hidden, focused or reconnected.
#[hook]
pub fn use_wakings() -> u32 {
    let (count, render) = (use_mut_ref(|| 0_u32), use_force_update());
    let counted = count.clone();
    use_effect_with((), move |()| {
        let on = |target: &web_sys::EventTarget, name| {
            let (count, render) = (counted.clone(), render.clone());
            EventListener::new(target, name, move |_| {
                count.replace_with(|count| count.wrapping_add(1));
                render.force_update();
            })
        };
        let listeners = [
            on(&window(), "online"),
            on(&window(), "focus"),
            on(&document(), "visibilitychange"),
        ];
        || drop(listeners)
    });
    *count.borrow()
}
