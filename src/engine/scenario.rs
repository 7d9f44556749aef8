//! Named collisions, which both the tests and the collision lab run.

use glam::DVec2;

use super::math::{TOUCH, heading};
use super::{Axis, Ball, Event, Game, Input, Physics, Score, Setup, Side, Variant};

/// A position, a few ticks, and what must be true after them.
#[derive(Clone, Copy, Debug)]
pub struct Scenario {
    /// A short title.
    pub name: &'static str,
    /// What must happen, as a sentence.
    pub expectation: &'static str,
    /// The game whose rules apply.
    pub variant: Variant,
    /// The ball at the start.
    pub ball: Ball,
    /// The paddles' tops at the start.
    pub paddles: [f64; 2],
    /// The input held throughout.
    pub axes: [Axis; 2],
    /// How long it runs.
    pub ticks: u32,
    holds: fn(&Trial) -> bool,
}

/// A scenario that has been run.
struct Trial {
    physics: Physics,
    game: Game,
    /// Each with the number of its tick, from 1.
    events: Vec<(u32, Event)>,
}

impl Trial {
    /// Where the ball was returned, if that is all that happened.
    fn only_return(&self) -> Option<DVec2> {
        match self.events[..] {
            [(_, Event::Return { at, .. })] => Some(at),
            _ => None,
        }
    }

    /// Whether the right paddle returned the ball at this angle below the horizontal.
    fn returned_at(&self, degrees: f64) -> bool {
        let expected = heading(degrees) * DVec2::new(-1.0, 1.0) * self.game.speed();
        self.only_return().is_some() && self.game.ball().velocity().abs_diff_eq(expected, TOUCH)
    }
}

const fn ball(x: f64, y: f64, vx: f64, vy: f64) -> Ball {
    Ball::new(DVec2::new(x, y), DVec2::new(vx, vy))
}

const CENTRE_HIT: Scenario = Scenario {
    name: "Centre hit",
    expectation: "A ball that meets the middle of the paddle comes back level.",
    variant: Variant::Redux,
    ball: ball(600.0, 300.0, 400.0, 0.0),
    paddles: [260.0; 2],
    axes: [Axis::STILL; 2],
    ticks: 45,
    holds: |trial| trial.returned_at(0.0),
};

impl Scenario {
    /// Every scenario.
    pub const ALL: [Self; 8] = [
        CENTRE_HIT,
        Self {
            name: "Edge hit",
            expectation: "A ball that meets the top of the face leaves upward at the maximum angle.",
            ball: ball(600.0, 260.0, 400.0, 0.0),
            holds: |trial| trial.returned_at(-trial.physics.max_angle),
            ..CENTRE_HIT
        },
        Self {
            name: "Corner",
            expectation: "A ball that clips the corner is returned from exactly one radius away.",
            ball: ball(600.0, 256.0, 400.0, 0.0),
            holds: |trial| {
                let from_corner = |at: DVec2| at.distance(DVec2::new(770.0, 260.0));
                trial
                    .only_return()
                    .is_some_and(|at| (from_corner(at) - 6.0).abs() < TOUCH)
            },
            ..CENTRE_HIT
        },
        Self {
            name: "Wall and paddle at once",
            expectation: "Each applies once, so the ball goes back the way it came.",
            variant: Variant::Classic,
            ball: ball(318.0, 184.0, 120.0, 120.0),
            paddles: [90.0, 180.0],
            holds: |trial| {
                matches!(
                    trial.events[..],
                    [(25, Event::Return { .. }), (25, Event::Wall { .. })]
                ) && trial.game.ball().velocity() == DVec2::splat(-120.0)
            },
            ..CENTRE_HIT
        },
        Self {
            name: "Moving paddle",
            expectation: "A paddle that arrives partway through a tick returns the ball at its face.",
            variant: Variant::Classic,
            ball: ball(204.0, 200.0, 480.0, 0.0),
            paddles: [90.0, 53.0],
            axes: [Axis::STILL, Axis::DOWN],
            ticks: 30,
            holds: |trial| trial.only_return() == Some(DVec2::new(368.0, 200.0)),
        },
        Self {
            name: "Very fast ball",
            expectation: "A ball that moves five paddle widths a tick is still returned.",
            ball: ball(400.0, 300.0, 3000.0, 0.0),
            ticks: 12,
            holds: |trial| trial.returned_at(0.0),
            ..CENTRE_HIT
        },
        Self {
            name: "Start inside a paddle",
            expectation: "The ball is moved out to the face and, as it is leaving, not reversed.",
            ball: ball(773.0, 300.0, -30.0, 0.0),
            ticks: 2,
            holds: |trial| {
                let Ball { x, vx, .. } = trial.game.ball();
                trial.events.is_empty() && x <= 764.0 && vx == -30.0
            },
            ..CENTRE_HIT
        },
        Self {
            name: "Score boundary",
            expectation: "A ball that touches the edge from outside scores on the next tick, once.",
            variant: Variant::Classic,
            ball: ball(346.0, 40.0, 120.0, 0.0),
            paddles: [90.0; 2],
            holds: |trial| {
                trial.events
                    == [(
                        31,
                        Event::Point {
                            side: Side::Left,
                            points: 1,
                        },
                    )]
                    && trial.game.score() == Score::new(1, 0)
            },
            ..CENTRE_HIT
        },
    ];

    /// Runs the scenario under `physics`, and says whether its expectation holds.
    pub fn passes(&self, physics: Physics) -> bool {
        let setup = Setup {
            variant: self.variant,
            ..Setup::default()
        };
        let Ok(mut game) = Game::experiment(setup, physics, self.ball, self.paddles) else {
            return false;
        };
        let mut events = Vec::new();
        for tick in 1..=self.ticks {
            let input = Input {
                axes: self.axes,
                manual_serve: true,
                ..Input::default()
            };
            events.extend(game.tick(input).iter().map(|&event| (tick, event)));
        }
        (self.holds)(&Trial {
            physics,
            game,
            events,
        })
    }
}
