//! Each kind of record. `docs/arcade.md` lists them.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::arcade::profile::Id;
use crate::daily::Day;
use crate::online::Token;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnfinishedRun {
    pub day: Day,
    pub recording: String,
    pub assisted: bool,
    /// It was begun on its day.
    pub current: bool,
    pub saved: u64,
}

impl Record for UnfinishedRun {
    const KIND: &str = "run";

    fn id(&self) -> String {
        self.day.to_string()
    }
}

/// A finished run, kept so that it can still be posted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestRun {
    pub day: Day,
    pub assisted: bool,
    pub score: u32,
    pub replay: String,
}

impl Record for BestRun {
    const KIND: &str = "best";

    fn id(&self) -> String {
        format!("{}.{}", self.day, self.assisted)
    }
}

/// A run that the player has asked to post, until the server has answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PendingPost {
    pub run: BestRun,
}

impl Record for PendingPost {
    const KIND: &str = "post";

    fn id(&self) -> String {
        Id::of(&self.run.replay).to_string()
    }
}

/// Who the player is on the leaderboard. Synced devices use the oldest of their keys.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerKey {
    pub made: u64,
    pub key: Token,
}

impl Record for PlayerKey {
    const KIND: &str = "player";

    fn id(&self) -> String {
        format!("{:020}.{}", self.made, Id::of(&self.key.to_string()))
    }
}

/// Sync is on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SyncKey {
    pub key: Token,
}

impl Record for SyncKey {
    const KIND: &str = "sync";
}

/// A match that sync must not bring back, unless it has been played further.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Discarded {
    pub id: Id,
    pub ticks: u32,
}

impl Record for Discarded {
    const KIND: &str = "discarded";

    fn id(&self) -> String {
        self.id.to_string()
    }
}

/// The player wants no reminder to sync or export.
#[derive(Serialize, Deserialize)]
pub struct OfferDeclined {}

impl Record for OfferDeclined {
    const KIND: &str = "declined";
}
