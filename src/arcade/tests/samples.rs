//! What each version has stored opens whole. The samples are only ever added to.

use super::device::Device;
use super::tab::Tab;
use crate::arcade::profile::{BallStyle, Colour, Fixture, Opponent, PaddleStyle, Record, Target};
use crate::arcade::records::{BestRun, Discarded, OfferDeclined, PendingPost};
use crate::arcade::shared_data::SharedData;
use crate::daily::Run;
use crate::engine::Replay;
use crate::engine::{Revision, Score, Variant};
use crate::online::Token;
use crate::ui::Command;

pub fn sample(name: &str) -> String {
    std::fs::read_to_string(format!(
        "{}/tests/e2e/samples/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

pub fn sample_device(name: &str) -> Device {
    Device::storing(&sample(name).parse().unwrap())
}

/// Every sample holds the same player's data.
fn assert_whole(device: &Device) {
    let mut tab = Tab::open(device, "classic/2p");
    assert_eq!(tab.state().notice, None);
    let settings = tab.state().settings.clone();
    assert_eq!(
        (settings.win_score, settings.volume, settings.trail),
        (Target::Points(7), 30, true)
    );
    assert_eq!(
        (
            settings.paddle_style,
            settings.left_colour,
            settings.ball_style
        ),
        (
            PaddleStyle::Neon,
            Some(Colour(0x3d_dc84)),
            BallStyle::Soccer
        )
    );
    assert_eq!(settings.options().keys.key(Command::LeftUp).code, "KeyE");

    let totals = tab.totals();
    let figures = |variant, opponent| {
        let Record {
            wins,
            losses,
            streak,
            best_streak,
            rally,
            speed,
        } = totals.records[&Fixture { variant, opponent }];
        [wins, losses, streak, best_streak, rally, speed]
    };
    assert_eq!(totals.matches(), 45);
    assert_eq!(
        figures(Variant::Super, Opponent::Hard),
        [12, 30, 1, 4, 41, 958]
    );
    assert_eq!(
        figures(Variant::Rugby, Opponent::Medium),
        [2, 1, 0, 2, 17, 612]
    );
    let best: Vec<_> = totals
        .rugby
        .iter()
        .map(|result| (result.scored, result.time))
        .collect();
    assert_eq!(
        best,
        [
            (54, 1_798_765_200_000),
            (51, 1_798_761_600_000),
            (33, 1_798_768_800_000)
        ]
    );

    assert_eq!(
        (tab.game.score(), tab.game.revision()),
        (Score::new(1, 0), Revision::FIRST)
    );
    let victory = tab.finish(false);
    assert_eq!(
        victory.replay.as_ref().unwrap().final_hash(),
        victory.game.state_hash()
    );
    let reopened = Tab::open(device, "classic/2p");
    assert_eq!(
        (reopened.totals().matches(), reopened.state().unfinished()),
        (46, None)
    );
}

#[test]
fn storage_of_every_version_opens_whole() {
    for name in ["storage-1.json", "storage-2.json"] {
        assert_whole(&sample_device(name));
    }
}

#[test]
fn an_export_of_every_version_imports_whole() {
    let todays = Tab::open(&sample_device("storage-1.json"), "lab").export();
    for file in [
        sample("export-1.json"),
        sample("export-2.json"),
        sample("export-3.json"),
        todays,
    ] {
        let device = Device::new();
        Tab::open(&device, "lab").import(&file);
        assert_whole(&device);
    }
}

#[test]
fn effects_are_on_unless_the_player_turned_them_off() {
    let stored = serde_json::json!({ "pong.settings": { "version": 1, "flash": false } });
    let settings = Tab::open(&Device::storing(&stored), "")
        .state()
        .settings
        .clone();
    assert_eq!(
        [settings.trail, settings.flash, settings.particles],
        [true, false, true]
    );

    // A file of version 1 lists them as off because that was the default.
    let mut tab = Tab::open(&Device::new(), "");
    tab.import(&sample("export-1.json"));
    assert!(tab.state().settings.flash);
}

#[test]
fn the_samples_of_both_versions_are_known_for_the_same_matches() {
    let device = sample_device("storage-1.json");
    let mut tab = Tab::open(&device, "lab");
    tab.import(&sample("export-2.json"));
    tab.import(&sample("export-1.json"));
    assert_whole(&device);
}

#[test]
fn opening_storage_of_version_1_needs_no_room_and_changes_nothing() {
    let device = sample_device("storage-1.json");
    let before = device.snapshot();
    device.fill();
    let tab = Tab::open(&device, "classic/2p");
    assert_eq!(
        (tab.totals().matches(), tab.state().notice.clone()),
        (45, None)
    );
    assert_eq!(device.snapshot(), before);
}

#[test]
fn the_daily_run_and_each_record_of_version_3_open_whole() {
    let device = sample_device("storage-3.json");
    assert_whole(&device.copy());
    let imported = Device::new();
    Tab::open(&imported, "").import(&sample("export-3.json"));
    let day = "2027-01-15".parse().unwrap();
    for daily in [&device, &imported].map(|device| device.profile().history.daily.clone()) {
        assert_eq!(
            (daily.best_on(day, false), daily.best_streak()),
            (Some(64), 1)
        );
    }

    let tab = Tab::open(&device, "daily/2027-01-15");
    let (state, records) = (tab.state(), &tab.state().records);
    assert_eq!((state.notice.clone(), tab.game.score().right), (None, 1));
    assert_eq!(
        [state.player_key(), state.sync_key()],
        [1, 2].map(|byte| Some(Token([byte; 16])))
    );
    let best = records.first::<BestRun>().unwrap();
    assert_eq!(
        Run::verify(day, &Replay::from_link(&best.replay).unwrap())
            .unwrap()
            .score,
        best.score
    );
    assert_eq!(records.all::<PendingPost>(), [PendingPost { run: best }]);
    assert_eq!(
        (
            records.all::<Discarded>().len(),
            records.all::<OfferDeclined>().len()
        ),
        (1, 1)
    );
    assert_eq!(
        SharedData::read(&sample("sync-1.json")),
        Ok(SharedData::of(&state.profile, records))
    );
}
