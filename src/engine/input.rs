//! What players give the game on each tick.

/// The share of a paddle's speed that its player asks for, in whole percent. Up is negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "i8", into = "i8"))]
pub struct Axis(i8);

impl Axis {
    /// Full speed upward.
    pub const UP: Self = Self(-100);
    /// No movement.
    pub const STILL: Self = Self(0);
    /// Full speed downward.
    pub const DOWN: Self = Self(100);

    /// The nearest axis to `fraction`, where −1 is [`UP`](Self::UP) and 1 is [`DOWN`](Self::DOWN).
    pub fn from_fraction(fraction: f64) -> Self {
        Self::from((fraction * 100.0).round_ties_even() as i8)
    }

    /// From −1 to 1.
    pub fn fraction(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// −1, 0 or 1.
    pub(crate) const fn direction(self) -> i8 {
        self.0.signum()
    }
}

impl From<i8> for Axis {
    fn from(percent: i8) -> Self {
        Self(percent.clamp(Self::UP.0, Self::DOWN.0))
    }
}

impl From<Axis> for i8 {
    fn from(axis: Axis) -> Self {
        axis.0
    }
}

/// Everything from outside that affects one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Input {
    /// Left and right paddle. A CPU's side is ignored.
    pub axes: [Axis; 2],
    /// Serves before anything moves, if the game [can](super::Game::can_serve).
    pub serve: bool,
    /// No countdown runs: the game waits for a serve.
    pub manual_serve: bool,
    /// The ball, CPUs, clocks and countdowns wait, while humans' paddles move.
    pub hold_ball: bool,
}
