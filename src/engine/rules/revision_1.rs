//! Revision 1 of the rules. Stored matches depend on every number here: never change one.

use glam::DVec2;

use super::AimError::{Reaches, Units};
use super::{
    Bounce, CourtRules, CpuRules, EndWall, Field, GridRules, Limits, Physics, RuleSet, Rules,
    Serve, SpinRules, Stakes, skill,
};
use crate::engine::{Layout, TICKS_PER_SECOND};

pub const RULES: RuleSet = RuleSet {
    classic: CLASSIC,
    redux: REDUX,
    rugby: RUGBY,
    super_pong: SUPER,
    ts2068: TS2068,
    wall: WALL,
};

const PHYSICS: Physics = Physics {
    swept: true,
    corrected: true,
    max_angle: 50.0,
    dead_zone: 0.05,
};

const LIMITS: Limits = Limits {
    contacts: 32,
    pinch: 1.0,
    // Super's trapped ball gains at most 35,000 a second, so it takes a year to get here.
    speed: 1e12,
    // Only a loaded ball is steep enough to meet more.
    forecast_walls: 256,
};

const CPU: CpuRules = CpuRules {
    rest_within: 3.0,
    error_growth: 1.2,
    // By then every level's error is the size of the field.
    most_growths: 30,
    largest_error: 0.5,
};

/// A flatter serve would need no move to return.
const SERVE_ANGLES: (f64, f64) = (10.0, 30.0);

const CLASSIC: Rules = Rules {
    field: Field::Court(CourtRules {
        size: DVec2::new(400.0, 240.0),
        ball_radius: 6.0,
        paddle_size: DVec2::new(10.0, 60.0),
        paddle_inset: 16.0,
        paddle_speed: 240.0,
        round_corners: false,
        serve: Serve::Alternating(DVec2::new(120.0, 80.0)),
        bounce: Bounce::Mirror,
        limits: LIMITS,
        end_wall: None,
    }),
    physics: PHYSICS,
    win_score: 5,
    countdown: TICKS_PER_SECOND,
    rests_after_point: true,
    stakes: None,
    skills: [
        // Any slower, and it could not cross the court to reach a serve.
        skill(0.75, 21, Reaches(1.8)),
        skill(0.85, 15, Reaches(1.15)),
        skill(1.0, 8, Reaches(0.75)),
    ],
    tires_from: 10,
    cpu: CPU,
};

const REDUX_COURT: CourtRules = CourtRules {
    size: DVec2::new(800.0, 600.0),
    ball_radius: 6.0,
    paddle_size: DVec2::new(10.0, 80.0),
    paddle_inset: 20.0,
    paddle_speed: 480.0,
    round_corners: true,
    serve: Serve::ToLoser {
        speed: 440.0,
        angles: SERVE_ANGLES,
    },
    bounce: Bounce::Aimed,
    limits: LIMITS,
    end_wall: None,
};

const REDUX: Rules = Rules {
    field: Field::Court(REDUX_COURT),
    physics: PHYSICS,
    win_score: 11,
    countdown: TICKS_PER_SECOND,
    rests_after_point: false,
    stakes: None,
    skills: [
        skill(0.75, 21, Reaches(1.3)),
        skill(0.9, 15, Reaches(1.17)),
        skill(1.0, 8, Reaches(1.09)),
    ],
    tires_from: 20,
    cpu: CPU,
};

const RUGBY: Rules = Rules {
    field: Field::Court(CourtRules {
        bounce: Bounce::Spun(SpinRules {
            from_movement: 0.5,
            from_offset: 0.2,
            seconds: 6.0,
            return_turn: 50.0,
            wall_turn: 15.0,
            wobble: 4.0,
            steepest: 70.0,
            flattest_off_wall: 5.0,
            boost: 0.15,
            most_boosted: 2.5,
        }),
        ..REDUX_COURT
    }),
    win_score: 50,
    stakes: Some(Stakes {
        multipliers: &[(3, 2), (6, 3), (10, 5)],
    }),
    skills: [
        skill(0.75, 21, Reaches(1.35)),
        skill(0.9, 15, Reaches(1.15)),
        skill(1.0, 4, Reaches(1.0)),
    ],
    ..REDUX
};

const ZONES: [f64; 5] = [-60.0, -30.0, 5.0, 30.0, 60.0];

const SUPER_COURT: CourtRules = CourtRules {
    size: DVec2::new(800.0, 600.0),
    ball_radius: 8.0,
    paddle_size: DVec2::new(12.0, 80.0),
    paddle_inset: 30.0,
    paddle_speed: 400.0,
    round_corners: false,
    serve: Serve::ToLoser {
        speed: 220.0,
        angles: SERVE_ANGLES,
    },
    bounce: Bounce::Zoned {
        angles: ZONES,
        speed_gain: 18.0,
    },
    limits: LIMITS,
    end_wall: None,
};

const SUPER: Rules = Rules {
    field: Field::Court(SUPER_COURT),
    win_score: 7,
    skills: [
        skill(0.5, 18, Units(20.0)),
        skill(0.8, 6, Units(5.0)),
        skill(1.0, 3, Units(2.0)),
    ],
    ..REDUX
};

const TS2068: Rules = Rules {
    field: Field::Grid(GridRules {
        layout: Layout {
            size: DVec2::new(32.0, 22.0),
            ball_radius: 0.5,
            paddle_size: DVec2::new(1.0, 2.0),
            paddle_x: [2.0, 29.0],
            paddle_range: (1.0, 19.0),
            cells: true,
            target_height: None,
        },
        goal_rows: (9, 13),
        ticks_per_step: 6,
        serve_columns: [1.0, 30.0],
        serve_rows: &[1, 2, 3, 4, 5, 6, 7, 8, 13, 14, 15, 16, 17, 18, 19, 20],
    }),
    physics: PHYSICS,
    win_score: 5,
    countdown: 2 * TICKS_PER_SECOND,
    rests_after_point: false,
    stakes: None,
    // A CPU that reached every ball would keep it in orbits that miss the other goal for ever.
    // One that starts late lets far balls go by, which changes the orbit.
    skills: [
        skill(1.0, 102, Reaches(4.0)),
        skill(1.0, 102, Reaches(1.6)),
        skill(1.0, 102, Reaches(1.1)),
    ],
    tires_from: 8,
    cpu: CPU,
};

const WALL: Rules = Rules {
    field: Field::Court(CourtRules {
        serve: Serve::ToLoser {
            speed: 360.0,
            // Any steeper, and a player would have no time to get there.
            angles: (10.0, 20.0),
        },
        bounce: Bounce::Zoned {
            angles: ZONES,
            speed_gain: 48.0,
        },
        end_wall: Some(&EndWall {
            target_height: 120.0,
            return_points: 1,
            target_points: 3,
            wobble: 3.0,
        }),
        ..SUPER_COURT
    }),
    win_score: 3,
    ..REDUX
};
