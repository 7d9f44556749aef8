//! The score for the eye, and the status line that also speaks it.

use yew::prelude::*;

use super::span;
use crate::engine::{Level, Player, Side};
use crate::ui::Text;
use crate::ui::model::Model;
use crate::ui::speech::Voice;

pub fn scoreboard(model: &Model, voice: &Voice) -> Html {
    let player = |side: Side| {
        let cpu = match model.game.setup().players[side.index()] {
            Player::Human => None,
            Player::Cpu(Level::Easy) => Some(Text::Easy),
            Player::Cpu(Level::Medium) => Some(Text::Medium),
            Player::Cpu(Level::Hard) => Some(Text::Hard),
        };
        let score = model.game.score().of(side);
        html! {
            <div class="pong-player" data-side={side.name()}>
                <div class="pong-who">
                    { span("pong-name", voice.name(side)) }
                    { cpu.map(|level| span("pong-level", voice.strings.get(level))) }
                </div>
                // The key restarts any animation when the score changes.
                <div class="pong-score" part="score" aria-hidden="true">
                    <span key={score}>{ score }</span>
                </div>
            </div>
        }
    };
    html! { <div class="pong-scoreboard" part="scoreboard">{ for Side::BOTH.map(player) }</div> }
}

/// Not atomic: a serve or a pause is announced without the score being read again.
pub fn status(model: &Model, voice: &Voice) -> Html {
    html! {
        <p class="pong-status" part="status" role="status" aria-atomic="false">
            { span("pong-unseen", voice.score(model) + " ") }
            { span("pong-state", voice.state(model)) }
        </p>
    }
}
