//! What the replay viewer and the lab share: both play the game component from a game of their own.

use yew::prelude::*;

use super::widgets::Button;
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

#[derive(PartialEq, Properties)]
pub struct PlayButtonProps {
    pub playing: bool,
    /// Told which the button said, so that a late press undoes nothing.
    pub onchange: Callback<bool>,
}

/// Pause or Play.
#[component]
pub fn PlayButton(props: &PlayButtonProps) -> Html {
    let playing = props.playing;
    let (icon, label) = if playing {
        (PAUSE, "Pause")
    } else {
        (PLAY, "Play")
    };
    html! { <Button class="primary" {icon} onpress={props.onchange.reform(move |()| !playing)}>{ label }</Button> }
}
