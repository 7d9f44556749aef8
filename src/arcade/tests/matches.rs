//! Unfinished matches and results, across tabs, crashes and full storage.

use serde_json::json;

use super::device::Device;
use super::tab::Tab;
use crate::arcade::profile::{Settings, Target};
use crate::arcade::state::{Action, LocalMatch, Notice};
use crate::engine::{Axis, Game, Input, Playback, Recorder, TICKS_PER_SECOND, Variant};

const GAME: &str = "redux/1p/easy";

fn points(game: &Game) -> u32 {
    game.score().left + game.score().right
}

fn saved_points(device: &Device) -> Vec<u32> {
    let mut saved: Vec<_> = device
        .profile()
        .matches
        .values()
        .map(|saved| points(&saved.game))
        .collect();
    saved.sort_unstable();
    saved
}

/// A match paused at its first point in one tab, and opened in another.
fn two_tabs_on_one_match() -> (Device, Tab, Tab) {
    let device = Device::new();
    let mut first = Tab::open(&device, GAME);
    first.concede(1);
    first.pause();
    let second = Tab::open(&device, GAME);
    (device, first, second)
}

#[test]
fn an_old_tab_does_not_take_a_match_back() {
    let (device, mut old, mut other) = two_tabs_on_one_match();
    other.concede(5);
    other.close();
    // It has heard nothing, and even plays a little.
    old.tick(Axis::UP);
    old.close();
    assert_eq!(saved_points(&device), [6]);
}

#[test]
fn a_match_finished_in_one_tab_neither_comes_back_nor_counts_twice() {
    let (device, mut old, mut other) = two_tabs_on_one_match();
    other.finish(false);
    old.concede(1);
    assert_eq!(old.state().local, LocalMatch::New);
    old.close();
    assert!(saved_points(&device).is_empty());
    assert_eq!(device.profile().history.totals().matches(), 1);
}

#[test]
fn a_tab_follows_its_match_as_another_plays_and_discards_it() {
    let (device, mut following, mut playing) = two_tabs_on_one_match();
    playing.concede(2);
    following.refresh();
    assert_eq!(points(&following.game), 3);
    playing.reset();
    following.refresh();
    assert_eq!(points(&following.game), 0);
    following.close();
    assert!(saved_points(&device).is_empty());
}

#[test]
fn reset_in_an_old_tab_leaves_what_another_has_played_since() {
    let (device, mut old, mut other) = two_tabs_on_one_match();
    other.concede(2);
    old.reset();
    assert_eq!(saved_points(&device), [3]);
}

#[test]
fn a_tab_that_was_opened_earlier_continues_the_saved_match() {
    let device = Device::new();
    let (mut earlier, mut later) = (Tab::open(&device, GAME), Tab::open(&device, GAME));
    later.concede(5);
    earlier.refresh();
    let saved = earlier.state().profile.matches_of(earlier.state().choice);
    earlier.dispatch(Action::Continue(saved[0].id()));
    assert_eq!(points(&earlier.game), 5);
    earlier.concede(1);
    assert_eq!(saved_points(&device), [6]);
}

#[test]
fn two_matches_of_one_choice_both_survive_and_the_one_chosen_last_reopens() {
    let device = Device::new();
    let (mut first, mut second) = (Tab::open(&device, GAME), Tab::open(&device, GAME));
    first.concede(5);
    second.concede(2);
    let older = first.state().unfinished().unwrap().id();
    first.close();
    second.close();
    assert_eq!(saved_points(&device), [2, 5]);
    let mut reopened = Tab::open(&device, GAME);
    assert_eq!(points(&reopened.game), 2);
    reopened.dispatch(Action::Continue(older));
    assert_eq!(points(&reopened.game), 5);
    assert_eq!(points(&Tab::open(&device, GAME).game), 5);
}

#[test]
fn leaving_in_mid_rally_keeps_the_very_tick_and_the_replay() {
    let device = Device::new();
    let mut tab = Tab::open(&device, GAME);
    (0..30).for_each(|_| _ = tab.tick(Axis::UP));
    let left_at = tab.game.state_hash();
    tab.go("lab");
    tab.go(GAME);
    assert_eq!(tab.game.state_hash(), left_at);
    let victory = tab.finish(false);
    assert_eq!(
        victory.replay.as_ref().unwrap().final_hash(),
        victory.game.state_hash()
    );
}

#[test]
fn every_point_is_saved_however_long_the_match() {
    let device = Device::new();
    let mut settings = Tab::open(&device, "lab");
    settings.dispatch(Action::change_settings(|settings| {
        settings.win_score = Target::Endless
    }));
    let mut tab = Tab::open(&device, "redux/watch/easy");
    while tab.game.tally().rally_ticks < 11 * 60 * TICKS_PER_SECOND {
        tab.play_point(false);
    }
    let reopened = Tab::open(&device, "redux/watch/easy");
    assert_eq!(reopened.game.score(), tab.game.score());
    assert_eq!(
        reopened
            .state()
            .unfinished()
            .unwrap()
            .recorder()
            .unwrap()
            .game(),
        tab.game
    );
}

#[test]
fn what_had_no_room_is_written_once_there_is_some() {
    let device = Device::new();
    let mut tab = Tab::open(&device, GAME);
    device.fill();
    tab.play_matches(2, false);
    tab.concede(3);
    tab.dispatch(Action::change_settings(|settings| settings.muted = true));
    assert_eq!(tab.state().notice, Some(Notice::CannotSave));
    assert_eq!(
        (
            tab.totals().matches(),
            device.profile().history.totals().matches()
        ),
        (2, 0)
    );
    device.make_room();
    tab.refresh();
    assert_eq!(tab.state().notice, None);
    let reopened = Tab::open(&device, GAME);
    assert_eq!(
        (reopened.totals().matches(), points(&reopened.game)),
        (2, 3)
    );
    assert!(reopened.state().settings.muted);
}

#[test]
fn points_are_saved_where_a_second_copy_of_the_recording_has_no_room() {
    let device = Device::new();
    let mut tab = Tab::open(&device, "classic/2p");
    for tick in 0..2000_u32 {
        // Waving a paddle before each serve makes a long recording of few points.
        tab.wait(Axis::from((tick.wrapping_mul(2_654_435_761) >> 13) as i8));
    }
    tab.concede(1);
    device.quota.set(device.used() + 500);
    tab.concede(2);
    assert_eq!(tab.state().notice, None);
    assert!(
        Tab::open(&device, "classic/2p")
            .finish(false)
            .replay
            .is_some()
    );
}

#[test]
fn clearing_the_stats_needs_no_room_and_keeps_all_else() {
    let device = Device::new();
    let (mut tab, mut other) = (Tab::open(&device, GAME), Tab::open(&device, "lab"));
    tab.play_matches(2, false);
    tab.concede(1);
    other.refresh();
    device.fill();
    tab.dispatch(Action::ClearStats);
    other.close();
    assert_eq!(device.profile().history.totals().matches(), 0);
    assert_eq!(saved_points(&device), [1]);
    assert_eq!(
        Tab::open(&device, "").state().settings.last_choice.variant,
        Variant::Redux
    );
}

#[test]
fn setting_the_clock_back_changes_no_order() {
    let device = Device::new();
    let mut tab = Tab::open(&device, "classic/1p/easy");
    tab.play_matches(2, true);
    tab.dispatch(Action::change_settings(|settings| settings.volume = 90));
    device.clock.set(1_000_000);
    tab.play_matches(1, false);
    tab.dispatch(Action::change_settings(|settings| settings.volume = 10));

    let profile = device.profile();
    let wins: Vec<_> = profile
        .history
        .in_order()
        .iter()
        .map(|result| result.won())
        .collect();
    assert_eq!(wins, [true, true, false]);
    let record = *profile.history.totals().records.values().next().unwrap();
    assert_eq!((record.streak, record.best_streak), (0, 2));
    assert_eq!(Settings::with_changes(&profile.settings).volume, 10);
}

#[test]
fn a_recording_that_does_not_lead_to_its_game_is_not_shared() {
    let mut tab = Tab::open(&Device::new(), GAME);
    tab.concede(2);
    let saved = tab.state().unfinished().unwrap().clone();
    let of_other_play = |mut recorder: Recorder| {
        (0..200).for_each(|_| {
            recorder.record(Input {
                serve: true,
                ..Input::default()
            })
        });
        recorder
    };
    for (recording, is_its_own) in [
        (saved.recorder().unwrap(), true),
        (Recorder::for_game(&saved.game), false),
        (of_other_play(Recorder::for_game(&saved.game)), false),
        (of_other_play(Recorder::new(saved.game.setup(), 0)), false),
    ] {
        let stored = json!({ "version": 1, "game": saved.game.to_code(), "recording": recording });
        let mut tab = Tab::open(
            &Device::storing(&json!({ "pong.match.redux/1p/easy": stored })),
            GAME,
        );
        assert_eq!(tab.game, saved.game);
        let victory = tab.finish(false);
        let ending = victory.replay.as_deref().map(|replay| {
            let mut playback = Playback::open(replay.clone()).unwrap();
            playback.seek(u32::MAX);
            playback.game().clone()
        });
        assert_eq!(ending, is_its_own.then(|| victory.game.clone()));
    }
}

#[test]
fn many_results_are_kept_in_few_keys() {
    let device = Device::new();
    let mut tab = Tab::open(&device, "classic/2p");
    tab.play_matches(70, false);
    assert_eq!(device.profile().history.totals().matches(), 70);
    assert!(device.snapshot().len() < 32);
    assert!(device.used() < 70 * 100);
}

#[test]
fn a_match_between_cpus_leaves_nothing_behind() {
    let device = Device::new();
    Tab::open(&device, "redux/watch/easy").finish(false);
    assert_eq!(
        (
            saved_points(&device),
            device.profile().history.totals().matches()
        ),
        (vec![], 0)
    );
}
