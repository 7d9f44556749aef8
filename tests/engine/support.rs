//! Short ways to set up and run a game.

use proptest::test_runner::{Config, RngSeed};
pub use yew_pong::engine::Variant::{Classic, Redux, Rugby, Super, Ts2068};
pub use yew_pong::engine::*;

pub const STILL: [Axis; 2] = [Axis::STILL; 2];
pub const SERVE: Input = Input {
    axes: STILL,
    serve: true,
    manual_serve: false,
    hold_ball: false,
};
pub const COURTS: [Variant; 4] = [Classic, Redux, Rugby, Super];

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1972),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn setup(variant: Variant) -> Setup {
    Setup {
        variant,
        ..Setup::default()
    }
}

pub fn endless(variant: Variant) -> Setup {
    Setup {
        win_score: WinScore::Endless,
        ..setup(variant)
    }
}

pub fn at_speed(variant: Variant, ball_speed: f64) -> Setup {
    Setup {
        ball_speed,
        ..setup(variant)
    }
}

pub fn new_game(variant: Variant) -> Game {
    Game::new(setup(variant), 1)
}

/// `setup` with a player on the left, and a CPU on the right.
pub fn with_cpu(level: Level, setup: Setup) -> Setup {
    let players = [Player::Human, Player::Cpu(level)];
    Setup { players, ..setup }
}

pub fn with_two_cpus(level: Level, setup: Setup) -> Setup {
    let players = [Player::Cpu(level); 2];
    Setup { players, ..setup }
}

pub fn against(variant: Variant, level: Level, seed: u64) -> Game {
    Game::new(with_cpu(level, setup(variant)), seed)
}

pub fn served(setup: Setup, seed: u64) -> Game {
    let mut game = Game::new(setup, seed);
    assert!(game.serve());
    game
}

/// `[x, y, vx, vy]`.
pub fn ball([x, y, vx, vy]: [f64; 4]) -> Ball {
    Ball {
        x,
        y,
        vx,
        vy,
        spin: 0.0,
    }
}

/// A running rally from this position.
pub fn rally(variant: Variant, state: [f64; 4], paddles: [f64; 2]) -> Game {
    let mut game = new_game(variant);
    game.place(ball(state), paddles);
    game
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-6, "{found} is not {expected}");
}

pub fn is_return(event: &Event) -> bool {
    matches!(event, Event::Return { .. })
}

pub fn is_point(event: &Event) -> bool {
    matches!(event, Event::Point { .. })
}

pub trait Play {
    fn give(&mut self, ticks: u32, input: Input) -> Vec<Event>;
    fn place(&mut self, ball: Ball, paddles: [f64; 2]);
    fn set_score(&mut self, left: u32, right: u32);
    /// Ends the rally, or starts one and ends it, with a point for `side`.
    fn score_for(&mut self, side: Side) -> Vec<Event>;
    /// `[x, y, vx, vy]`.
    fn state(&self) -> [f64; 4];

    fn run(&mut self, ticks: u32) -> Vec<Event> {
        self.hold(ticks, STILL)
    }

    fn hold(&mut self, ticks: u32, axes: [Axis; 2]) -> Vec<Event> {
        self.give(
            ticks,
            Input {
                axes,
                ..Input::default()
            },
        )
    }

    /// Runs to the end of the tick with a wanted event, and returns the number of ticks.
    fn run_until(&mut self, wanted: impl Fn(&Event) -> bool) -> u32 {
        (1..100_000)
            .find(|_| self.run(1).iter().any(&wanted))
            .expect("the event never came")
    }

    /// The ball's direction in degrees below the horizontal.
    fn angle(&self) -> f64 {
        let [_, _, vx, vy] = self.state();
        libm::atan2(vy, vx.abs()).to_degrees()
    }
}

impl Play for Game {
    fn give(&mut self, ticks: u32, input: Input) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.tick(input).to_vec()).collect()
    }

    fn place(&mut self, ball: Ball, paddles: [f64; 2]) {
        self.load(Position {
            score: None,
            ball: Some(ball),
            paddles: Some(paddles),
        })
        .unwrap();
        self.resume();
    }

    fn set_score(&mut self, left: u32, right: u32) {
        self.load(Position {
            score: Some(Score::new(left, right)),
            ..Position::default()
        })
        .unwrap();
    }

    fn score_for(&mut self, side: Side) -> Vec<Event> {
        let Layout { size, cells, .. } = self.layout();
        let (state, ticks) = match (side, cells) {
            (Side::Left, true) => ([30.0, 10.0, 1.0, 1.0], 6),
            (Side::Right, true) => ([1.0, 10.0, -1.0, 1.0], 6),
            (Side::Left, false) => ([size.x, 100.0, 600.0, 0.0], 1),
            (Side::Right, false) => ([0.0, 100.0, -600.0, 0.0], 1),
        };
        self.place(ball(state), self.paddles());
        self.run(ticks)
    }

    fn state(&self) -> [f64; 4] {
        let Ball { x, y, vx, vy, .. } = self.ball();
        [x, y, vx, vy]
    }
}
