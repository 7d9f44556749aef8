//! A saved game, in versions 1 to 3. They differ only in their [`Header`].

use serde::{Deserialize, Serialize};

use super::setup::{Setup, Variant};
use crate::engine;

/// The first value of a saved game. Version 1 has the bare game here, and is always revision 1.
/// Later versions are further variants, because a format such as postcard cannot tell that a field
/// is missing.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Header {
    Classic,
    Redux,
    Rugby,
    Super,
    Ts2068,
    V2 {
        revision: u32,
        game: Variant,
    },
    /// Written only for a game that has a target.
    V3 {
        revision: u32,
        game: Variant,
        targets: u32,
        targets_in_a_row: u32,
    },
}

impl Header {
    pub fn revision_and_game(self) -> (u32, Variant) {
        match self {
            Self::Classic => (1, Variant::Classic),
            Self::Redux => (1, Variant::Redux),
            Self::Rugby => (1, Variant::Rugby),
            Self::Super => (1, Variant::Super),
            Self::Ts2068 => (1, Variant::Ts2068),
            Self::V2 { revision, game } | Self::V3 { revision, game, .. } => (revision, game),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Game {
    pub setup: Setup<Header>,
    pub seed: u64,
    pub phase: Phase,
    pub paused: bool,
    pub score: Score,
    #[serde(rename = "service")]
    pub serve_state: ServeState,
    pub countdown: Option<u32>,
    pub returns: u32,
    pub tally: Tally,
    pub bodies: Bodies,
    pub cpus: [Cpu; 2],
    #[serde(rename = "cpu_dice")]
    pub cpu_random: Random,
}

#[derive(Serialize, Deserialize)]
pub enum Phase {
    Waiting,
    Rally,
    Finished,
}

#[derive(Serialize, Deserialize)]
pub enum Side {
    Left,
    Right,
}

#[derive(Serialize, Deserialize)]
pub struct Score {
    pub left: u32,
    pub right: u32,
}

#[derive(Serialize, Deserialize)]
pub struct ServeState {
    pub serves: u32,
    pub last_scorer: Option<Side>,
}

#[derive(Serialize, Deserialize)]
pub struct Tally {
    pub longest_rally: u32,
    pub fastest_ball: f64,
    pub returns: u32,
    pub rally_ticks: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Bodies {
    pub ball: Ball,
    pub speed: f64,
    pub paddles: [f64; 2],
    #[serde(rename = "dice")]
    pub random: Random,
    pub stepper: Stepper,
}

#[derive(Serialize, Deserialize)]
pub struct Ball {
    pub x: f64,
    pub y: f64,
    pub vx: f64,
    pub vy: f64,
    pub spin: f64,
}

/// A PCG32 generator.
#[derive(Serialize, Deserialize)]
pub struct Random {
    pub state: u64,
    pub increment: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Stepper {
    pub progress: u32,
    pub held: [i8; 2],
    pub tapped: [i8; 2],
}

#[derive(Serialize, Deserialize)]
pub struct Cpu {
    pub watched: u32,
    pub error: Option<f64>,
    pub arrival: Option<f64>,
}

impl From<engine::Phase> for Phase {
    fn from(phase: engine::Phase) -> Self {
        match phase {
            engine::Phase::Waiting => Self::Waiting,
            engine::Phase::Rally => Self::Rally,
            engine::Phase::Finished => Self::Finished,
        }
    }
}

impl From<Phase> for engine::Phase {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::Waiting => Self::Waiting,
            Phase::Rally => Self::Rally,
            Phase::Finished => Self::Finished,
        }
    }
}

impl From<engine::Side> for Side {
    fn from(side: engine::Side) -> Self {
        match side {
            engine::Side::Left => Self::Left,
            engine::Side::Right => Self::Right,
        }
    }
}

impl From<Side> for engine::Side {
    fn from(side: Side) -> Self {
        match side {
            Side::Left => Self::Left,
            Side::Right => Self::Right,
        }
    }
}
