//! A match as far as both players' inputs are known: what is stored, and what a friend catches up by.

use serde::{Deserialize, Serialize};

use super::wire::Place;
use crate::engine::{Events, Game, Input, Phase, Playback, Player, Recorder, Setup};

/// The game is beside its recording because an endless match can outlast a recorder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub place: Place,
    #[serde(with = "game_code")]
    pub game: Game,
    pub recorder: Recorder,
}

impl Progress {
    pub fn start(mut setup: Setup, seed: u64, round: u32) -> Self {
        setup.players = [Player::Human; 2];
        let game = Game::new(setup, seed);
        Self {
            place: Place { round, ticks: 0 },
            recorder: Recorder::for_game(&game),
            game,
        }
    }

    pub fn rematch(&self) -> Self {
        let (game, round) = (&self.game, self.place.round.saturating_add(1));
        Self::start(game.setup(), game.seed().wrapping_add(1), round)
    }

    pub fn is_over(&self) -> bool {
        self.game.phase() == Phase::Finished
    }

    pub fn tick(&mut self, input: Input) -> Events {
        self.place.ticks = self.place.ticks.saturating_add(1);
        self.recorder.record(input);
        self.game.tick(input)
    }

    /// Whether two people played the recording, and it leads through `earlier` to the game.
    pub fn continues(&self, earlier: Option<&Self>) -> bool {
        let Ok(mut playback) = Playback::open(self.recorder.replay()) else {
            return false;
        };
        let mut passes_through = |progress: &Self| {
            playback.seek(progress.place.ticks);
            progress.recorder.is_full() && playback.is_at_end()
                || playback.position() == progress.place.ticks && *playback.game() == progress.game
        };
        let earlier = earlier.filter(|earlier| earlier.place.round == self.place.round);
        self.game.setup().players == [Player::Human; 2]
            && !self.game.setup().variant.is_solo()
            && self.recorder.ticks() <= self.place.ticks
            && earlier.is_none_or(&mut passes_through)
            && passes_through(self)
    }
}

/// A game's own code is checked as it is read, and keeps its numbers whole in JSON.
mod game_code {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::engine::Game;

    pub fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&game.to_code())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        Game::from_code(&String::deserialize(from)?).map_err(D::Error::custom)
    }
}
