//! A match's setup as replays and saved games hold it.

use serde::{Deserialize, Serialize};

use crate::engine;

/// `G` names the game. A saved game has its [`Header`](super::game::Header) there.
#[derive(Serialize, Deserialize)]
pub struct Setup<G = Variant> {
    pub variant: G,
    players: [Player; 2],
    win_score: WinScore,
    ball_speed: f64,
    paddle_size: f64,
    minutes: u8,
}

/// A new game goes at the end.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Variant {
    Classic,
    Redux,
    Rugby,
    Super,
    Ts2068,
    Wall,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Player {
    Human,
    Cpu(Level),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Level {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum WinScore {
    Standard,
    Points(u16),
    Endless,
}

impl<G> Setup<G> {
    /// `setup`, with its game named by `variant`.
    pub fn store(variant: G, setup: engine::Setup) -> Self {
        Self {
            variant,
            players: setup.players.map(|player| match player {
                engine::Player::Human => Player::Human,
                engine::Player::Cpu(engine::Level::Easy) => Player::Cpu(Level::Easy),
                engine::Player::Cpu(engine::Level::Medium) => Player::Cpu(Level::Medium),
                engine::Player::Cpu(engine::Level::Hard) => Player::Cpu(Level::Hard),
            }),
            win_score: match setup.win_score {
                engine::WinScore::Standard => WinScore::Standard,
                engine::WinScore::Points(points) => WinScore::Points(points),
                engine::WinScore::Endless => WinScore::Endless,
            },
            ball_speed: setup.ball_speed,
            paddle_size: setup.paddle_size,
            minutes: setup.minutes,
        }
    }

    /// These players and options, for the game `variant`.
    pub fn restore(&self, variant: Variant) -> engine::Setup {
        engine::Setup {
            variant: variant.into(),
            players: self.players.map(|player| match player {
                Player::Human => engine::Player::Human,
                Player::Cpu(Level::Easy) => engine::Player::Cpu(engine::Level::Easy),
                Player::Cpu(Level::Medium) => engine::Player::Cpu(engine::Level::Medium),
                Player::Cpu(Level::Hard) => engine::Player::Cpu(engine::Level::Hard),
            }),
            win_score: match self.win_score {
                WinScore::Standard => engine::WinScore::Standard,
                WinScore::Points(points) => engine::WinScore::Points(points),
                WinScore::Endless => engine::WinScore::Endless,
            },
            ball_speed: self.ball_speed,
            paddle_size: self.paddle_size,
            minutes: self.minutes,
        }
    }
}

impl From<engine::Variant> for Variant {
    fn from(variant: engine::Variant) -> Self {
        match variant {
            engine::Variant::Classic => Self::Classic,
            engine::Variant::Redux => Self::Redux,
            engine::Variant::Rugby => Self::Rugby,
            engine::Variant::Super => Self::Super,
            engine::Variant::Ts2068 => Self::Ts2068,
            engine::Variant::Wall => Self::Wall,
        }
    }
}

impl From<Variant> for engine::Variant {
    fn from(variant: Variant) -> Self {
        match variant {
            Variant::Classic => Self::Classic,
            Variant::Redux => Self::Redux,
            Variant::Rugby => Self::Rugby,
            Variant::Super => Self::Super,
            Variant::Ts2068 => Self::Ts2068,
            Variant::Wall => Self::Wall,
        }
    }
}
