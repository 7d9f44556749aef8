//! Version 3: one shape for any part of a profile, in storage and in an export. Version 2 is the
//! same without the daily run.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::damage::{Damage, List, list};
use super::parts::{StoredMatch, StoredResult, StoredTotals, read_stamp, version_of};
use crate::arcade::lenient::Lenient;
use crate::arcade::profile::{Archive, Id, MatchResult, Profile, SettingChange, Visit};
use crate::daily::Day;

pub const VERSION: u32 = 3;
/// The versions that [`read`] takes.
pub const READABLE: RangeInclusive<u32> = 2..=VERSION;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Document {
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub format: Option<&'static str>,
    #[serde(skip_deserializing)]
    version: u32,
    settings: Lenient<BTreeMap<String, Lenient<StoredSetting>>>,
    results: List<ResultRow>,
    archives: List<StoredArchive>,
    matches: List<StoredMatch>,
    /// Day, whether it was assisted, and score.
    bests: List<(Day, Lenient<bool>, Lenient<u32>)>,
    /// Day, time and time zone.
    visits: List<(Day, Lenient<u64>, Lenient<i32>)>,
}

impl Document {
    pub fn of(profile: &Profile) -> Self {
        let settings = profile.settings.iter().map(|(name, change)| {
            let stored = StoredSetting {
                value: change.value.clone(),
                stamp: change.stamp.into(),
            };
            (name.clone(), stored.into())
        });
        let daily = &profile.history.daily;
        Self {
            format: None,
            version: VERSION,
            settings: BTreeMap::from_iter(settings).into(),
            results: list(profile.history.results.iter().map(ResultRow::of)),
            archives: list(profile.history.archives.iter().map(StoredArchive::of)),
            matches: list(profile.matches.values().map(|saved| StoredMatch::of(saved))),
            bests: list(
                daily
                    .bests
                    .iter()
                    .map(|(&(day, assisted), &score)| (day, assisted.into(), score.into())),
            ),
            visits: list(
                daily
                    .visits
                    .iter()
                    .map(|(&day, visit)| (day, visit.time.into(), visit.zone.into())),
            ),
        }
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_else(|_| unreachable!("every key is text"))
    }
}

pub fn write(profile: &Profile) -> String {
    Document::of(profile).text()
}

pub fn read(document: &Value, damage: &mut Damage) -> Profile {
    let has_daily = version_of(document) == Some(VERSION);
    let document: Document = Lenient::read(document).0.unwrap_or_default();
    let settings = damage
        .check("settings", document.settings)
        .into_iter()
        .flatten();
    let settings = settings.filter_map(|(name, stored)| {
        let change = damage.read(|| name.clone(), stored, StoredSetting::read)?;
        Some((name, change))
    });
    let mut profile = Profile {
        settings: settings.collect(),
        ..Profile::default()
    };
    let history = &mut profile.history;
    history
        .results
        .extend(damage.read_list("results", document.results, ResultRow::read));
    history
        .archives
        .extend(damage.read_list("archives", document.archives, StoredArchive::read));
    if has_daily {
        let bests = damage.read_list("bests", document.bests, |(day, assisted, score), _| {
            Some(((day, assisted.0?), score.0?))
        });
        history.daily.bests.extend(bests);
        let visits = damage.read_list("visits", document.visits, |(day, time, zone), _| {
            Some((
                day,
                Visit {
                    time: time.0?,
                    zone: zone.0?,
                },
            ))
        });
        history.daily.visits.extend(visits);
    }
    profile.merge(&Profile::of_matches(damage.read_list(
        "matches",
        document.matches,
        StoredMatch::read,
    )));
    profile
}

#[derive(Serialize, Deserialize)]
struct StoredSetting {
    value: Value,
    #[serde(default)]
    stamp: Lenient<u64>,
}

impl StoredSetting {
    fn read(self, damage: &mut Damage) -> Option<SettingChange> {
        Some(SettingChange {
            value: self.value,
            stamp: read_stamp(self.stamp, damage),
        })
    }
}

/// Id, stamp, time, game, opponent, scored, conceded, rally and speed. Every result is kept, and
/// names for its parts would double the room that it takes.
#[derive(Serialize, Deserialize)]
struct ResultRow(
    Lenient<Id>,
    Lenient<u64>,
    Lenient<u64>,
    Lenient<String>,
    Lenient<String>,
    Lenient<u32>,
    Lenient<u32>,
    Lenient<u32>,
    Lenient<u32>,
);

impl ResultRow {
    fn of((id, result): (&Id, &MatchResult)) -> Self {
        let StoredResult {
            time,
            game,
            opponent,
            scored,
            conceded,
            rally,
            speed,
        } = StoredResult::of(result);
        Self(
            (*id).into(),
            result.stamp.into(),
            time,
            game,
            opponent,
            scored,
            conceded,
            rally,
            speed,
        )
    }

    fn read(self, damage: &mut Damage) -> Option<(Id, MatchResult)> {
        let Self(id, stamp, time, game, opponent, scored, conceded, rally, speed) = self;
        let result = StoredResult {
            time,
            game,
            opponent,
            scored,
            conceded,
            rally,
            speed,
        }
        .read(damage)?;
        Some((
            id.0?,
            MatchResult {
                stamp: read_stamp(stamp, damage),
                ..result
            },
        ))
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredArchive {
    totals: Lenient<StoredTotals>,
    following: List<Id>,
    folded: List<u64>,
}

impl StoredArchive {
    fn of(archive: &Archive) -> Self {
        Self {
            totals: StoredTotals::of(&archive.totals).into(),
            following: list(archive.following.iter().copied()),
            folded: list(archive.folded.iter().copied()),
        }
    }

    fn read(self, damage: &mut Damage) -> Option<Archive> {
        Some(Archive {
            totals: self.totals.0?.read(damage)?,
            following: damage.read_list("following", self.following, |id, _| Some(id)),
            folded: damage.read_list("folded", self.folded, |time, _| Some(time)),
        })
    }
}
