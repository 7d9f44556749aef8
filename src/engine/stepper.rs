//! The grid's clock, which turns ticks into steps.

use super::Axis;
use super::math::Digest;

/// Progress on each tick at normal speed. Thousandths keep an exact rhythm at any ball speed.
pub const PROGRESS_PER_TICK: u32 = 1000;

/// The time to the next step, and the taps that wait for it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stepper {
    pub progress: u32,
    /// Each paddle's direction on the last tick, to tell a fresh press from a held one.
    pub held: [i8; 2],
    pub tapped: [i8; 2],
}

impl Stepper {
    pub fn is_idle(&self) -> bool {
        self.held == [0; 2] && self.tapped == [0; 2]
    }

    pub fn is_valid(&self, step: u32) -> bool {
        let mut directions = self.held.iter().chain(&self.tapped);
        self.progress < step && directions.all(|direction| (-1..=1).contains(direction))
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.words(&[self.progress.into()]);
        digest.numbers(&self.held.map(f64::from));
        digest.numbers(&self.tapped.map(f64::from));
    }

    /// The paddles' directions, if this tick's progress of `rate` completes a `step`.
    pub fn tick(&mut self, axes: [Axis; 2], rate: u32, step: u32, live: bool) -> Option<[i8; 2]> {
        for (index, direction) in axes.map(Axis::direction).into_iter().enumerate() {
            if direction != 0 && direction != self.held[index] {
                self.tapped[index] = direction;
            }
            self.held[index] = direction;
        }
        // With nothing to move the clock stands still, so a game at rest needs no ticks.
        if live || !self.is_idle() {
            self.progress += rate;
        }
        self.progress = self.progress.checked_sub(step)?;
        let tapped = std::mem::take(&mut self.tapped);
        Some([0, 1].map(|index| {
            if self.held[index] == 0 {
                tapped[index]
            } else {
                self.held[index]
            }
        }))
    }
}
