//! TS2068's field: a grid of character cells, where things move a cell at a time.

use glam::DVec2;

use super::bodies::{Bodies, ServeState};
use super::math::{Random, TICK_RATE, limit, sign};
use super::stepper::{STEP, Stepper};
use super::{Axis, Ball, Event, Events, Layout, LoadError, Side, Stride};

const COLUMNS: i32 = 32;
const ROWS: i32 = 22;
const TICKS_PER_STEP: u32 = 6;

/// Whether a cell of the grid is one of its fixed solid cells.
pub fn is_wall(column: i32, row: i32) -> bool {
    let beside_a_goal = (column == 0 || column == COLUMNS - 1) && !(9..=13).contains(&row);
    row == 0 || row == ROWS - 1 || beside_a_goal
}

/// What fills a cell.
#[derive(Clone, Copy)]
enum Solid {
    Wall,
    Paddle(Side),
}

pub struct Grid {
    /// Progress toward a step on each tick.
    rate: u32,
}

impl Grid {
    pub const LAYOUT: Layout = Layout {
        size: DVec2::new(COLUMNS as f64, ROWS as f64),
        ball_radius: 0.5,
        paddle_size: DVec2::new(1.0, 2.0),
        paddle_x: [2.0, 29.0],
        paddle_range: (1.0, 19.0),
        cells: true,
    };

    pub fn new(ball_speed: f64) -> Self {
        Self {
            rate: (ball_speed * f64::from(STEP / TICKS_PER_STEP) + 0.5) as u32,
        }
    }

    /// Steps a second.
    pub fn speed(&self) -> f64 {
        TICK_RATE * f64::from(self.rate) / f64::from(STEP)
    }

    /// How long it takes to make the steps that `ticks` hold at normal speed.
    pub fn at_this_speed(&self, ticks: u32) -> u32 {
        ticks * (STEP / TICKS_PER_STEP) / self.rate.max(1)
    }

    pub fn stride(&self, stepper: &Stepper) -> Stride {
        let ticks = STEP
            .saturating_sub(stepper.progress)
            .div_ceil(self.rate.max(1));
        Stride {
            ticks,
            distance: 1.0,
        }
    }

    /// Behind the last scorer's paddle, in one of rows 1–8 and 13–20.
    pub fn serve_cell(random: &mut Random, serve_state: ServeState) -> DVec2 {
        let column = if serve_state.last_scorer == Some(Side::Left) {
            1.0
        } else {
            30.0
        };
        let pick = random.between(0.0, 16.0).floor();
        DVec2::new(column, if pick < 8.0 { pick + 1.0 } else { pick + 5.0 })
    }

    pub fn serve(bodies: &mut Bodies) {
        bodies.ball.vx = sign(Self::LAYOUT.size.x / 2.0 - bodies.ball.x);
        bodies.ball.vy = bodies.random.sign();
        bodies.stepper.progress = 0;
    }

    pub fn advance(
        &self,
        bodies: &mut Bodies,
        axes: [Axis; 2],
        live: bool,
        events: &mut Events,
    ) -> Option<Side> {
        let directions = bodies.stepper.tick(axes, self.rate, live)?;
        let (highest, lowest) = Self::LAYOUT.paddle_range;
        for side in Side::BOTH {
            let top = &mut bodies.paddles[side.index()];
            let moved = limit(*top + f64::from(directions[side.index()]), highest, lowest);
            if !covers(side, moved, bodies.ball.position()) {
                *top = moved;
            }
        }
        if !live {
            return None;
        }
        step_ball(&mut bodies.ball, bodies.paddles, &mut |event| {
            events.push(event)
        });
        let in_a_goal = !(1.0..=30.0).contains(&bodies.ball.x);
        Side::ahead_of(bodies.ball.vx)
            .filter(|_| in_a_goal)
            .map(Side::other)
    }

    /// The middle of the cell in `side`'s column that the ball will try to enter.
    pub fn forecast(bodies: &Bodies, side: Side, visit: &mut dyn FnMut(DVec2)) -> Option<f64> {
        let (mut ball, mut paddles) = (bodies.ball, bodies.paddles);
        paddles[side.index()] = f64::INFINITY;
        for _ in 0..2 * COLUMNS {
            step_ball(&mut ball, paddles, &mut |_| ());
            visit(ball.position() + 0.5);
            if Side::ahead_of(ball.vx) != Some(side) {
                break;
            }
            if ball.x == Self::LAYOUT.paddle_x[side.index()] {
                return Some(ball.y + 0.5);
            }
        }
        None
    }

    pub fn check(bodies: &Bodies, in_play: bool) -> Result<(), LoadError> {
        let Bodies { ball, paddles, .. } = *bodies;
        let on_screen =
            ball.position().cmpge(DVec2::ZERO) & ball.position().cmplt(Self::LAYOUT.size);
        if [ball.x, ball.y, paddles[0], paddles[1]]
            .iter()
            .any(|n| n.floor() != *n)
        {
            Err(LoadError::NotACell)
        } else if on_screen.all() && solid_at(ball.position(), paddles).is_some() {
            Err(LoadError::BallInSolid)
        } else if !on_screen.all() || !(1.0..=30.0).contains(&ball.x) {
            Err(LoadError::BallOutside)
        } else if in_play && ball.velocity().abs() != DVec2::ONE {
            Err(LoadError::NotDiagonal)
        } else {
            Ok(())
        }
    }
}

fn covers(side: Side, top: f64, cell: DVec2) -> bool {
    cell.x == Grid::LAYOUT.paddle_x[side.index()] && (top..=top + 1.0).contains(&cell.y)
}

fn solid_at(cell: DVec2, paddles: [f64; 2]) -> Option<Solid> {
    if is_wall(cell.x as i32, cell.y as i32) {
        return Some(Solid::Wall);
    }
    let side = Side::BOTH
        .into_iter()
        .find(|&side| covers(side, paddles[side.index()], cell));
    side.map(Solid::Paddle)
}

fn step_ball(ball: &mut Ball, paddles: [f64; 2], report: &mut dyn FnMut(Event)) {
    let cell = ball.position();
    let solid = |offset: DVec2| solid_at(cell + offset, paddles);
    let mut bounce = |solid: Solid, normal: DVec2| {
        let at = cell + 0.5;
        report(match solid {
            Solid::Wall => Event::Wall { at, normal },
            Solid::Paddle(side) if normal.x == side.inward() => Event::Return { side, at, normal },
            Solid::Paddle(side) => Event::PaddleEnd { side, at, normal },
        });
    };
    if let Some(solid) = solid(DVec2::new(0.0, ball.vy)) {
        ball.vy = -ball.vy;
        bounce(solid, DVec2::new(0.0, ball.vy));
    }
    if let Some(solid) = solid(ball.velocity()) {
        ball.vx = -ball.vx;
        bounce(solid, DVec2::new(ball.vx, 0.0));
    }
    let ways = [ball.velocity(), DVec2::new(0.0, ball.vy)];
    if let Some(way) = ways.into_iter().find(|&way| solid(way).is_none()) {
        ball.set_position(cell + way);
    }
}
