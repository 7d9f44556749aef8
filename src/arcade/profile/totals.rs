//! What results add up to.

use std::collections::BTreeMap;

use super::result::{Fixture, MatchResult};
use crate::engine::Variant;

/// How many Rugby scores the table holds.
const BEST_RUGBY: usize = 10;

/// A run of matches of one fixture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
    /// Wins since the last loss.
    pub streak: u32,
    pub best_streak: u32,
    pub rally: u32,
    pub speed: u32,
}

impl Record {
    fn of(result: &MatchResult) -> Self {
        let wins = result.won().into();
        Self {
            wins,
            losses: 1 - wins,
            streak: wins,
            best_streak: wins,
            rally: result.rally,
            speed: result.speed,
        }
    }

    fn append(&mut self, later: Self) {
        let unbroken = if later.losses == 0 { self.streak } else { 0 };
        self.streak = unbroken.saturating_add(later.streak);
        self.best_streak = self.best_streak.max(later.best_streak).max(self.streak);
        self.wins = self.wins.saturating_add(later.wins);
        self.losses = self.losses.saturating_add(later.losses);
        self.rally = self.rally.max(later.rally);
        self.speed = self.speed.max(later.speed);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Totals {
    pub records: BTreeMap<Fixture, Record>,
    /// The best scores, highest first.
    pub rugby: Vec<MatchResult>,
}

impl Totals {
    pub fn matches(&self) -> u32 {
        let counts = self
            .records
            .values()
            .flat_map(|record| [record.wins, record.losses]);
        counts.fold(0, u32::saturating_add)
    }

    /// Whether no figure is lower than `other`'s.
    pub fn could_include(&self, other: &Self) -> bool {
        let figures = |record: &Record| {
            [
                record.wins,
                record.losses,
                record.best_streak,
                record.rally,
                record.speed,
            ]
        };
        other.records.iter().all(|(fixture, theirs)| {
            let own = self.records.get(fixture).map(figures).unwrap_or_default();
            own.into_iter()
                .zip(figures(theirs))
                .all(|(own, theirs)| own >= theirs)
        })
    }

    pub fn add(&mut self, result: &MatchResult) {
        self.records
            .entry(result.fixture)
            .or_default()
            .append(Record::of(result));
        self.rank(result);
    }

    /// Adds the totals of matches that were played after these.
    pub fn append(&mut self, later: &Self) {
        for (fixture, record) in &later.records {
            self.records.entry(*fixture).or_default().append(*record);
        }
        later.rugby.iter().for_each(|result| self.rank(result));
    }

    /// Gives a Rugby result its place in the table, if it earns one.
    pub fn rank(&mut self, result: &MatchResult) {
        let score = result.best_score();
        if result.fixture.variant == Variant::Rugby && score > 0 {
            let place = self
                .rugby
                .partition_point(|best| best.best_score() >= score);
            self.rugby.insert(place, *result);
            self.rugby.truncate(BEST_RUGBY);
        }
    }
}
