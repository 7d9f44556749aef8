//! What the replay viewer and the lab share: both play the game component from a game of their own.

use yew::prelude::*;

use super::widgets::{button, element, icon_button};
use crate::engine::{Events, Game, Phase};
use crate::ui::{PauseCause, PongHandle, Subscription};

const PLAY: &str = "M7 4l13 8l-13 8z";
const PAUSE: &str = "M8 5v14M16 5v14";
pub const STEP_FORWARD: &str = "M9 5l7 7l-7 7";
pub const TO_START: &str = "M5 5v14M19 5l-10 7l10 7z";

/// Answers each tick that falls due with `tick`, and pauses when that has no more. `shown` is
/// called after every change.
pub fn drive(
    handle: &PongHandle,
    tick: impl Fn() -> Option<(Game, Events)> + 'static,
    shown: impl Fn(&Game) + 'static,
) -> Subscription {
    let driven = handle.clone();
    handle.subscribe(move |update| {
        for _ in update.inputs {
            match tick() {
                Some((game, events)) => driven.show(game, &events),
                None => driven.pause(PauseCause::Script),
            }
        }
        if update.inputs.is_empty() {
            shown(update.game);
        }
    })
}

pub fn is_playing(game: &Game) -> bool {
    !game.paused() && game.phase() != Phase::Finished
}

/// Shows `game` with no glide from the last position, and with nothing over the field.
pub fn jump(handle: &PongHandle, game: &Game, playing: bool) {
    let mut game = game.clone();
    if !playing {
        game.pause();
    }
    handle.replace(game);
}

/// Pause or Play. `set_playing` is told which the button said, so a late press undoes nothing.
pub fn play_button(playing: bool, set_playing: &Callback<bool>) -> Html {
    let (outline, label) = if playing {
        (PAUSE, "Pause")
    } else {
        (PLAY, "Play")
    };
    icon_button(
        "button primary",
        outline,
        label,
        set_playing.reform(move |()| !playing),
    )
}

pub fn back_button(back: fn()) -> Html {
    let back = move |()| back();
    element(
        "div",
        "row",
        [button("button", "Back to the game", back.into())],
    )
}

/// Words for a screen reader alone, spoken when they change.
pub fn announcement(words: &str) -> Html {
    html! { <p class="unseen" aria-live="polite">{ words }</p> }
}
