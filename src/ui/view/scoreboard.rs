//! The score for the eye, and the status line that also speaks it.

use yew::prelude::*;

use crate::engine::{Level, Phase, Player, Score, Side};
use crate::ui::model::Model;
use crate::ui::speech::Narrator;
use crate::ui::{Text, View};

/// The highest winning score that is shown as a row of dots.
const MOST_DOTS: u32 = 11;

/// A status of more bytes may need two lines on a phone. Wide scripts take more bytes too.
const LONG_STATUS: usize = 28;

pub fn scoreboard(model: &Model, narrator: &Narrator) -> Html {
    let dots = model
        .game
        .target()
        .filter(|target| model.screen.view == View::Full && *target <= MOST_DOTS);
    let player = |side: Side| {
        let cpu = match model.game.setup().players[side.index()] {
            Player::Human => None,
            Player::Cpu(Level::Easy) => Some(Text::Easy),
            Player::Cpu(Level::Medium) => Some(Text::Medium),
            Player::Cpu(Level::Hard) => Some(Text::Hard),
        };
        let score = model.game.score().of(side);
        html! {
            <div class="pong-player" data-side={side.name()} data-edge={model.screen.rotation.edge_of(side)}>
                <div class="pong-who">
                    // "Easy CPU" needs no "CPU" before it.
                    if cpu.is_none() || narrator.name(side) != narrator.strings.get(Text::Cpu) {
                        <span class="pong-name">{ narrator.name(side) }</span>
                    }
                    if let Some(level) = cpu {
                        <span class="pong-level">{ narrator.strings.get(level) }</span>
                    }
                </div>
                // The key restarts any animation when the score changes.
                <div class="pong-score" part="score" aria-hidden="true">
                    <span key={score}>{ score }</span>
                </div>
                if let Some(target) = dots.filter(|_| side == Side::Right || !model.is_solo()) {
                    <div class="pong-dots">
                        for point in 0..target {
                            <i data-won={(point < score).then_some("")} />
                        }
                    </div>
                }
            </div>
        }
    };
    html! { <div class="pong-scoreboard" part="scoreboard">{ for Side::BOTH.map(player) }</div> }
}

/// Two paragraphs and not atomic, so that a serve or a pause is announced without the score.
pub fn status(model: &Model, narrator: &Narrator) -> Html {
    // Each starts quiet, or every game on a page would speak as it loads. Orca remembers that a node
    // is quiet, so the key replaces it.
    // A solo game scores with every return, which would drown play by ear.
    let is_scoring = model.is_solo() && model.game.phase() == Phase::Rally;
    let quiet_score = (model.game.score() == Score::new(0, 0) || is_scoring).then_some("off");
    let quiet_state = (!model.presentation.played).then_some("off");
    let state = narrator.state(model);
    html! {
        <div class="pong-status" part="status" role="status" aria-atomic="false" data-long={(state.len() > LONG_STATUS).then_some("")}>
            <p key={quiet_score.map_or("score", |_| "quiet score")} class="pong-unseen" aria-live={quiet_score}>{ narrator.score(model) + " " }</p>
            <p key={quiet_state.map_or("state", |_| "quiet state")} class="pong-state" aria-live={quiet_state}>{ state }</p>
        </div>
    }
}
