//! An unfinished match.

use std::rc::Rc;

use super::id::Id;
use crate::arcade::choice::Choice;
use crate::engine::{Game, Phase, Recorder};

#[derive(Clone, Debug, PartialEq)]
pub struct SavedMatch {
    pub choice: Choice,
    /// Paused.
    pub game: Game,
    /// A [`Recorder`] as text. Without it the match goes on, but has no replay.
    pub recording: Option<Rc<str>>,
    /// When it was saved.
    pub stamp: u64,
}

impl SavedMatch {
    /// `None` for a match that is over, or whose players the arcade does not offer.
    pub fn new(mut game: Game, recording: Option<Rc<str>>, stamp: u64) -> Option<Self> {
        game.pause();
        let choice = Choice::of(&game.setup()).filter(|_| game.phase() != Phase::Finished)?;
        Some(Self {
            choice,
            game,
            recording,
            stamp,
        })
    }

    /// Names a local match from its first serve to its result. Each has a random seed of its own.
    pub fn id_of(choice: Choice, game: &Game) -> Id {
        Id::of(&format!("{} {}", choice.fragment(), game.seed()))
    }

    pub fn id(&self) -> Id {
        Self::id_of(self.choice, &self.game)
    }

    pub fn recorder(&self) -> Option<Recorder> {
        self.recording.as_deref()?.to_owned().try_into().ok()
    }

    /// Play decides before any clock does. The rest only makes every device choose alike.
    pub fn is_further_than(&self, other: &Self) -> bool {
        self.progress() > other.progress()
    }

    fn progress(&self) -> (u32, u64, Option<&str>, u64) {
        let ticks = self.game.tally().rally_ticks;
        (
            ticks,
            self.stamp,
            self.recording.as_deref(),
            self.game.state_hash(),
        )
    }
}
