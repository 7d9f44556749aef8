//! Turns frame times into whole ticks.

use crate::engine::TICKS_PER_SECOND;

const LONGEST_FRAME_MS: f64 = 250.0;

/// A loop starts one and a half ticks in: its first frame already shows movement, and at 60 Hz
/// the jitter of frame times never tips a frame into no tick or two.
const HEAD_START: f64 = 1.5;

#[derive(Clone, Copy, Default)]
pub(super) struct Clock {
    last_frame: Option<f64>,
    carry: f64,
}

impl Clock {
    /// The ticks due at the frame time `now`, with game time passing at `rate`.
    pub fn advance(&mut self, now: f64, rate: f64) -> u32 {
        let due = match self.last_frame.replace(now) {
            Some(last) => {
                let elapsed = (now - last).clamp(0.0, LONGEST_FRAME_MS);
                self.carry + elapsed * rate * f64::from(TICKS_PER_SECOND) / 1000.0
            }
            None => HEAD_START,
        };
        self.carry = due.fract();
        due as u32
    }

    /// How far from the previous tick to the latest to draw. A stopped clock shows the latest.
    pub fn blend(&self) -> f64 {
        self.last_frame.map_or(1.0, |_| self.carry)
    }
}
