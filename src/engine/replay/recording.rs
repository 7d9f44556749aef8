//! What a recorder and a replay both hold: all that it takes to play a match again.

use super::track::Tracks;
use super::{ReplayError, envelope};
use crate::engine::stored::replay::Body;
use crate::engine::{Events, Game, Revision, Setup, stored};

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub revision: Revision,
    pub setup: Setup,
    pub seed: u64,
    pub tracks: Tracks,
}

impl Recording {
    pub fn start(&self) -> Game {
        Game::with_revision(self.setup, self.seed, self.revision)
    }

    /// The game after the recorded ticks, found by playing them again.
    pub fn end(&self) -> Game {
        let (mut game, mut events) = (self.start(), Events::default());
        for input in self.tracks.inputs() {
            game.tick_into(input, &mut events);
        }
        game
    }

    pub fn until(&self, ticks: u32) -> Self {
        let mut tracks = Tracks::default();
        for input in self.tracks.inputs().take(ticks as usize) {
            tracks.push(input);
        }
        Self { tracks, ..*self }
    }

    pub fn encode(&self, final_hash: u64) -> Vec<u8> {
        let body = Body {
            setup: stored::setup::Setup::store(self.setup.variant.into(), self.setup),
            seed: self.seed,
            final_hash,
            tracks: self.tracks.encode(),
        };
        envelope::seal(self.revision, &body)
    }

    /// The recording, and the final hash that was stored with it.
    pub fn decode(bytes: &[u8]) -> Result<(Self, u64), ReplayError> {
        let (revision, body) = envelope::open(bytes)?;
        let setup = body.setup.restore(body.setup.variant);
        if setup != setup.in_range() {
            return Err(ReplayError::Altered);
        }
        let recording = Self {
            revision,
            setup,
            seed: body.seed,
            tracks: Tracks::decode(&body.tracks)?,
        };
        Ok((recording, body.final_hash))
    }
}
