//! The lab's experiment: what was set up, and what has happened since.

use std::collections::VecDeque;

use crate::engine::{
    Axis, Ball, DVec2, Event, Events, Game, Input, Layout, Level, Phase, Physics, Player, Scenario,
    Setup, TICKS_PER_SECOND, Variant, WinScore,
};

/// How many ticks of the ball's path are kept.
const TRAIL_TICKS: usize = 240;

/// Everything that the controls set.
#[derive(Clone, Copy, PartialEq)]
pub struct Conditions {
    pub variant: Variant,
    pub physics: Physics,
    pub ball: Ball,
    pub paddles: [f64; 2],
    pub cpus: bool,
    /// The index of the scenario that this is, until the position is changed.
    pub scenario: Option<usize>,
}

impl Default for Conditions {
    fn default() -> Self {
        Self {
            variant: Variant::Redux,
            physics: Physics::default(),
            ball: Ball::new(DVec2::new(400.0, 180.0), DVec2::from_angle(-0.7) * 440.0),
            paddles: [260.0, 110.0],
            cpus: false,
            scenario: None,
        }
    }
}

impl Conditions {
    pub fn of_scenario(index: usize, physics: Physics) -> Self {
        let Scenario {
            variant,
            ball,
            paddles,
            ..
        } = Scenario::ALL[index];
        Self {
            variant,
            physics,
            ball,
            paddles,
            cpus: false,
            scenario: Some(index),
        }
    }

    pub fn layout(&self) -> Layout {
        Game::new(self.setup(), 0).layout()
    }

    /// The same position, in proportion, on another game's court.
    pub fn in_game(self, variant: Variant) -> Self {
        let (from, to) = (self.layout(), Self { variant, ..self }.layout());
        let paddles = self
            .paddles
            .map(|top| (top / from.paddle_range.1 * to.paddle_range.1).floor());
        Self {
            variant,
            paddles,
            ..self
        }
        .placed(self.ball.position() / from.size * to.size)
    }

    /// With the ball at the nearest whole position in the field.
    pub fn placed(self, position: DVec2) -> Self {
        let position = position.round().max(DVec2::ZERO).min(self.layout().size);
        Self {
            ball: Ball::new(position, self.ball.velocity()),
            scenario: None,
            ..self
        }
    }

    pub fn launched(self, velocity: DVec2) -> Self {
        Self {
            ball: Ball::new(self.ball.position(), velocity),
            scenario: None,
            ..self
        }
    }

    pub fn setup(&self) -> Setup {
        let player = if self.cpus {
            Player::Cpu(Level::Medium)
        } else {
            Player::Human
        };
        Setup {
            variant: self.variant,
            players: [player; 2],
            win_score: WinScore::Endless,
            ..Setup::default()
        }
    }
}

/// One tick of the ball's path.
pub struct TickPath {
    /// Where it began, each contact, and where it ended.
    pub points: Vec<DVec2>,
    pub events: Events,
}

pub struct Experiment {
    pub conditions: Conditions,
    pub game: Game,
    pub tick: u32,
    pub trail: VecDeque<TickPath>,
    /// The latest event, and its tick.
    pub latest: Option<(u32, Event)>,
}

impl Experiment {
    pub fn new(conditions: Conditions) -> Self {
        // The controls keep the ball and the paddles in the field, so none of them is refused.
        let game = Game::experiment(
            conditions.setup(),
            conditions.physics,
            conditions.ball,
            conditions.paddles,
        )
        .unwrap_or_else(|_| Game::new(conditions.setup(), 0));
        Self {
            conditions,
            game,
            tick: 0,
            trail: VecDeque::new(),
            latest: None,
        }
    }

    /// Whether the rally, or the scenario's ticks, have run out.
    pub fn is_over(&self) -> bool {
        self.game.phase() != Phase::Rally
            || self
                .scenario()
                .is_some_and(|scenario| self.tick >= scenario.ticks)
    }

    /// The game after the next tick, and the ball's way there.
    pub fn look_ahead(&self) -> (Game, TickPath) {
        let axes = self
            .scenario()
            .map_or([Axis::STILL; 2], |scenario| scenario.axes);
        let mut game = self.game.clone();
        let events = game.tick(Input {
            axes,
            manual_serve: true,
            ..Input::default()
        });
        let mut points = vec![self.game.ball_centre()];
        points.extend(events.iter().filter_map(Event::contact).map(|(at, _)| at));
        if game.phase() == Phase::Rally {
            points.push(game.ball_centre());
        } else if points.len() == 1 {
            // A point parks the ball, so draw where it was going.
            points.push(points[0] + self.game.ball().velocity() / f64::from(TICKS_PER_SECOND));
        }
        (game, TickPath { points, events })
    }

    pub fn step(&mut self) -> Events {
        let (game, segment) = self.look_ahead();
        let events = segment.events.clone();
        self.game = game;
        self.tick += 1;
        self.latest = events
            .last()
            .map(|&event| (self.tick, event))
            .or(self.latest);
        if self.trail.len() == TRAIL_TICKS {
            self.trail.pop_front();
        }
        self.trail.push_back(segment);
        events
    }

    fn scenario(&self) -> Option<Scenario> {
        self.conditions.scenario.map(|index| Scenario::ALL[index])
    }
}
