//! What a game's rules consist of. Each revision's numbers are in a file of their own.
//! Speeds are in units a second and angles in degrees.

pub mod revision_1;
pub mod revision_2;
pub mod revision_3;

use glam::DVec2;

use super::{Layout, Variant};

/// The rules of every game in one revision.
pub struct RuleSet {
    pub classic: Rules,
    pub redux: Rules,
    pub rugby: Rules,
    pub super_pong: Rules,
    pub ts2068: Rules,
    pub wall: Rules,
}

impl RuleSet {
    pub const fn of(&self, variant: Variant) -> &Rules {
        match variant {
            Variant::Classic => &self.classic,
            Variant::Redux => &self.redux,
            Variant::Rugby => &self.rugby,
            Variant::Super => &self.super_pong,
            Variant::Ts2068 => &self.ts2068,
            Variant::Wall => &self.wall,
        }
    }
}

/// Everything that tells one game from another.
pub struct Rules {
    pub field: Field,
    pub physics: Physics,
    pub win_score: u16,
    /// Ticks from a point to the next serve.
    pub countdown: u32,
    /// Whether each point starts afresh: held input is cleared, and a human gives every serve.
    pub rests_after_point: bool,
    /// A game with stakes has a time limit too.
    pub stakes: Option<Stakes>,
    /// Easy, medium and hard.
    pub skills: [Skill; 3],
    /// The return of a rally from which a CPU's aim worsens. It is sooner where the ball is slow.
    pub tires_from: u32,
    pub cpu: CpuRules,
}

impl Rules {
    /// The end wall of a game for one player.
    pub const fn end_wall(&self) -> Option<&EndWall> {
        match &self.field {
            Field::Court(court) => court.end_wall,
            Field::Grid(_) => None,
        }
    }
}

pub enum Field {
    Court(CourtRules),
    Grid(GridRules),
}

/// The parts of court physics that the collision lab varies. A match always has those of its rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Physics {
    /// Whether contacts are found along the ball's path, and not only where a tick leaves it.
    pub swept: bool,
    /// Whether a ball that overlaps a surface is moved out to it.
    pub corrected: bool,
    /// The angle of an aimed return from the paddle's very end, in degrees.
    pub max_angle: f64,
    /// The share of each half of the paddle, from its centre, that returns the ball level.
    pub dead_zone: f64,
}

/// What a rally is worth.
pub struct Stakes {
    /// From how many returns on it is worth how many points, in rising order.
    pub multipliers: &'static [(u32, u32)],
}

impl Stakes {
    pub fn multiplier(&self, returns: u32) -> u32 {
        let reached = self.multipliers.iter().rfind(|(from, _)| *from <= returns);
        reached.map_or(1, |&(_, points)| points)
    }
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
    pub limits: Limits,
    pub end_wall: Option<&'static EndWall>,
}

/// A wall in place of the right player. Its target is kept where that player's paddle would be, and
/// its score counts the misses, so the winning score is the number of balls.
pub struct EndWall {
    pub target_height: f64,
    pub return_points: u32,
    /// What a target is worth. Each one in a row adds one.
    pub target_points: u32,
    /// The most that chance turns a bounce by. Without it a paddle that stood still in the right
    /// place would return the ball for ever.
    pub wobble: f64,
}

/// Where a court stops following the ball exactly.
pub struct Limits {
    /// The most contacts that a tick resolves: at most [`MAX_CONTACTS`](super::MAX_CONTACTS).
    pub contacts: usize,
    /// With less room than this between a paddle and a wall, the ball slides. Bouncing would spend
    /// the tick's contacts without getting anywhere.
    pub pinch: f64,
    /// The fastest ball that can be loaded.
    pub speed: f64,
    /// A forecast gives up after this many walls.
    pub forecast_walls: usize,
}

pub struct GridRules {
    /// In cells.
    pub layout: Layout,
    /// The first and the last row of each goal mouth.
    pub goal_rows: (i32, i32),
    /// At normal speed.
    pub ticks_per_step: u32,
    /// Where a serve starts after Left has scored, and where any other does.
    pub serve_columns: [f64; 2],
    pub serve_rows: &'static [u8],
}

impl GridRules {
    pub fn is_wall(&self, column: i32, row: i32) -> bool {
        let (columns, rows) = (self.layout.size.x as i32, self.layout.size.y as i32);
        let in_goal_rows = (self.goal_rows.0..=self.goal_rows.1).contains(&row);
        row == 0 || row == rows - 1 || ((column == 0 || column == columns - 1) && !in_goal_rows)
    }
}

pub enum Serve {
    /// This velocity, mirrored on every other serve.
    Alternating(DVec2),
    /// Toward whoever lost the last point, at a random angle between the two.
    ToLoser { speed: f64, angles: (f64, f64) },
}

/// How a paddle's face returns the ball.
pub enum Bounce {
    /// Only `vx` changes sign.
    Mirror,
    /// The angle follows the distance from the paddle's centre.
    Aimed,
    /// Aimed, then turned by spin. Walls are affected too.
    Spun(SpinRules),
    /// One angle for each fifth of the paddle, and more speed each time.
    Zoned { angles: [f64; 5], speed_gain: f64 },
}

pub struct SpinRules {
    /// The spin that a paddle at full speed adds.
    pub from_movement: f64,
    /// The spin that a hit on the paddle's very end adds.
    pub from_offset: f64,
    /// Full spin is gone after this many seconds.
    pub seconds: f64,
    /// How far full spin turns a return.
    pub return_turn: f64,
    /// How far full spin turns a bounce off a wall.
    pub wall_turn: f64,
    /// The most that chance adds to either turn.
    pub wobble: f64,
    pub steepest: f64,
    /// Spin never flattens a wall bounce below this, so the ball does not crawl along the wall.
    pub flattest_off_wall: f64,
    /// The share of its speed that the ball gains from a paddle at full speed.
    pub boost: f64,
    /// The most that boosts multiply the serve speed by.
    pub most_boosted: f64,
}

/// What every CPU level has in common.
pub struct CpuRules {
    /// A CPU stops this close to where it is aiming.
    pub rest_within: f64,
    /// What each tiring return multiplies the aiming error by, so that every rally ends.
    pub error_growth: f64,
    pub most_growths: u32,
    /// The most that the error grows to, as a share of the field's height.
    pub largest_error: f64,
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
