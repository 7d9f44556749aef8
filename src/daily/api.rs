//! The JSON that the arcade and `pong-server` exchange. `docs/server.md` has the requests.

use serde::{Deserialize, Serialize};

use super::Day;

/// A run for the leaderboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Post {
    pub day: Day,
    /// As [`Replay::to_fragment`](crate::engine::Replay::to_fragment) gives it.
    pub replay: String,
    /// It was played at a slower pace, or in turns.
    #[serde(default)]
    pub assisted: bool,
}

/// The answer to a [`Post`], once it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    pub name: String,
    pub score: u32,
    /// Which of the day's two boards it belongs to.
    pub assisted: bool,
    /// The player's best score on that board, and its rank.
    pub best: u32,
    pub rank: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// How many are on the whole board.
    pub players: u32,
    /// The top 50, and then any of the player's own row and its neighbours that are not among them.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// Equal scores share a rank.
    pub rank: u32,
    pub name: String,
    pub score: u32,
    pub day: Day,
    /// The id by which to fetch the run.
    pub run: String,
    /// It is the asking player's.
    pub own: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunReplay {
    pub replay: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Name {
    pub name: String,
}

/// What devices share. The server does not read `data`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Synced {
    /// Counts writes. In a write it is the version being replaced, or 0 for the first.
    pub version: u32,
    pub data: String,
}

/// The body of every answer that is not a success.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    /// A fixed word for programs.
    pub cause: String,
    /// A sentence for the player.
    pub message: String,
}
