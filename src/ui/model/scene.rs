//! What the moment is, for the play view and for speech.

use super::Model;
use crate::engine::{Phase, Score, Side};

/// Each shows other controls in the play view.
#[derive(Clone, Copy, PartialEq)]
pub enum Scene {
    /// Waiting for Serve.
    Ready,
    /// A rally, or the countdown to one.
    Play,
    /// The ball waits for a player's turn.
    Turn,
    Paused,
    Finished,
}

impl Scene {
    pub fn of(model: &Model) -> Self {
        if model.game.phase() == Phase::Finished {
            Self::Finished
        } else if model.game.paused() {
            Self::Paused
        } else if model.presentation.turn.is_some() {
            Self::Turn
        } else if model.is_in_play() {
            Self::Play
        } else {
            Self::Ready
        }
    }

    pub fn name(self) -> &'static str {
        ["ready", "play", "turn", "paused", "finished"][self as usize]
    }
}

/// What the rally in play, or the next one, can decide.
#[derive(Clone, Copy, PartialEq)]
pub enum Stakes {
    MatchPoint(Side),
    /// Both players are at match point.
    NextPointWins,
    /// The clock has run out with the score level.
    TimeUp,
}

impl Stakes {
    pub fn of(model: &Model) -> Option<Self> {
        let game = &model.game;
        let target = game
            .target()
            .filter(|_| !model.is_over() && !model.is_solo())?;
        let Score { left, right } = game.score();
        let wins = |score: u32| score.saturating_add(game.multiplier().unwrap_or(1)) >= target;
        match (wins(left), wins(right)) {
            _ if game.seconds_left() == Some(0) => Some(Self::TimeUp),
            (true, true) => Some(Self::NextPointWins),
            (true, false) => Some(Self::MatchPoint(Side::Left)),
            (false, true) => Some(Self::MatchPoint(Side::Right)),
            (false, false) => None,
        }
    }
}
