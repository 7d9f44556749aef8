//! How the ball leaves a wall or a paddle's face. Angles are in degrees, positive downward.

use glam::DVec2;

use super::Court;
use crate::engine::bodies::Bodies;
use crate::engine::math::{TICK_RATE, TOUCH, heading, limit, sign, snap};
use crate::engine::rules::Bounce;
use crate::engine::{Ball, Side};

/// The spin that a paddle at full speed adds, and that a hit on its very end adds.
const SPIN_FROM_MOVEMENT: f64 = 0.5;
const SPIN_FROM_OFFSET: f64 = 0.2;
/// Full spin is gone after this many seconds.
const SPIN_SECONDS: f64 = 6.0;
/// How far full spin turns a bounce.
const RETURN_TURN: f64 = 50.0;
const WALL_TURN: f64 = 15.0;
const WOBBLE: f64 = 4.0;
const STEEPEST: f64 = 70.0;
/// Spin never flattens a wall bounce below this, so the ball does not crawl along the wall.
const FLATTEST_OFF_WALL: f64 = 5.0;
/// The share of its speed that the ball gains from a paddle at full speed.
const BOOST: f64 = 0.15;
/// The most that boosts multiply the serve speed by.
const MOST_BOOSTED: f64 = 2.5;

impl Court {
    /// Moves the ball through free space by `motion` a tick.
    pub(super) fn carry(&self, ball: &mut Ball, motion: DVec2, ticks: f64) {
        ball.x = snap(ball.x + motion.x * ticks);
        ball.y = snap(ball.y + motion.y * ticks);
        if ball.spin != 0.0 {
            let decay = ticks / (SPIN_SECONDS * TICK_RATE);
            ball.spin -= limit(ball.spin, -decay, decay);
        }
    }

    /// `away` is the sign of y that leads away from the wall.
    pub(super) fn bounce_off_wall(&self, bodies: &mut Bodies, away: f64) {
        bodies.ball.vy = away * bodies.ball.vy.abs();
        if !self.has_spin() || bodies.speed == 0.0 {
            return;
        }
        let mirrored = bodies.ball.velocity().abs() / bodies.speed;
        let turned = heading(away * turn(bodies, WALL_TURN)).rotate(mirrored);
        let flattest = heading(FLATTEST_OFF_WALL).y.min(mirrored.y);
        let rise = limit(turned.y, flattest, heading(STEEPEST).y);
        let run = (1.0 - rise * rise).sqrt();
        let direction = DVec2::new(sign(bodies.ball.vx) * run, away * rise);
        bodies.ball.set_velocity(direction * bodies.speed);
    }

    /// `movement` is the paddle's speed at the contact, from −1 to 1.
    pub(super) fn return_ball(
        &self,
        bodies: &mut Bodies,
        side: Side,
        normal: DVec2,
        movement: f64,
    ) {
        let height = self.layout.paddle_size.y;
        let from_top = bodies.ball.y - bodies.paddles[side.index()];
        let offset = limit(snap(2.0 * from_top / height - 1.0), -1.0, 1.0);
        let angle = match &self.rules.bounce {
            Bounce::Mirror => {
                bodies.ball.vx = -bodies.ball.vx;
                return;
            }
            Bounce::Aimed => self.aim(offset),
            Bounce::Spun => {
                self.strike(bodies, offset, movement);
                limit(
                    self.aim(offset) + turn(bodies, RETURN_TURN),
                    -STEEPEST,
                    STEEPEST,
                )
            }
            Bounce::Zoned { angles, speed_gain } => {
                bodies.speed += speed_gain * self.ball_speed;
                let zone = (angles.len() as f64 * (from_top + TOUCH) / height) as usize;
                angles[zone.min(angles.len() - 1)]
            }
        };
        let mut direction = heading(angle) * DVec2::new(side.inward(), 1.0);
        // Spin can aim the ball back into the corner that it has just met.
        if direction.dot(normal) < 0.0 {
            direction.y = -direction.y;
        }
        bodies.ball.set_velocity(direction * bodies.speed);
    }

    fn aim(&self, offset: f64) -> f64 {
        if offset.abs() < self.physics.dead_zone {
            0.0
        } else {
            offset * self.physics.max_angle
        }
    }

    /// Gives the ball the spin and the speed of a return.
    fn strike(&self, bodies: &mut Bodies, offset: f64, movement: f64) {
        let spin = bodies.ball.spin + movement * SPIN_FROM_MOVEMENT + offset * SPIN_FROM_OFFSET;
        bodies.ball.spin = limit(spin, -1.0, 1.0);
        let boosted = bodies.speed * (1.0 + BOOST * movement.abs());
        bodies.speed = boosted
            .min(MOST_BOOSTED * self.serve_speed())
            .max(bodies.speed);
    }
}

/// The angle by which the ball's spin turns a bounce, wobble included.
fn turn(bodies: &mut Bodies, at_full_spin: f64) -> f64 {
    bodies.ball.spin * (at_full_spin + bodies.random.within(WOBBLE))
}
