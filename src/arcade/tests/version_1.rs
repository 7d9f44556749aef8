//! Histories as version 1 stored and exported them.

use serde_json::{Map, Value, json};

use super::device::Device;
use crate::arcade::formats::version_1::read_result;
use crate::arcade::profile::{MatchResult, Totals};

/// Every result of one device, oldest first.
#[derive(Clone, Debug)]
pub struct Version1History(pub Vec<Value>);

impl Version1History {
    /// Results that vary with `device`, at times that no other device has.
    pub fn new(device: u64, count: u64) -> Self {
        let result = |index: u64| {
            let noise = (index + 1000 * device).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
            let (game, opponent) = (
                ["redux", "rugby"][noise as usize % 2],
                ["easy", "hard"][noise as usize / 2 % 2],
            );
            json!({
                "version": 1, "time": 1_700_000_000_000 + index * 1000 + device, "game": game, "opponent": opponent,
                "scored": noise / 4 % 40 * 2, "conceded": 41, "rally": noise / 160 % 90, "speed": 300 + noise % 500,
            })
        };
        Self((0..count).map(result).collect())
    }

    pub fn totals(&self) -> Totals {
        totals_of(&self.0)
    }

    /// Whenever there were 60 results, the oldest 30 were added into the totals.
    pub fn folded(&self) -> usize {
        self.0.len().saturating_sub(30) / 30 * 30
    }

    pub fn export(&self) -> String {
        let (totals, results) = (self.totals_document(), &self.0[self.folded()..]);
        json!({ "format": "yew-pong", "version": 1, "settings": {}, "totals": totals, "results": results, "matches": [] })
            .to_string()
    }

    pub fn device(&self) -> Device {
        let name = |result: &Value| format!("result.{}-000000", result["time"]);
        let (folded, recent) = self.0.split_at(self.folded());
        let mut stored: Map<_, _> = recent
            .iter()
            .map(|result| (format!("pong.{}", name(result)), result.clone()))
            .collect();
        if !folded.is_empty() {
            let mut totals = self.totals_document();
            totals["folded"] = folded[folded.len() - 30..].iter().map(name).collect();
            stored.insert("pong.totals".into(), totals);
        }
        Device::storing(&stored.into())
    }

    fn totals_document(&self) -> Value {
        let totals = totals_of(&self.0[..self.folded()]);
        let records = totals.records.iter().map(|(fixture, record)| {
            json!({
                "game": fixture.variant.name(), "opponent": fixture.opponent.name(), "wins": record.wins,
                "losses": record.losses, "streak": record.streak, "bestStreak": record.best_streak,
                "rally": record.rally, "speed": record.speed,
            })
        });
        let original =
            |best: &MatchResult| self.0.iter().find(|result| result["time"] == best.time);
        json!({ "version": 1, "records": Vec::from_iter(records), "rugby": Vec::from_iter(totals.rugby.iter().map(original)) })
    }
}

fn totals_of(results: &[Value]) -> Totals {
    let mut totals = Totals::default();
    results
        .iter()
        .for_each(|result| totals.add(&read_result(result).unwrap()));
    totals
}
