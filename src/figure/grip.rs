//! What a reader can take hold of in a start, by pointer and by keyboard alike.

use super::edit::{Edit, heading};
use super::track::Body;
use crate::engine::{DVec2, Game, Side, rotation};

/// An arrow key moves a grip by this share of a court's height, or turns it by this many degrees.
const KEY_SHARE: f64 = 1.0 / 60.0;
const KEY_DEGREES: f64 = 5.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Grip {
    Ball,
    /// A knob ahead of the ball, which turns it.
    Aim,
    Paddle(Side),
}

impl Grip {
    /// Each with its `data-control`. Where two overlap, the later is on top.
    pub const ALL: [(&str, Self); 4] = [
        ("left-paddle", Self::Paddle(Side::Left)),
        ("right-paddle", Self::Paddle(Side::Right)),
        ("aim", Self::Aim),
        ("ball", Self::Ball),
    ];

    /// Its centre. `reach` is the knob's distance from the ball.
    pub fn position(self, game: &Game, reach: f64) -> DVec2 {
        match self {
            Self::Ball => game.ball_centre(),
            Self::Aim => game.ball_centre() + heading(game) * reach,
            Self::Paddle(side) => {
                Body::Paddle(side).position(game) + game.layout().size_of(side) / 2.0
            }
        }
    }

    /// The change that takes its centre to `place`.
    pub fn moved_to(self, game: &Game, place: DVec2) -> Edit {
        match self {
            Self::Ball => Edit::Place(place),
            Self::Aim => Edit::Aim((place - game.ball_centre()).normalize_or(heading(game))),
            Self::Paddle(side) => Edit::Paddle(side, place.y - game.layout().size_of(side).y / 2.0),
        }
    }

    /// The change that an arrow key makes. A `fine` one is of one unit or one degree.
    pub fn nudged(self, game: &Game, arrow: DVec2, fine: bool) -> Edit {
        let layout = game.layout();
        let (distance, degrees) = match (layout.cells, fine) {
            (true, _) => (1.0, 90.0),
            (_, true) => (1.0, 1.0),
            _ => (layout.size.y * KEY_SHARE, KEY_DEGREES),
        };
        // A grip with one dimension answers both pairs of arrows, as a slider does.
        let onward = arrow.element_sum();
        let by = match self {
            Self::Aim => {
                let turn = rotation(degrees * onward);
                return Edit::Aim(turn.rotate(heading(game)));
            }
            Self::Ball => arrow,
            Self::Paddle(_) => DVec2::Y * onward,
        };
        self.moved_to(game, self.position(game, 0.0) + by * distance)
    }
}
