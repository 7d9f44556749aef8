//! One bad value costs only itself, and what cannot be read is kept.

use serde_json::{Value, json};

use super::device::Device;
use super::samples::sample;
use super::tab::Tab;
use crate::arcade::formats::read_export;
use crate::arcade::profile::{Settings, Target};
use crate::arcade::state::{Action, Notice};

#[test]
fn a_bad_setting_takes_its_default_and_the_rest_are_used_and_exported() {
    let settings = json!({
        "version": 1, "winScore": 7, "ballSpeed": 9000, "rugbyMinutes": 4, "leftColour": "red;x:y", "keys": 3,
        "muted": true, "later": 1,
    });
    let device = Device::storing(&json!({ "pong.settings": settings }));
    let mut tab = Tab::open(&device, "lab");
    let mut expected = Settings::default();
    (expected.win_score, expected.muted) = (Target::Points(7), true);
    assert_eq!(*tab.state().settings, expected);
    assert_eq!(
        Settings::with_changes(&read_export(&tab.export()).unwrap().settings),
        expected
    );

    tab.dispatch(Action::change_settings(|settings| settings.muted = false));
    assert_eq!(device.profile().settings["later"].value, 1);
}

/// The path of every number, text and switch.
fn leaves(value: &Value, path: String) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(members) => members
            .iter()
            .map(|(name, member)| (name.replace('/', "~1"), member))
            .collect(),
        Value::Array(items) => items
            .iter()
            .zip(0..)
            .map(|(item, index)| (format!("{index}"), item))
            .collect(),
        _ => return vec![path],
    };
    children
        .into_iter()
        .flat_map(|(name, child)| leaves(child, format!("{path}/{name}")))
        .collect()
}

#[test]
fn any_one_bad_value_costs_at_most_the_item_that_holds_it() {
    let items = |tab: &Tab| {
        let state = tab.state();
        let changed = state.settings.differences(&Settings::default()).len();
        let archived = state
            .profile
            .history
            .archives
            .iter()
            .map(|archive| archive.totals.records.len());
        changed
            + state.profile.history.results.len()
            + state.profile.matches.len()
            + archived.sum::<usize>()
    };
    for name in ["storage-1.json", "storage-2.json"] {
        let stored: Value = sample(name).parse().unwrap();
        let whole = items(&Tab::open(&Device::storing(&stored), "lab"));
        for path in leaves(&stored, String::new())
            .iter()
            .filter(|path| !path.ends_with("/version"))
        {
            for bad in [json!(null), json!(-1.5), json!({ "bad": [] })] {
                let mut damaged = stored.clone();
                *damaged.pointer_mut(path).unwrap() = bad;
                let left = items(&Tab::open(&Device::storing(&damaged), "lab"));
                assert!(left + 1 >= whole, "{name}: {path} leaves {left} of {whole}");
            }
        }
    }
}

#[test]
fn unreadable_or_newer_documents_are_never_changed() {
    for foreign in [r#"{"version":1,"winSc"#, r#"{"version":4,"winScore":21}"#] {
        let keys = [
            "pong.settings",
            "pong.totals",
            "pong.result.1-1",
            "pong.match.classic/2p",
            "pong.data.1",
        ];
        let device = Device::storing(&keys.into_iter().map(|key| (key, foreign)).collect());
        let mut tab = Tab::open(&device, "classic/2p");
        assert_eq!(tab.state().notice, Some(Notice::Damaged));
        tab.play_matches(1, false);
        assert_eq!(device.profile().history.totals().matches(), 1);
        tab.dispatch(Action::ClearStats);
        assert!(keys.iter().all(|key| device.snapshot()[*key] == foreign));
    }
}

#[test]
fn what_version_1_stored_beside_something_unreadable_is_read() {
    let stored =
        json!({ "pong.settings": "damaged", "pong.settings~": { "version": 1, "muted": true } });
    assert!(
        Tab::open(&Device::storing(&stored), "lab")
            .state()
            .settings
            .muted
    );
}

#[test]
fn a_damaged_document_is_copied_before_it_is_written_again() {
    let stored = sample("storage-2.json").replace("\"rugby\",", "\"golf\",");
    let device = Device::storing(&stored.parse().unwrap());
    let mut tab = Tab::open(&device, "lab");
    assert_eq!(tab.state().notice, Some(Notice::Damaged));
    tab.dispatch(Action::change_settings(|settings| settings.volume = 80));
    assert!(
        device
            .snapshot()
            .iter()
            .any(|(key, text)| key.starts_with("pong.unreadable.") && text.contains("golf"))
    );
    assert_eq!(Tab::open(&device, "lab").totals().matches(), 42);
}
