//! The field of the games in which the ball moves freely.

mod bounce;
mod hitbox;
mod sweep;

use glam::DVec2;

use self::hitbox::Hitbox;
use super::bodies::{Bodies, ServeState};
use super::math::{TICK_RATE, TOUCH, heading, limit, sign, snap};
use super::rules::{Bounce, CourtRules, Physics, Serve, SpinRules};
use super::{Layout, LoadError, Setup, Side, Stride};

pub struct Court {
    pub layout: Layout,
    rules: &'static CourtRules,
    ball_speed: f64,
    physics: Physics,
}

impl Court {
    #[inline(always)] // Every tick calls it, and a build for size would not inline it.
    pub fn new(rules: &'static CourtRules, setup: &Setup, physics: Physics) -> Self {
        let paddle_size = rules.paddle_size * DVec2::new(1.0, setup.paddle_size);
        let layout = Layout {
            size: rules.size,
            ball_radius: rules.ball_radius,
            paddle_size,
            paddle_x: [
                rules.paddle_inset,
                match rules.end_wall {
                    Some(_) => rules.size.x,
                    None => rules.size.x - rules.paddle_inset - paddle_size.x,
                },
            ],
            paddle_range: (0.0, rules.size.y - paddle_size.y),
            cells: false,
            target_height: rules.end_wall.map(|wall| wall.target_height),
        };
        Self {
            layout,
            rules,
            ball_speed: setup.ball_speed,
            physics,
        }
    }

    pub fn spin(&self) -> Option<&'static SpinRules> {
        match &self.rules.bounce {
            Bounce::Spun(spin) => Some(spin),
            _ => None,
        }
    }

    /// How far a paddle moves in a tick at full speed.
    pub fn paddle_step(&self) -> f64 {
        self.rules.paddle_speed / TICK_RATE
    }

    pub fn stride(&self, share: f64) -> Stride {
        let ticks = (share * self.layout.paddle_size.y - TOUCH) / self.paddle_step();
        let ticks = (ticks.ceil() as u32).max(1);
        Stride {
            ticks,
            distance: snap(f64::from(ticks) * self.paddle_step()),
        }
    }

    pub fn serve_speed(&self) -> f64 {
        self.ball_speed
            * match self.rules.serve {
                Serve::Alternating(velocity) => velocity.length(),
                Serve::ToLoser { speed, .. } => speed,
            }
    }

    pub fn serve(&self, bodies: &mut Bodies, serve_state: ServeState) {
        let random = &mut bodies.random;
        let velocity = match self.rules.serve {
            Serve::Alternating(velocity) if serve_state.serves.is_multiple_of(2) => velocity,
            Serve::Alternating(velocity) => velocity * DVec2::new(-1.0, 1.0),
            Serve::ToLoser { speed, angles } => {
                let scorer = match self.rules.end_wall {
                    Some(_) => Some(Side::Right),
                    None => serve_state.last_scorer,
                };
                let across = scorer.map_or_else(|| random.sign(), Side::inward);
                let angle = random.between(angles.0, angles.1);
                heading(angle) * DVec2::new(across, random.sign()) * speed
            }
        };
        bodies.ball.set_velocity(velocity * self.ball_speed);
    }

    /// Follows a copy of the ball from wall to wall, with the bounces that the real one will have.
    pub fn forecast(
        &self,
        mut bodies: Bodies,
        side: Side,
        visit: &mut dyn FnMut(DVec2),
    ) -> Option<f64> {
        let face = self.layout.face_x(side);
        bodies.ball.y = self.between_walls(bodies.ball.y);
        for _ in 0..self.rules.limits.forecast_walls {
            let motion = bodies.ball.velocity() / TICK_RATE;
            let to_face = (face - bodies.ball.x) / motion.x;
            let to_wall = self.ticks_to_wall(bodies.ball.y, motion.y);
            self.carry(&mut bodies.ball, motion, to_face.min(to_wall));
            if !bodies.ball.position().is_finite() {
                break;
            }
            visit(bodies.ball.position());
            if to_face <= to_wall {
                return Some(bodies.ball.y);
            }
            self.bounce_off_wall(&mut bodies, -sign(motion.y));
        }
        None
    }

    /// A ball that only overlaps a surface passes: the next tick moves it out.
    pub fn check(&self, bodies: &Bodies) -> Result<(), LoadError> {
        let size = self.layout.size;
        let ball = bodies.ball.position();
        let in_paddle = |side| {
            let inside = (ball - self.hitbox(bodies, side).centre).abs();
            inside.cmplt(self.layout.paddle_size / 2.0).all()
        };
        let in_end_wall = self.rules.end_wall.is_some() && ball.x > size.x;
        if in_end_wall || self.past_goal_line(ball.x) || !(0.0..=size.y).contains(&ball.y) {
            Err(LoadError::BallOutside)
        } else if bodies.ball.velocity().length().max(bodies.speed) > self.rules.limits.speed {
            Err(LoadError::TooFast)
        } else if Side::BOTH.into_iter().any(in_paddle) {
            Err(LoadError::BallInSolid)
        } else {
            Ok(())
        }
    }

    /// How deep the ball is in a wall or a paddle.
    pub fn overlap(&self, bodies: &Bodies) -> f64 {
        let ball = bodies.ball.position();
        let in_paddles = Side::BOTH.map(|side| -self.hitbox(bodies, side).surface(ball).gap);
        in_paddles
            .into_iter()
            .fold((self.between_walls(ball.y) - ball.y).abs(), f64::max)
    }

    fn hitbox(&self, bodies: &Bodies, side: Side) -> Hitbox {
        // The end wall is a paddle that nothing gets around.
        let (top, half) = match (side, self.rules.end_wall) {
            (Side::Right, Some(_)) => (0.0, self.layout.size),
            _ => (bodies.paddles[side.index()], self.layout.paddle_size / 2.0),
        };
        let corner = DVec2::new(self.layout.paddle_x[side.index()], top);
        let radius = self.layout.ball_radius;
        Hitbox {
            centre: corner + half,
            half,
            radius,
            round: self.rules.round_corners,
        }
    }

    /// The nearest y to `y` at which the ball is clear of both walls.
    fn between_walls(&self, y: f64) -> f64 {
        limit(
            y,
            self.layout.ball_radius,
            self.layout.size.y - self.layout.ball_radius,
        )
    }

    fn ticks_to_wall(&self, y: f64, step: f64) -> f64 {
        if step == 0.0 {
            return f64::INFINITY;
        }
        let wall = self.between_walls(step * f64::INFINITY);
        limit((wall - y) / step, 0.0, f64::INFINITY)
    }

    /// How far from the middle of the field the ball's centre is when it has just left it.
    fn goal_distance(&self) -> f64 {
        self.layout.size.x / 2.0 + self.layout.ball_radius
    }

    fn past_goal_line(&self, x: f64) -> bool {
        (x - self.layout.size.x / 2.0).abs() > self.goal_distance() + TOUCH
    }
}
