//! Playing a replay, and seeking in it.

use super::{Replay, ReplayError};
use crate::engine::{Event, Events, Game};

/// A seek plays at most this many ticks from the nearest saved game.
const KEYFRAME_TICKS: u32 = 600;

/// A replay that has been checked to its end, and a position in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    replay: Replay,
    keyframes: Vec<Game>,
    points: Vec<u32>,
    game: Game,
    position: u32,
}

impl Playback {
    /// Plays the whole replay once, to check and index it, and returns it at its start.
    /// [`Verifier`] does the same a piece at a time.
    ///
    /// # Errors
    /// [`ReplayError::Diverged`] if it does not end on the hash that it recorded.
    pub fn open(replay: Replay) -> Result<Self, ReplayError> {
        Verifier::new(replay).finish()
    }

    /// What is being played.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game at the current position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many ticks have been played, from 0 to [`Replay::ticks`].
    pub fn position(&self) -> u32 {
        self.position
    }

    /// Whether every tick has been played.
    pub fn is_at_end(&self) -> bool {
        self.position == self.replay.ticks()
    }

    /// The positions just after each point, in order.
    pub fn points(&self) -> &[u32] {
        &self.points
    }

    /// The position just after the next point, or the end.
    pub fn next_point(&self) -> u32 {
        let next = self.points.iter().find(|&&point| point > self.position);
        next.copied().unwrap_or(self.replay.ticks())
    }

    /// The position just after the last point before this position, or the start.
    pub fn previous_point(&self) -> u32 {
        self.points
            .iter()
            .rfind(|&&point| point < self.position)
            .copied()
            .unwrap_or(0)
    }

    /// Plays one tick, unless at the end.
    pub fn step(&mut self) -> Events {
        if self.is_at_end() {
            return Events::default();
        }
        let input = self.replay.recording.tracks.input(self.position);
        self.position += 1;
        self.game.tick(input)
    }

    /// Goes to `position`, or to the end if that is sooner.
    pub fn seek(&mut self, position: u32) {
        let position = position.min(self.replay.ticks());
        let keyframe = position / KEYFRAME_TICKS;
        if !(keyframe * KEYFRAME_TICKS..=position).contains(&self.position) {
            self.game = self.keyframes[keyframe as usize].clone();
            self.position = keyframe * KEYFRAME_TICKS;
        }
        while self.position < position {
            self.step();
        }
    }
}

/// A replay that is being checked a piece at a time, so that a long one does not stall a page.
#[derive(Clone, Debug)]
pub struct Verifier(Playback);

impl Verifier {
    /// Starts at the replay's first tick.
    pub fn new(replay: Replay) -> Self {
        let game = replay.recording.start();
        Self(Playback {
            replay,
            keyframes: vec![game.clone()],
            points: Vec::new(),
            game,
            position: 0,
        })
    }

    /// Checks up to `ticks` more, and says whether any are left.
    pub fn play(&mut self, ticks: u32) -> bool {
        let playback = &mut self.0;
        for _ in 0..ticks.min(playback.replay.ticks() - playback.position) {
            if playback
                .step()
                .iter()
                .any(|event| matches!(event, Event::Point { .. }))
            {
                playback.points.push(playback.position);
            }
            if playback.position.is_multiple_of(KEYFRAME_TICKS) {
                playback.keyframes.push(playback.game.clone());
            }
        }
        !playback.is_at_end()
    }

    /// Checks whatever is left, and returns the playback at its start.
    ///
    /// # Errors
    /// As [`Playback::open`].
    pub fn finish(mut self) -> Result<Playback, ReplayError> {
        self.play(Replay::MAX_TICKS);
        let mut playback = self.0;
        if playback.game.state_hash() != playback.replay.final_hash {
            return Err(ReplayError::Diverged);
        }
        playback.seek(0);
        Ok(playback)
    }
}
