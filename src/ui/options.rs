//! What a reader may change about how they play.

use std::ops::RangeInclusive;

use super::KeyMap;

/// The reader's options. By default all are off.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// How fast game time passes, in percent, within [`Options::PACES`].
    pub pace: u8,
    /// Every serve waits for the player.
    pub manual_serve: bool,
    /// A press moves the paddle one step, however long it is held.
    pub tap_to_step: bool,
    /// The ball waits each time it turns toward a player. Implies the two options above.
    pub turn_by_turn: bool,
    /// One key or tap plays the whole match. Implies manual serves.
    pub one_switch: bool,
    /// Sound tells where the ball is.
    pub by_ear: bool,
    /// The loudness of play by ear, in percent.
    pub volume: u8,
    /// The keys in force.
    pub keys: KeyMap,
}

impl Options {
    /// The paces on offer, in percent.
    pub const PACES: RangeInclusive<u8> = 25..=100;

    /// Whether they give the player more time.
    #[cfg(feature = "arcade")]
    pub(crate) fn is_assisted(&self) -> bool {
        self.pace < *Self::PACES.end() || self.turn_by_turn
    }

    pub(super) fn loudness(&self) -> f64 {
        f64::from(self.volume.min(100)) / 100.0
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            pace: 100,
            manual_serve: false,
            tap_to_step: false,
            turn_by_turn: false,
            one_switch: false,
            by_ear: false,
            volume: 60,
            keys: KeyMap::default(),
        }
    }
}
