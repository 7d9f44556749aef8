//! Version 1, which is only read. In storage it has a document for the settings, one for the
//! totals, and one for each recent result and unfinished match.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::damage::{Damage, List};
use super::parts::{StoredMatch, StoredResult, StoredTotals};
use crate::arcade::lenient::Lenient;
use crate::arcade::profile::{Archive, History, Id, MatchResult, Profile, SettingChange, Totals};

const DEFAULT_SETTINGS: &str = r##"{
    "winScore": "standard", "ballSpeed": 100, "paddleSize": 100, "rugbyTarget": 50, "rugbyMinutes": 3,
    "paddleStyle": "classic", "leftColour": "#4cc9ff", "rightColour": "#ff7ab8", "ballStyle": "classic",
    "trail": false, "trailLength": 6, "flash": false, "particles": false, "volume": 50, "muted": false,
    "manualServe": false, "tapToStep": false, "turnByTurn": false, "byEar": false, "pace": 100, "byEarVolume": 60,
    "keys": [
        { "code": "KeyW", "label": "W" }, { "code": "KeyS", "label": "S" },
        { "code": "ArrowUp", "label": "↑" }, { "code": "ArrowDown", "label": "↓" },
        { "code": "KeyP", "label": "P" }, { "code": "KeyB", "label": "B" }
    ]
}"##;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Export {
    settings: Lenient<Map<String, Value>>,
    totals: Lenient<StoredTotals>,
    results: List<StoredResult>,
    matches: List<StoredMatch>,
}

pub(super) fn read_export(file: &Value, damage: &mut Damage) -> Profile {
    let file: Export = Lenient::read(file).0.unwrap_or_default();
    let mut settings = damage.check("settings", file.settings).unwrap_or_default();
    // A file lists every setting. Those still at their defaults were no choice of the player's.
    let defaults: Value = DEFAULT_SETTINGS.parse().unwrap_or_default();
    settings.retain(|name, value| defaults.get(name) != Some(value));
    let totals = damage.read(|| "totals".into(), file.totals, StoredTotals::read);
    let results = damage.read_list("results", file.results, StoredResult::read);
    let mut profile =
        Profile::of_matches(damage.read_list("matches", file.matches, StoredMatch::read));
    profile.settings = changes(settings);
    profile.history = history(totals.unwrap_or_default(), results, Vec::new());
    profile
}

pub fn read_settings(document: &Value) -> Option<Profile> {
    Some(Profile {
        settings: changes(document.as_object()?.clone()),
        ..Profile::default()
    })
}

pub fn read_match(document: &Value) -> Option<Profile> {
    let saved = Lenient::<StoredMatch>::read(document)
        .0?
        .read(&mut Damage::default())?;
    Some(Profile::of_matches([saved]))
}

pub fn read_result(document: &Value) -> Option<MatchResult> {
    Lenient::<StoredResult>::read(document)
        .0?
        .read(&mut Damage::default())
}

/// The totals, if there are any, and the results by their names, which sort by time.
pub fn read_history(totals: Option<&Value>, mut results: BTreeMap<String, MatchResult>) -> Profile {
    // The totals name the results last added into them, which may not have been removed yet.
    let folded = totals.and_then(|totals| totals.get("folded")?.as_array());
    let folded: Vec<_> = folded
        .into_iter()
        .flatten()
        .filter_map(Value::as_str)
        .collect();
    results.retain(|name, _| !folded.contains(&name.as_str()));
    let time_in = |name: &&str| {
        name.strip_prefix("result.")?
            .split('-')
            .next()?
            .parse()
            .ok()
    };

    let read = |totals| {
        Lenient::<StoredTotals>::read(totals)
            .0?
            .read(&mut Damage::default())
    };
    Profile {
        history: history(
            totals.and_then(read).unwrap_or_default(),
            results.into_values().collect(),
            folded.iter().filter_map(time_in).collect(),
        ),
        ..Profile::default()
    }
}

/// Any change made since is later than these.
fn changes(settings: Map<String, Value>) -> BTreeMap<String, SettingChange> {
    settings
        .into_iter()
        .filter(|(name, _)| name != "version")
        .map(|(name, value)| (name, SettingChange { value, stamp: 0 }))
        .collect()
}

/// A version 1 result has no name, so it is known by all that it holds.
fn history(totals: Totals, results: Vec<MatchResult>, folded: Vec<u64>) -> History {
    let mut history = History::default();
    let mut archive = Archive {
        totals,
        following: Vec::new(),
        folded,
    };
    let (mut copies, mut next_stamp) = (BTreeMap::new(), 0);
    for result in results {
        let MatchResult {
            time,
            fixture,
            scored,
            conceded,
            rally,
            speed,
            ..
        } = result;
        let (game, opponent) = (fixture.variant.name(), fixture.opponent.name());
        let copy = copies
            .entry(result)
            .and_modify(|copy| *copy += 1)
            .or_insert(0);
        let id = Id::of(&format!(
            "{time} {game} {opponent} {scored} {conceded} {rally} {speed} {copy}"
        ));
        let stamp = time.max(next_stamp);
        next_stamp = stamp + 1;
        history.results.insert(id, MatchResult { stamp, ..result });
        archive.following.push(id);
    }
    if archive != Archive::default() {
        history.archives.insert(archive);
    }
    history
}
