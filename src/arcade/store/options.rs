//! The reader's options, as the settings store them.

use super::json::Json;
use crate::ui::{Command, Key, KeyMap, Options};

type Switch = (&'static str, fn(&mut Options) -> &mut bool);
type Percent = (&'static str, u8, fn(&mut Options) -> &mut u8);

const SWITCHES: [Switch; 4] = [
    ("manualServe", |options| &mut options.manual_serve),
    ("tapToStep", |options| &mut options.tap_to_step),
    ("turnByTurn", |options| &mut options.turn_by_turn),
    ("byEar", |options| &mut options.by_ear),
];

/// Each with its least value.
const PERCENTS: [Percent; 2] = [
    ("pace", *Options::PACES.start(), |options| &mut options.pace),
    ("byEarVolume", 0, |options| &mut options.volume),
];

const KEYS: &str = "keys";

/// In bytes: longer than any key's name, and too short to swell an export.
const LONGEST_KEY_NAME: usize = 40;

pub fn read(json: &Json, bad: &mut Vec<&'static str>) -> Options {
    let mut options = Options::default();
    let mut note = |key, taken: Option<()>| {
        if taken.is_none() && !json.get(key).is_missing() {
            bad.push(key);
        }
    };
    for (key, field) in SWITCHES {
        note(
            key,
            json.get(key).flag().map(|on| *field(&mut options) = on),
        );
    }
    for (key, least, field) in PERCENTS {
        let percent = json
            .get(key)
            .count()
            .filter(|percent| (least.into()..=100).contains(percent));
        note(
            key,
            percent.map(|percent| *field(&mut options) = percent as u8),
        );
    }
    note(
        KEYS,
        read_keys(&json.get(KEYS)).map(|keys| options.keys = keys),
    );
    options
}

fn read_keys(json: &Json) -> Option<KeyMap> {
    let key = |json: &Json| {
        let name = |part| {
            json.get(part)
                .text()
                .filter(|name| name.len() <= LONGEST_KEY_NAME)
        };
        Some(Key {
            code: name("code")?.into(),
            label: name("label")?.into(),
        })
    };
    let keys: Vec<_> = json.items()?.iter().filter_map(key).collect();
    KeyMap::new(keys.try_into().ok()?).ok()
}

pub fn entries(options: &Options) -> Vec<(&'static str, Json)> {
    let mut options = options.clone();
    let mut entries = Vec::new();
    for (key, field) in SWITCHES {
        entries.push((key, Json::of(*field(&mut options))));
    }
    for (key, _, field) in PERCENTS {
        entries.push((key, Json::of(*field(&mut options))));
    }
    let key = |command| {
        let Key { code, label } = options.keys.key(command);
        Json::object(&[("code", Json::of(&**code)), ("label", Json::of(&**label))])
    };
    entries.push((KEYS, Json::list(Command::ALL.into_iter().map(key))));
    entries
}
