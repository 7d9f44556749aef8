//! How the ball leaves a wall or a paddle's face. Angles are in degrees, positive downward.

use glam::DVec2;

use super::Court;
use crate::engine::bodies::Bodies;
use crate::engine::math::{TICK_RATE, TOUCH, heading, limit, sign, snap};
use crate::engine::rules::{Bounce, EndWall, SpinRules};
use crate::engine::{Ball, Side};

impl Court {
    /// Moves the ball through free space by `motion` a tick.
    pub(super) fn carry(&self, ball: &mut Ball, motion: DVec2, ticks: f64) {
        ball.x = snap(ball.x + motion.x * ticks);
        ball.y = snap(ball.y + motion.y * ticks);
        if ball.spin != 0.0
            && let Some(rules) = self.spin()
        {
            let decay = ticks / (rules.seconds * TICK_RATE);
            ball.spin -= limit(ball.spin, -decay, decay);
        }
    }

    /// `away` is the sign of y that leads away from the wall.
    pub(super) fn bounce_off_wall(&self, bodies: &mut Bodies, away: f64) {
        bodies.ball.vy = away * bodies.ball.vy.abs();
        let Some(rules) = self.spin().filter(|_| bodies.speed != 0.0) else {
            return;
        };
        let mirrored = bodies.ball.velocity().abs() / bodies.speed;
        let turned = heading(away * turn(bodies, rules, rules.wall_turn)).rotate(mirrored);
        let flattest = heading(rules.flattest_off_wall).y.min(mirrored.y);
        let rise = limit(turned.y, flattest, heading(rules.steepest).y);
        let run = (1.0 - rise * rise).sqrt();
        let direction = DVec2::new(sign(bodies.ball.vx) * run, away * rise);
        bodies.ball.set_velocity(direction * bodies.speed);
    }

    /// Says whether the ball touched the target.
    pub(super) fn bounce_off_end_wall(&self, bodies: &mut Bodies, rules: &EndWall) -> bool {
        let wobble = heading(bodies.random.within(rules.wobble));
        let turned = wobble.rotate(bodies.ball.velocity());
        bodies
            .ball
            .set_velocity(DVec2::new(-turned.x.abs(), turned.y));
        let half = rules.target_height / 2.0;
        let middle = bodies.paddles[Side::Right.index()] + half;
        (bodies.ball.y - middle).abs() <= half + self.layout.ball_radius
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
            Bounce::Spun(rules) => {
                self.strike(bodies, rules, offset, movement);
                limit(
                    self.aim(offset) + turn(bodies, rules, rules.return_turn),
                    -rules.steepest,
                    rules.steepest,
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
    fn strike(&self, bodies: &mut Bodies, rules: &SpinRules, offset: f64, movement: f64) {
        let spin = bodies.ball.spin + movement * rules.from_movement + offset * rules.from_offset;
        bodies.ball.spin = limit(spin, -1.0, 1.0);
        let boosted = bodies.speed * (1.0 + rules.boost * movement.abs());
        bodies.speed = boosted
            .min(rules.most_boosted * self.serve_speed())
            .max(bodies.speed);
    }
}

/// The angle by which the ball's spin turns a bounce, wobble included.
fn turn(bodies: &mut Bodies, rules: &SpinRules, at_full_spin: f64) -> f64 {
    bodies.ball.spin * (at_full_spin + bodies.random.within(rules.wobble))
}
