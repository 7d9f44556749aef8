//! The five games, as data. Speeds are in units a second and angles in degrees.

use glam::DVec2;

use super::{TICKS_PER_SECOND, Variant};

/// Everything that tells one game from another.
pub struct Rules {
    /// The court, or `None` for the grid.
    pub court: Option<CourtRules>,
    pub win_score: u16,
    /// Ticks from a point to the next serve.
    pub countdown: u32,
    /// Whether each point starts afresh: held input is cleared, and a human gives every serve.
    pub rests_after_point: bool,
    /// Whether there is a rally multiplier and a time limit.
    pub stakes: bool,
    /// Easy, medium and hard.
    pub skills: [Skill; 3],
    /// The return of a rally from which a CPU's aim worsens. It is sooner where the ball is slow.
    pub tires_from: u32,
}

pub struct CourtRules {
    pub size: DVec2,
    pub ball_radius: f64,
    pub paddle_size: DVec2,
    /// From the field's edge to the back of the paddle.
    pub paddle_inset: f64,
    pub paddle_speed: f64,
    /// Whether the ball meets a paddle's corners as a circle does, and not as a square.
    pub round_corners: bool,
    pub serve: Serve,
    pub bounce: Bounce,
}

pub enum Serve {
    /// This velocity, mirrored on every other serve.
    Alternating(DVec2),
    /// This speed, at a random angle, toward whoever lost the last point.
    ToLoser(f64),
}

/// How a paddle's face returns the ball.
pub enum Bounce {
    /// Only `vx` changes sign.
    Mirror,
    /// The angle follows the distance from the paddle's centre.
    Aimed,
    /// Aimed, then turned by spin. Walls are affected too.
    Spun,
    /// One angle for each fifth of the paddle, and more speed each time.
    Zoned { angles: [f64; 5], speed_gain: f64 },
}

/// How one CPU level plays.
pub struct Skill {
    /// The share of the paddle's speed that it uses.
    pub pace: f64,
    /// Ticks before it answers a ball that has turned toward it.
    pub reaction: u32,
    pub error: AimError,
}

/// The most that a CPU's aim is off by.
pub enum AimError {
    Units(f64),
    /// In reaches, the distance from the paddle's centre at which it just returns the ball. A level
    /// then misses as often at any paddle size.
    Reaches(f64),
}

const fn skill(pace: f64, reaction: u32, error: AimError) -> Skill {
    Skill {
        pace,
        reaction,
        error,
    }
}

use AimError::{Reaches, Units};

const CLASSIC: Rules = Rules {
    court: Some(CourtRules {
        size: DVec2::new(400.0, 240.0),
        ball_radius: 6.0,
        paddle_size: DVec2::new(10.0, 60.0),
        paddle_inset: 16.0,
        paddle_speed: 240.0,
        round_corners: false,
        serve: Serve::Alternating(DVec2::new(120.0, 80.0)),
        bounce: Bounce::Mirror,
    }),
    win_score: 5,
    countdown: TICKS_PER_SECOND,
    rests_after_point: true,
    stakes: false,
    skills: [
        // Any slower, and it could not cross the court to reach a serve.
        skill(0.75, 21, Reaches(1.8)),
        skill(0.85, 15, Reaches(1.15)),
        skill(1.0, 8, Reaches(0.75)),
    ],
    tires_from: 10,
};

const REDUX_COURT: CourtRules = CourtRules {
    size: DVec2::new(800.0, 600.0),
    ball_radius: 6.0,
    paddle_size: DVec2::new(10.0, 80.0),
    paddle_inset: 20.0,
    paddle_speed: 480.0,
    round_corners: true,
    serve: Serve::ToLoser(440.0),
    bounce: Bounce::Aimed,
};

const REDUX: Rules = Rules {
    court: Some(REDUX_COURT),
    win_score: 11,
    countdown: TICKS_PER_SECOND,
    rests_after_point: false,
    stakes: false,
    skills: [
        skill(0.75, 21, Reaches(1.3)),
        skill(0.9, 15, Reaches(1.17)),
        skill(1.0, 8, Reaches(1.09)),
    ],
    tires_from: 20,
};

const RUGBY: Rules = Rules {
    court: Some(CourtRules {
        bounce: Bounce::Spun,
        ..REDUX_COURT
    }),
    win_score: 50,
    stakes: true,
    skills: [
        skill(0.75, 21, Reaches(1.35)),
        skill(0.9, 15, Reaches(1.15)),
        skill(1.0, 4, Reaches(1.0)),
    ],
    ..REDUX
};

const SUPER: Rules = Rules {
    court: Some(CourtRules {
        size: DVec2::new(800.0, 600.0),
        ball_radius: 8.0,
        paddle_size: DVec2::new(12.0, 80.0),
        paddle_inset: 30.0,
        paddle_speed: 400.0,
        round_corners: false,
        serve: Serve::ToLoser(220.0),
        bounce: Bounce::Zoned {
            angles: [-60.0, -30.0, 5.0, 30.0, 60.0],
            speed_gain: 18.0,
        },
    }),
    win_score: 7,
    skills: [
        skill(0.5, 18, Units(20.0)),
        skill(0.8, 6, Units(5.0)),
        skill(1.0, 3, Units(2.0)),
    ],
    ..REDUX
};

const TS2068: Rules = Rules {
    court: None,
    win_score: 5,
    countdown: 2 * TICKS_PER_SECOND,
    rests_after_point: false,
    stakes: false,
    // A CPU that reached every ball would keep it in orbits that miss the other goal for ever.
    // One that starts late lets far balls go by, which changes the orbit.
    skills: [
        skill(1.0, 102, Reaches(4.0)),
        skill(1.0, 102, Reaches(1.6)),
        skill(1.0, 102, Reaches(1.1)),
    ],
    tires_from: 8,
};

impl Rules {
    pub const fn of(variant: Variant) -> &'static Self {
        match variant {
            Variant::Classic => &CLASSIC,
            Variant::Redux => &REDUX,
            Variant::Rugby => &RUGBY,
            Variant::Super => &SUPER,
            Variant::Ts2068 => &TS2068,
        }
    }
}

/// What a rally with stakes is worth after this many returns.
pub const fn multiplier(returns: u32) -> u32 {
    match returns {
        0..3 => 1,
        3..6 => 2,
        6..10 => 3,
        _ => 5,
    }
}
