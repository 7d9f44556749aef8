//! A pulse for each of the player's returns, for each point, and for the end.

use gloo::utils::window;
use js_sys::Reflect;
use yew::prelude::*;

use crate::engine::{Event, Player, Side};
use crate::ui::{Drive, PongHandle, Update};

#[hook]
pub fn use_vibration(handle: &PongHandle, drive: Drive, wanted: bool) {
    use_effect_with(
        (handle.clone(), drive, wanted),
        |(handle, drive, wanted)| {
            let (navigator, drive) = (window().navigator(), *drive);
            // Safari has none.
            let possible = Reflect::has(&navigator, &"vibrate".into()) == Ok(true);
            let subscription = (*wanted && possible).then(|| {
                handle.subscribe(move |update| {
                    if let Some(milliseconds) = pulse(update, drive) {
                        navigator.vibrate_with_duration(milliseconds);
                    }
                })
            });
            || drop(subscription)
        },
    );
}

fn pulse(update: &Update, drive: Drive) -> Option<u32> {
    let is_here = |side: Side| match drive {
        Drive::Remote(own) => own == side,
        _ => update.game.setup().players[side.index()] == Player::Human,
    };
    let length = |event: &Event| match *event {
        Event::Return { side, .. } if is_here(side) => Some(12),
        Event::Point { .. } => Some(45),
        Event::Finished { .. } => Some(160),
        _ => None,
    };
    let longest = update.events.iter().filter_map(length).max()?;
    Side::BOTH.into_iter().any(is_here).then_some(longest)
}
