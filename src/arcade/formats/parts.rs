//! The shapes that every version has: a result, totals and an unfinished match.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::damage::{Damage, List, list};
use crate::arcade::lenient::Lenient;
use crate::arcade::profile::{Fixture, MatchResult, Opponent, Record, SavedMatch, Totals};
use crate::engine::{CodeError, Game, Recorder, Variant};

/// The latest moment that a `Date` can hold, in milliseconds.
const END_OF_TIME: u64 = 8_640_000_000_000_000;

pub fn version_of(document: &Value) -> Option<u32> {
    Lenient::read(document.get("version")?).0
}

fn read_fixture(game: Lenient<String>, opponent: Lenient<String>) -> Option<Fixture> {
    let [game, opponent] = [game.0?, opponent.0?].map(|name| name.trim().to_ascii_lowercase());
    Some(Fixture {
        variant: Variant::from_name(&game).filter(|game| !game.is_solo())?,
        opponent: Opponent::ALL
            .into_iter()
            .find(|known| known.name() == opponent)?,
    })
}

/// A time, or 0 if it is bad.
fn read_time(time: Lenient<u64>, damage: &mut Damage) -> u64 {
    let time = Lenient(time.0.filter(|time| *time <= END_OF_TIME));
    damage.check("time", time).unwrap_or(0)
}

/// A stamp, or 0 if it is bad. Stamps run ahead of times, and need room to go on rising.
pub fn read_stamp(stamp: Lenient<u64>, damage: &mut Damage) -> u64 {
    let stamp = Lenient(stamp.0.filter(|stamp| *stamp <= 2 * END_OF_TIME));
    damage.check("stamp", stamp).unwrap_or(0)
}

/// A figure, or 0 if it is bad.
fn read_figure(figure: Lenient<u32>, damage: &mut Damage) -> u32 {
    damage.check("figure", figure).unwrap_or(0)
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredResult {
    pub time: Lenient<u64>,
    pub game: Lenient<String>,
    pub opponent: Lenient<String>,
    pub scored: Lenient<u32>,
    pub conceded: Lenient<u32>,
    pub rally: Lenient<u32>,
    pub speed: Lenient<u32>,
}

impl StoredResult {
    pub fn of(result: &MatchResult) -> Self {
        Self {
            time: result.time.into(),
            game: result.fixture.variant.name().to_owned().into(),
            opponent: result.fixture.opponent.name().to_owned().into(),
            scored: result.scored.into(),
            conceded: result.conceded.into(),
            rally: result.rally.into(),
            speed: result.speed.into(),
        }
    }

    pub fn read(self, damage: &mut Damage) -> Option<MatchResult> {
        let time = read_time(self.time, damage);
        Some(MatchResult {
            stamp: time,
            time,
            fixture: read_fixture(self.game, self.opponent)?,
            scored: self.scored.0?,
            conceded: self.conceded.0?,
            rally: read_figure(self.rally, damage),
            speed: read_figure(self.speed, damage),
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct StoredRecord {
    game: Lenient<String>,
    opponent: Lenient<String>,
    wins: Lenient<u32>,
    losses: Lenient<u32>,
    streak: Lenient<u32>,
    best_streak: Lenient<u32>,
    rally: Lenient<u32>,
    speed: Lenient<u32>,
}

impl StoredRecord {
    fn of((fixture, record): (&Fixture, &Record)) -> Self {
        Self {
            game: fixture.variant.name().to_owned().into(),
            opponent: fixture.opponent.name().to_owned().into(),
            wins: record.wins.into(),
            losses: record.losses.into(),
            streak: record.streak.into(),
            best_streak: record.best_streak.into(),
            rally: record.rally.into(),
            speed: record.speed.into(),
        }
    }

    fn read(self, damage: &mut Damage) -> Option<(Fixture, Record)> {
        let record = Record {
            wins: read_figure(self.wins, damage),
            losses: read_figure(self.losses, damage),
            streak: read_figure(self.streak, damage),
            best_streak: read_figure(self.best_streak, damage),
            rally: read_figure(self.rally, damage),
            speed: read_figure(self.speed, damage),
        };
        Some((read_fixture(self.game, self.opponent)?, record))
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredTotals {
    records: List<StoredRecord>,
    rugby: List<StoredResult>,
}

impl StoredTotals {
    pub fn of(totals: &Totals) -> Self {
        Self {
            records: list(totals.records.iter().map(StoredRecord::of)),
            rugby: list(totals.rugby.iter().map(StoredResult::of)),
        }
    }

    pub fn read(self, damage: &mut Damage) -> Option<Totals> {
        let mut totals = Totals::default();
        totals
            .records
            .extend(damage.read_list("records", self.records, StoredRecord::read));
        for result in damage.read_list("rugby", self.rugby, StoredResult::read) {
            totals.rank(&result);
        }
        Some(totals)
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredMatch {
    /// Version 1 has none.
    stamp: Lenient<u64>,
    game: Lenient<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    recording: Option<Lenient<String>>,
}

impl StoredMatch {
    pub fn of(saved: &SavedMatch) -> Self {
        Self {
            stamp: saved.stamp.into(),
            game: saved.game.to_code().into(),
            recording: saved
                .recording
                .as_deref()
                .map(|text| text.to_owned().into()),
        }
    }

    /// Either of the game and its recording is enough to go on.
    pub fn read(self, damage: &mut Damage) -> Option<SavedMatch> {
        let recording = self.recording.and_then(|text| {
            let read = |text: String| Some((Recorder::try_from(text.clone()).ok()?, text));
            damage.check("recording", Lenient(text.0.and_then(read)))
        });
        let game = self.game.0.map(|code| Game::from_code(code.trim()));
        damage.newer |= game == Some(Err(CodeError::NewerVersion));
        let game = game.and_then(Result::ok);
        let replayed = || recording.as_ref().map(|(recorder, _)| recorder.game());
        let game = damage.check("game", Lenient(game)).or_else(replayed)?;
        let stamp = read_stamp(self.stamp, &mut Damage::default());
        SavedMatch::new(game, recording.map(|(_, text)| text.into()), stamp)
    }
}
