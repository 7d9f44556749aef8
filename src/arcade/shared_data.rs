//! What synced devices keep on the server, and how two copies of it merge.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::formats::{ImportError, read_export, version_of, write_export};
use super::profile::{Profile, SavedMatch};
use super::records::{Discarded, PlayerKey, Records};

const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SharedData {
    pub profile: Profile,
    pub players: Vec<PlayerKey>,
    pub discarded: Vec<Discarded>,
}

#[derive(Serialize, Deserialize)]
struct Document {
    version: u32,
    export: String,
    players: Vec<PlayerKey>,
    discarded: Vec<Discarded>,
}

impl SharedData {
    /// A device's part. What it played last is its own affair.
    pub fn of(profile: &Profile, records: &Records) -> Self {
        let mut profile = profile.clone();
        profile.settings.remove("lastChoice");
        Self {
            profile,
            players: records.all(),
            discarded: records.all(),
        }
    }

    /// As import merges, less the matches that either has discarded.
    pub fn merge(&mut self, other: &Self) {
        self.profile.merge(&other.profile);
        for player in &other.players {
            if !self.players.contains(player) {
                self.players.push(*player);
            }
        }
        for discarded in &other.discarded {
            if !covers(&self.discarded, discarded) {
                self.discarded.push(*discarded);
            }
        }
        self.profile
            .matches
            .retain(|_, saved| !covers(&self.discarded, &discarding(saved)));
    }

    pub fn has_discarded(&self, saved: &SavedMatch) -> bool {
        covers(&self.discarded, &discarding(saved))
    }

    pub fn text(&self) -> String {
        serde_json::json!(Document {
            version: VERSION,
            export: write_export(&self.profile),
            players: self.players.clone(),
            discarded: self.discarded.clone(),
        })
        .to_string()
    }

    pub fn read(text: &str) -> Result<Self, ImportError> {
        let json: Value = text.parse().map_err(|_| ImportError::CutShort)?;
        if version_of(&json) > Some(VERSION) {
            return Err(ImportError::NewerVersion);
        }
        let document = Document::deserialize(&json).map_err(|_| ImportError::NotAnExport)?;
        Ok(Self {
            profile: read_export(&document.export)?,
            players: document.players,
            discarded: document.discarded,
        })
    }
}

pub fn discarding(saved: &SavedMatch) -> Discarded {
    Discarded {
        id: saved.id(),
        ticks: saved.game.tally().rally_ticks,
    }
}

fn covers(known: &[Discarded], other: &Discarded) -> bool {
    known
        .iter()
        .any(|known| known.id == other.id && known.ticks >= other.ticks)
}
