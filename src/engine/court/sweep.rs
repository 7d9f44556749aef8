//! One tick on a court: everything moves to the next contact, which is resolved, and so on.

use glam::DVec2;

use super::Court;
use super::hitbox::Surface;
use crate::engine::bodies::Bodies;
use crate::engine::math::{TICK_RATE, TOUCH, limit, sign, snap};
use crate::engine::{Axis, Event, Events, Side};

/// Something that interrupts straight-line motion.
#[derive(Clone, Copy)]
enum Contact {
    Paddle(Side),
    Wall,
    /// A paddle reaches the end of its range.
    Limit(Side),
    /// A pinched ball slides out from under the paddle.
    Clear,
    /// The ball leaves the field on this side.
    Goal(Side),
}

struct Sweep<'a> {
    court: &'a Court,
    bodies: &'a mut Bodies,
    events: &'a mut Events,
    live: bool,
    /// Each paddle's motion in a tick, which becomes zero when something stops it.
    steps: [f64; 2],
}

impl Court {
    /// Returns who scored.
    pub fn advance(
        &self,
        bodies: &mut Bodies,
        axes: [Axis; 2],
        live: bool,
        events: &mut Events,
    ) -> Option<Side> {
        let steps = [0, 1].map(|index| axes[index].fraction() * self.paddle_step());
        let mut sweep = Sweep {
            court: self,
            bodies,
            events,
            live,
            steps,
        };
        if self.physics.swept {
            sweep.run()
        } else {
            sweep.jump()
        }
    }
}

impl Sweep<'_> {
    fn run(&mut self) -> Option<Side> {
        self.separate();
        let mut left = 1.0;
        for _ in 0..self.court.rules.limits.contacts {
            let slide = self.ticks_of_slide();
            let motion = self.motion() * DVec2::new(1.0, if slide.is_some() { 0.0 } else { 1.0 });
            let Some((ticks, contact)) = self.next_contact(motion, slide, left) else {
                self.travel(motion, left);
                break;
            };
            self.travel(motion, ticks);
            left -= ticks;
            match contact {
                Contact::Paddle(side) => self.meet_paddle(side, motion),
                Contact::Wall => self.meet_wall(),
                Contact::Limit(side) => self.steps[side.index()] = 0.0,
                Contact::Clear => {}
                Contact::Goal(side) => return Some(side.other()),
            }
        }
        None
    }

    /// The tick without the sweep, for the lab: move all the way, then look for overlaps.
    fn jump(&mut self) -> Option<Side> {
        let motion = self.motion();
        self.travel(motion, 1.0);
        let touched = Side::BOTH.map(|side| self.surface(side).gap <= TOUCH);
        self.separate();
        for side in Side::BOTH.into_iter().filter(|side| touched[side.index()]) {
            self.meet_paddle(side, motion);
        }
        if self
            .court
            .ticks_to_wall(self.bodies.ball.y, self.motion().y)
            == 0.0
        {
            self.meet_wall();
        }
        let out = self.court.past_goal_line(self.bodies.ball.x);
        Side::ahead_of(motion.x).filter(|_| out).map(Side::other)
    }

    /// The ball's motion in a tick.
    fn motion(&self) -> DVec2 {
        if self.live {
            self.bodies.ball.velocity() / TICK_RATE
        } else {
            DVec2::ZERO
        }
    }

    fn surface(&self, side: Side) -> Surface {
        self.court
            .hitbox(self.bodies, side)
            .surface(self.bodies.ball.position())
    }

    /// The side whose half the ball is in: the only paddle that it can be touching.
    fn near_side(&self) -> Side {
        if self.bodies.ball.x < self.court.layout.size.x / 2.0 {
            Side::Left
        } else {
            Side::Right
        }
    }

    /// Whether a ball at `x` is clear of `side`'s paddle, wherever that is.
    fn is_ahead_of_face(&self, side: Side, x: f64) -> bool {
        (x - self.court.layout.face_x(side)) * side.inward() > TOUCH
    }

    /// Moves a ball that overlaps something out to the contact position.
    fn separate(&mut self) {
        if !self.court.physics.corrected {
            return;
        }
        self.bodies.ball.y = self.court.between_walls(self.bodies.ball.y);
        let side = self.near_side();
        if self.is_ahead_of_face(side, self.bodies.ball.x) {
            return;
        }
        let hitbox = self.court.hitbox(self.bodies, side);
        let ball = &mut self.bodies.ball;
        let Surface { gap, normal } = hitbox.surface(ball.position());
        if gap >= -TOUCH {
            return;
        }
        let nearest = ball.position() - normal * gap;
        if self.court.between_walls(nearest.y) == nearest.y {
            ball.set_position(nearest);
        } else {
            ball.x = hitbox.centre.x + sign(ball.x - hitbox.centre.x) * hitbox.extent().x;
        }
    }

    /// If the ball is pinched between a paddle's end and a wall, the ticks until it is clear.
    fn ticks_of_slide(&self) -> Option<f64> {
        let (ball, step) = (self.bodies.ball, self.motion().x);
        let toward_wall = sign(ball.y - self.court.layout.size.y / 2.0);
        let wall_gap = self.court.ticks_to_wall(ball.y, toward_wall);
        let pinch = self.court.rules.limits.pinch;
        if wall_gap >= pinch {
            return None;
        }
        let hitbox = self.court.hitbox(self.bodies, self.near_side());
        let Surface { gap, normal } = hitbox.surface(ball.position());
        let offset = ball.x - hitbox.centre.x;
        let pinched = normal.y * toward_wall > 0.0
            && gap + wall_gap < pinch
            && offset.abs() < hitbox.extent().x - TOUCH;
        pinched.then(|| (hitbox.extent().x - offset * sign(step)) / step.abs())
    }

    /// The first contact within `left` ticks, and the time to it.
    fn next_contact(&self, motion: DVec2, slide: Option<f64>, left: f64) -> Option<(f64, Contact)> {
        let Self { court, bodies, .. } = self;
        let mut first: Option<(f64, Contact)> = None;
        // Of two contacts at the same moment the one offered first wins. Paddles come before walls,
        // because a return may send the ball into the wall, which would then apply twice.
        let mut offer = |ticks: f64, contact| {
            let sooner = |(best, _): (f64, _)| (best - ticks) * motion.abs().max_element().max(1.0);
            if ticks <= left && first.is_none_or(|best| sooner(best) > TOUCH) {
                first = Some((ticks, contact));
            }
        };
        let reached = bodies.ball.x + motion.x * left;
        for &side in &Side::BOTH {
            let (top, step) = (bodies.paddles[side.index()], self.steps[side.index()]);
            if !(self.is_ahead_of_face(side, bodies.ball.x) && self.is_ahead_of_face(side, reached))
            {
                let relative = motion - DVec2::new(0.0, step);
                let impact = court
                    .hitbox(bodies, side)
                    .ticks_to_impact(bodies.ball.position(), relative);
                offer(impact.unwrap_or(f64::INFINITY), Contact::Paddle(side));
            }
            if step != 0.0 {
                let (highest, lowest) = court.layout.paddle_range;
                let end = if step < 0.0 { highest } else { lowest };
                offer((end - top) / step, Contact::Limit(side));
            }
        }
        offer(court.ticks_to_wall(bodies.ball.y, motion.y), Contact::Wall);
        offer(slide.unwrap_or(f64::INFINITY), Contact::Clear);
        if let Some(side) = Side::ahead_of(motion.x).filter(|_| court.past_goal_line(reached)) {
            let line = court.layout.size.x / 2.0 - side.inward() * court.goal_distance();
            offer(
                limit((line - bodies.ball.x) / motion.x, 0.0, left),
                Contact::Goal(side),
            );
        }
        first
    }

    fn travel(&mut self, motion: DVec2, ticks: f64) {
        if self.live {
            self.court.carry(&mut self.bodies.ball, motion, ticks);
        }
        let (highest, lowest) = self.court.layout.paddle_range;
        for (top, &step) in self.bodies.paddles.iter_mut().zip(&self.steps) {
            if step != 0.0 {
                *top = limit(snap(*top + step * ticks), highest, lowest);
            }
        }
    }

    fn meet_wall(&mut self) {
        let normal = DVec2::new(0.0, -sign(self.bodies.ball.vy));
        self.court.bounce_off_wall(self.bodies, normal.y);
        self.events.push(Event::Wall {
            at: self.bodies.ball.position(),
            normal,
        });
    }

    fn meet_paddle(&mut self, side: Side, motion: DVec2) {
        let (at, normal) = (self.bodies.ball.position(), self.surface(side).normal);
        let step = self.steps[side.index()];
        if step * normal.y > 0.0 {
            self.steps[side.index()] = 0.0;
        }
        if motion.dot(normal) >= 0.0 {
            return;
        }
        if let (Side::Right, Some(rules)) = (side, self.court.rules.end_wall) {
            self.events
                .push(match self.court.bounce_off_end_wall(self.bodies, rules) {
                    true => Event::Target { at, normal },
                    false => Event::Wall { at, normal },
                });
        } else if normal.x * side.inward() > 0.0 && motion.x * side.inward() < 0.0 {
            let (top, (highest, lowest)) = (
                self.bodies.paddles[side.index()],
                self.court.layout.paddle_range,
            );
            let at_limit = limit(top + step, highest, lowest) == top;
            let movement = if at_limit {
                0.0
            } else {
                step / self.court.paddle_step()
            };
            self.court.return_ball(self.bodies, side, normal, movement);
            self.events.push(Event::Return { side, at, normal });
        } else {
            let velocity = self.bodies.ball.velocity();
            let approaching = (motion * normal).cmplt(DVec2::ZERO);
            self.bodies
                .ball
                .set_velocity(DVec2::select(approaching, -velocity, velocity));
            self.events.push(Event::PaddleEnd { side, at, normal });
        }
    }
}
