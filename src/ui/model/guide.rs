//! Where the ball and a paddle are, in the coarse terms that can be spoken.

use super::held::STEP;
use crate::engine::{Game, Phase, Side, TICKS_PER_SECOND};

#[derive(Clone, Copy, PartialEq)]
pub enum Course {
    Still,
    Near,
    Far,
    Leaving,
    /// The ball waits for the player's turn; its height is where it will arrive.
    Arriving,
}

/// A snapshot, so that what is said does not change as play goes on.
#[derive(Clone, Copy, PartialEq)]
pub struct Guidance {
    pub side: Side,
    pub course: Course,
    /// Fifths of the field from the top, 0–4.
    pub ball_band: usize,
    pub paddle_band: usize,
    /// Steps that would line the paddle up; negative is up.
    pub steps: i32,
    /// The rally tick after which it is out of date.
    pub true_until: u32,
    /// Only the steps are news.
    pub brief: bool,
}

impl Guidance {
    pub fn of(game: &Game, side: Side, in_turn: bool) -> Self {
        let (layout, ball) = (game.layout(), game.ball_centre());
        let coming = game.approaching() == Some(side);
        let target = game.arrival().filter(|_| coming).unwrap_or(ball.y);
        let course = match game.phase() {
            _ if in_turn => Course::Arriving,
            Phase::Rally if !coming => Course::Leaving,
            Phase::Rally
                if (ball.x - layout.paddle_x[side.index()]).abs() < layout.size.x / 2.0 =>
            {
                Course::Near
            }
            Phase::Rally => Course::Far,
            _ => Course::Still,
        };
        let top = game.paddles()[side.index()];
        let centre = top + layout.paddle_size.y / 2.0;
        let band = |y: f64| ((5.0 * y / layout.size.y) as usize).min(4);

        let step = game.stride(STEP).distance;
        let gap = target - centre;
        let room = if gap < 0.0 {
            top - layout.paddle_range.0
        } else {
            layout.paddle_range.1 - top
        };
        let steps = (gap.abs() / step - 0.5).min(room / step).ceil().max(0.0);
        Self {
            side,
            course,
            ball_band: band(if in_turn { target } else { ball.y }),
            paddle_band: band(centre),
            steps: steps.copysign(gap) as i32,
            true_until: game
                .tally()
                .rally_ticks
                .saturating_add(2 * TICKS_PER_SECOND),
            brief: false,
        }
    }
}
