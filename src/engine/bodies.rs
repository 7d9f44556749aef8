//! The state of a playing field, whether it is a court or the grid.

use super::math::Random;
use super::stepper::Stepper;
use super::{Ball, Side};

/// Everything that moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Bodies {
    pub ball: Ball,
    /// Kept beside the velocity, so that turning the ball never changes it by rounding.
    pub speed: f64,
    pub paddles: [f64; 2],
    /// For serves and wobble only, so that a forecast of the ball holds whatever the CPUs draw.
    pub random: Random,
    pub stepper: Stepper,
}

/// Which serve comes next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ServeState {
    pub serves: u32,
    pub last_scorer: Option<Side>,
}
