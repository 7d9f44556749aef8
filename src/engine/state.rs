//! The plain values that describe a game.

use glam::DVec2;

use super::Side;

/// Where a match stands. Being paused is a separate flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Phase {
    /// Before a serve.
    Waiting,
    /// The ball is in play.
    Rally,
    /// Somebody has won.
    Finished,
}

impl Phase {
    /// `waiting`, `rally` or `finished`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Rally => "rally",
            Self::Finished => "finished",
        }
    }
}

/// Both players' points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score {
    /// The left player's.
    pub left: u32,
    /// The right player's.
    pub right: u32,
}

impl Score {
    /// The score `left`–`right`.
    pub const fn new(left: u32, right: u32) -> Self {
        Self { left, right }
    }

    /// One player's points.
    pub const fn of(self, side: Side) -> u32 {
        match side {
            Side::Left => self.left,
            Side::Right => self.right,
        }
    }

    /// Who is ahead, if anybody.
    #[inline(always)] // Every tick calls it, and a build for size would not inline it.
    pub fn leader(self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.of(side) > self.of(side.other()))
    }

    pub(super) fn add(&mut self, side: Side, points: u32) {
        let total = match side {
            Side::Left => &mut self.left,
            Side::Right => &mut self.right,
        };
        *total = total.saturating_add(points);
    }
}

/// The ball. Its velocity is zero outside a rally.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ball {
    /// Its centre, or its column on the grid.
    pub x: f64,
    /// Its centre, downward, or its row on the grid.
    pub y: f64,
    /// Units a second, or ±1 on the grid.
    pub vx: f64,
    /// Units a second, or ±1 on the grid.
    pub vy: f64,
    /// From −1 to 1, and 0 in every game but Rugby. Positive spin turns a bounce downward.
    pub spin: f64,
}

impl Ball {
    /// A ball with no spin.
    pub const fn new(position: DVec2, velocity: DVec2) -> Self {
        Self {
            x: position.x,
            y: position.y,
            vx: velocity.x,
            vy: velocity.y,
            spin: 0.0,
        }
    }

    /// `(x, y)`.
    pub const fn position(self) -> DVec2 {
        DVec2::new(self.x, self.y)
    }

    /// `(vx, vy)`.
    pub const fn velocity(self) -> DVec2 {
        DVec2::new(self.vx, self.vy)
    }

    pub(super) fn set_position(&mut self, position: DVec2) {
        (self.x, self.y) = position.into();
    }

    pub(super) fn set_velocity(&mut self, velocity: DVec2) {
        (self.vx, self.vy) = velocity.into();
    }
}

/// The measurements that stay the same for a whole match, in logical units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Layout {
    /// The field's width and height.
    pub size: DVec2,
    /// The ball's radius: 0.5 on the grid.
    pub ball_radius: f64,
    /// A paddle's width and height.
    pub paddle_size: DVec2,
    /// The paddles' left edges.
    pub paddle_x: [f64; 2],
    /// The least and the greatest position of a paddle's top.
    pub paddle_range: (f64, f64),
    /// Whether the field is a grid of cells, where the ball's centre is `(x + 0.5, y + 0.5)`.
    pub cells: bool,
    /// In a [solo](super::Variant::is_solo) game, the height of the target. It takes the place of
    /// the right paddle, with its face on the field's edge.
    pub target_height: Option<f64>,
}

impl Layout {
    /// The size of `side`'s paddle, or of the target in its place.
    pub fn size_of(&self, side: Side) -> DVec2 {
        match (side, self.target_height) {
            (Side::Right, Some(height)) => DVec2::new(self.paddle_size.x, height),
            _ => self.paddle_size,
        }
    }

    /// How far from its centre a paddle returns the ball.
    pub fn reach(&self) -> f64 {
        self.paddle_size.y / 2.0 + if self.cells { 0.0 } else { self.ball_radius }
    }

    /// The x of the ball's centre when it touches the face of `side`'s paddle.
    #[inline(always)] // Every tick calls it, and a build for size would not inline it.
    pub fn face_x(&self, side: Side) -> f64 {
        let half_width = self.paddle_size.x / 2.0;
        self.paddle_x[side.index()] + half_width + side.inward() * (half_width + self.ball_radius)
    }
}

/// A paddle movement of a whole number of ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stride {
    /// For how many ticks to hold full input.
    pub ticks: u32,
    /// How far that moves a paddle that nothing stops.
    pub distance: f64,
}

/// A match's figures so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Tally {
    /// The most returns in one rally.
    pub longest_rally: u32,
    /// The highest [speed](super::Game::speed) in a rally.
    pub fastest_ball: f64,
    /// Returns by both players.
    pub returns: u32,
    /// Ticks with the ball in play.
    pub rally_ticks: u32,
    /// Targets hit, in a game that has one.
    #[cfg_attr(feature = "serde", serde(default))]
    pub targets: u32,
}
