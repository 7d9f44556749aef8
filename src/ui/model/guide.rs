//! Where the ball is, and what a player should do about it: the one answer behind speech, play by
//! ear and the switch.

use super::held::STEP;
use crate::engine::{Game, Phase, Side, TICKS_PER_SECOND};

/// In steps. Rounding must not ask for a step at a wall, or to and fro between two places.
const SLACK: f64 = 0.001;

#[derive(Clone, Copy, PartialEq)]
pub enum Course {
    Still,
    Near,
    Far,
    Leaving,
    /// The ball waits for the player's turn; its height is where it will arrive.
    Arriving,
    /// It is coming out from behind the paddle, which must keep out of its way.
    Behind,
}

/// A snapshot, so that what is said does not change as play goes on.
#[derive(Clone, Copy, PartialEq)]
pub struct Guidance {
    pub side: Side,
    pub course: Course,
    /// Fifths of the field from the top, 0–4.
    pub ball_band: usize,
    pub paddle_band: usize,
    pub target_band: Option<usize>,
    /// Steps that would line the paddle up; negative is up.
    pub steps: i32,
    /// How far down the paddle should go, in paddle heights.
    pub offset: f64,
    /// Where the ball will cross the paddle's line, if it is on its way there.
    pub crossing: Option<f64>,
    /// From 0 at the far end to 1 at the paddle, if the ball is coming.
    pub nearness: Option<f64>,
    /// The rally tick after which it is out of date.
    pub true_until: u32,
    /// Only the steps are news.
    pub brief: bool,
}

impl Guidance {
    pub fn of(game: &Game, side: Side, in_turn: bool) -> Self {
        let (layout, ball) = (game.layout(), game.ball_centre());
        let (coming, exit) = (game.approaching() == Some(side), game.exit_behind(side));
        let crossing = if coming { game.arrival() } else { exit };
        let target = crossing.unwrap_or(ball.y);
        let nearness = 1.0 - (ball.x - layout.paddle_x[side.index()]).abs() / layout.size.x;
        let course = match game.phase() {
            Phase::Rally if exit.is_some() => Course::Behind,
            Phase::Rally if !coming => Course::Leaving,
            Phase::Rally if in_turn => Course::Arriving,
            Phase::Rally if nearness > 0.5 => Course::Near,
            Phase::Rally => Course::Far,
            _ => Course::Still,
        };
        let (top, height) = (game.paddles()[side.index()], layout.paddle_size.y);
        let centre = top + height / 2.0;
        let band = |y: f64| ((5.0 * y / layout.size.y) as usize).min(4);

        let (room_above, room_below) = (top - layout.paddle_range.0, layout.paddle_range.1 - top);
        let gap = match exit {
            Some(exit) => way_out(exit - centre, height, room_above, room_below),
            None => target - centre,
        };
        let room = if gap < 0.0 { room_above } else { room_below };
        let step = game.stride(STEP).distance;
        let steps = ((gap.abs() / step - 0.5).min(room / step) - SLACK)
            .ceil()
            .max(0.0);
        Self {
            side,
            course,
            ball_band: band(if in_turn { target } else { ball.y }),
            paddle_band: band(centre),
            target_band: layout
                .target_height
                .map(|height| band(game.paddles()[1] + height / 2.0)),
            steps: steps.copysign(gap) as i32,
            offset: gap.abs().min(room).copysign(gap) / height,
            crossing,
            nearness: coming.then_some(nearness),
            true_until: game
                .tally()
                .rally_ticks
                .saturating_add(2 * TICKS_PER_SECOND),
            brief: false,
        }
    }
}

/// The shortest move down that takes a paddle clear of the cell `below` its centre.
fn way_out(below: f64, height: f64, room_above: f64, room_below: f64) -> f64 {
    let clearance = (height + 1.0) / 2.0;
    let (up, down) = (clearance - below, clearance + below);
    if up.min(down) <= 0.0 {
        0.0
    } else if up <= room_above && (up < down || down > room_below) {
        -up
    } else {
        down
    }
}
