//! What an import asks, and that it is all or nothing.

use serde_json::{Value, json};

use super::device::Device;
use super::samples::sample;
use super::tab::Tab;
use super::version_1::Version1History;
use crate::arcade::formats::{ImportError, read_export};
use crate::arcade::profile::Target;
use crate::arcade::state::{Action, DataReply};

#[test]
fn another_devices_results_are_added_to_those_here() {
    let mut tab = Tab::open(&Version1History::new(0, 40).device(), "lab");
    let reply = tab.import(&Version1History::new(1, 3).export());
    assert_eq!(reply, DataReply::Imported { total: 43, new: 3 });
}

#[test]
fn changed_settings_are_replaced_only_if_the_player_agrees() {
    let replace = |replace_settings| Action::AnswerImport { replace_settings };
    for (answer, results, score, volume) in [
        (Action::DismissReply, 0, 21, 50),
        (replace(false), 45, 21, 50),
        (replace(true), 45, 7, 30),
    ] {
        let device = Device::new();
        let mut tab = Tab::open(&device, "");
        tab.dispatch(Action::change_settings(|settings| {
            (settings.win_score, settings.ball_speed) = (Target::Points(21), 130)
        }));
        let before = device.snapshot();
        let reply = tab.import(&sample("export-1.json"));
        assert!(matches!(reply, DataReply::AskAboutSettings(_)));
        assert_eq!(device.snapshot(), before);
        tab.dispatch(answer);
        let reopened = Tab::open(&device, "");
        let settings = &reopened.state().settings;
        assert_eq!(
            (
                reopened.totals().matches(),
                settings.win_score,
                settings.volume
            ),
            (results, Target::Points(score), volume)
        );
        // The file's player never changed this one.
        assert_eq!(settings.ball_speed, 130);
    }
}

#[test]
fn results_outlive_a_tab_of_version_1_that_replaces_its_own() {
    let device = Version1History::new(0, 5).device();
    Tab::open(&device, "lab").import(&Version1History::new(1, 3).export());
    device
        .entries
        .borrow_mut()
        .retain(|key, _| key.starts_with("pong.data."));
    assert_eq!(device.profile().history.totals().matches(), 8);
}

#[test]
fn an_import_with_too_little_room_says_so_and_changes_nothing() {
    let (origin, file) = (Version1History::new(0, 5).device(), sample("export-1.json"));
    let mut replies = Vec::new();
    for room in (0..3000).step_by(100) {
        let device = origin.copy();
        let mut tab = Tab::open(&device, "lab");
        device.quota.set(device.used() + room);
        let reply = tab.import(&file);
        if reply == DataReply::Refused(ImportError::NoRoom) {
            assert_eq!(device.snapshot(), origin.snapshot());
            assert_eq!(tab.state().profile, origin.profile());
        } else {
            assert_eq!(device.profile().history.totals().matches(), 50);
        }
        replies.push(reply);
    }
    replies.dedup();
    assert_eq!(
        replies,
        [
            DataReply::Refused(ImportError::NoRoom),
            DataReply::Imported { total: 50, new: 45 }
        ]
    );
}

#[test]
fn a_page_that_dies_during_an_import_leaves_all_of_it_or_none() {
    // The file has the match that is here, played further, so the import has something to remove.
    let origin = Version1History::new(0, 5).device();
    Tab::open(&origin, "classic/2p").concede(1);
    let elsewhere = origin.copy();
    let mut tab = Tab::open(&elsewhere, "classic/2p");
    tab.concede(2);
    tab.import(&sample("export-1.json"));
    let file = tab.export();

    let after_writes = |writes| {
        let device = origin.copy();
        let mut tab = Tab::open(&device, "lab");
        device.writes_left.set(writes);
        tab.import(&file);
        device.profile()
    };
    assert_eq!(after_writes(0), origin.profile());
    let whole = after_writes(usize::MAX);
    assert_eq!(
        (&whole.history, &whole.matches),
        (&elsewhere.profile().history, &elsewhere.profile().matches)
    );
    (1..5).for_each(|writes| assert_eq!(after_writes(writes), whole));
}

#[test]
fn an_old_tab_does_not_overwrite_an_import() {
    let device = Device::new();
    let mut old = Tab::open(&device, "classic/2p");
    old.concede(1);
    let mut elsewhere = Tab::open(&device.copy(), "classic/2p");
    elsewhere.concede(3);
    Tab::open(&device, "lab").import(&elsewhere.export());
    old.concede(1);
    old.close();
    assert_eq!(
        Tab::open(&device, "classic/2p").game.score(),
        elsewhere.game.score()
    );
}

#[test]
fn a_backup_brings_back_what_was_cleared() {
    let mut tab = Tab::open(&Version1History::new(0, 70).device(), "lab");
    let (before, backup) = (tab.totals(), tab.export());
    tab.dispatch(Action::ClearStats);
    assert_eq!(tab.totals().matches(), 0);
    tab.import(&backup);
    assert_eq!(tab.totals(), before);
}

#[test]
fn a_file_that_is_foreign_damaged_or_newer_is_refused_with_the_cause() {
    let damaged = |part: &str| ImportError::Damaged(part.into());
    let edited = |name, path: &str, value: Value| {
        let mut file: Value = sample(name).parse().unwrap();
        *file.pointer_mut(path).unwrap() = value;
        file.to_string()
    };
    let [first, second] = ["export-1.json", "export-2.json"];
    for (file, cause) in [
        (String::new(), ImportError::NotJson),
        ("[".repeat(100_000), ImportError::NotJson),
        ("null".into(), ImportError::NotAnExport),
        (
            r#"{"version":1,"settings":{}}"#.into(),
            ImportError::NotAnExport,
        ),
        (sample(first)[..900].into(), ImportError::CutShort),
        (
            edited(first, "/version", json!(4)),
            ImportError::NewerVersion,
        ),
        (edited(first, "/version", json!("one")), damaged("version")),
        (
            edited(first, "/settings/ballSpeed", json!(-1)),
            damaged("ballSpeed"),
        ),
        (
            edited(first, "/totals/records/0/wins", json!(1.5)),
            damaged("totals"),
        ),
        (
            edited(first, "/results/1/game", json!("golf")),
            damaged("results, item 2"),
        ),
        (
            edited(first, "/matches/0/game", json!("AAAA")),
            damaged("matches, item 1"),
        ),
        (
            edited(first, "/matches/0/recording", json!("replay=AAAA")),
            damaged("matches, item 1"),
        ),
        (
            edited(first, "/matches", json!(vec![0; 1001])),
            ImportError::TooMany("matches"),
        ),
        (
            edited(second, "/settings/volume/value", json!(101)),
            damaged("volume"),
        ),
        (
            edited(second, "/results/2/0", json!("no id")),
            damaged("results, item 3"),
        ),
        (edited(second, "/results", json!(4)), damaged("results")),
        (
            edited(second, "/archives/0/totals", json!(null)),
            damaged("archives, item 1"),
        ),
    ] {
        assert_eq!(read_export(&file), Err(cause));
    }
}

#[test]
fn a_file_as_people_edit_it_means_the_same() {
    let mut file: Value = sample("export-1.json").parse().unwrap();
    let clean = Tab::open(&Device::new(), "lab").import(&file.to_string());
    for (path, value) in [
        ("/format", json!(" Yew-Pong")),
        ("/version", json!("1")),
        ("/settings/paddleStyle", json!(" NEON ")),
        ("/settings/leftColour", json!("#3DDC84")),
        ("/settings/trail", json!("TRUE")),
        ("/settings/winScore", json!("7")),
        ("/totals/records/0/wins", json!(" 12")),
        ("/results/0/scored", json!(51.0)),
        ("/results/0/game", json!("Rugby ")),
    ] {
        *file.pointer_mut(path).unwrap() = value;
    }
    let mut tab = Tab::open(&Device::new(), "lab");
    assert_eq!(tab.import(&file.to_string()), clean);
    let state = tab.state().clone();
    assert_eq!(
        tab.import(&sample("export-1.json")),
        DataReply::Imported { total: 45, new: 0 }
    );
    assert_eq!(tab.state().settings, state.settings);
}
