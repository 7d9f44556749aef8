//! The daily run: its best scores, its streak, and posts that wait.

use super::device::Device;
use super::tab::Tab;
use crate::arcade::failure::Failure;
use crate::arcade::records::PendingPost;
use crate::arcade::state::{Action, Notice};
use crate::daily::Day;
use crate::daily::api::{Receipt, Refusal};
use crate::engine::Axis;
use crate::online::Token;

const HOUR: u64 = 3_600_000;
/// 2027-01-31 00:00 UTC.
const SUNDAY: u64 = 1_801_353_600_000;

fn sunday() -> Day {
    Day::at(SUNDAY, 0)
}

/// Opens the page so many hours after Sunday began in UTC, in a zone so many hours ahead.
fn open_at(device: &Device, hours: u64, zone: i32, fragment: &str) -> Tab {
    device.clock.set(SUNDAY + hours * HOUR);
    device.zone.set(zone * 60);
    Tab::open(device, fragment)
}

fn streak(tab: &Tab) -> u32 {
    tab.state().profile.history.daily.streak(tab.state().now)
}

/// The streak after a run at each of these hours, each in its zone.
fn streak_after(device: &Device, runs: &[(u64, i32)]) -> u32 {
    let play = |&(hours, zone): &(u64, i32)| {
        let mut tab = open_at(device, hours, zone, "daily");
        tab.finish_run(false);
        streak(&tab)
    };
    runs.iter().map(play).reduce(|_, last| last).unwrap()
}

#[test]
fn a_streak_counts_days_in_a_row_where_the_player_is() {
    for (runs, days, what) in [
        (&[(1, 0), (23, 0)][..], 1, "twice on one day"),
        (
            &[(23, 0), (24, 0), (71, 0)],
            3,
            "either side of midnight, then late",
        ),
        (&[(23, 0), (49, 0)], 1, "a missed day"),
        (&[(15, 9), (16, 9), (40, 9)], 2, "midnight in Tokyo"),
        (
            &[(28, -8), (46, 11)],
            2,
            "Sunday in Los Angeles, Tuesday in Sydney",
        ),
        (&[(28, -8), (70, 11)], 1, "the same, and a day missed"),
        (
            &[(1, 13), (12, 13), (20, -10)],
            2,
            "back across the date line",
        ),
    ] {
        assert_eq!(streak_after(&Device::new(), runs), days, "{what}");
    }
}

#[test]
fn a_streak_waits_for_one_day_and_survives_a_wrong_clock() {
    let device = Device::new();
    assert_eq!(streak_after(&device, &[(252, 0), (276, 0)]), 2);
    assert_eq!(
        [300, 324].map(|hours| streak(&open_at(&device, hours, 0, ""))),
        [2, 0]
    );
    streak_after(&device, &[(9000, 0), (12, 0)]);
    assert_eq!(streak_after(&device, &[(300, 0)]), 3);
}

#[test]
fn a_run_begun_before_midnight_counts_for_its_day_and_the_next_try_is_the_new_days() {
    let device = Device::new();
    let mut tab = open_at(&device, 23, 0, "daily");
    tab.tick(Axis::STILL);
    device.clock.set(SUNDAY + 24 * HOUR);
    assert_eq!(tab.finish_run(true).run.as_ref().unwrap().day, sunday());
    tab.reset();
    assert_eq!(tab.game.seed(), sunday().plus(1).game().seed());
    tab.finish_run(false);
    assert_eq!(streak(&tab), 2);
}

#[test]
fn a_past_day_has_a_best_and_no_streak_and_a_future_day_is_closed() {
    let device = Device::new();
    let mut tab = open_at(&device, 30, 0, "daily/2027-01-31");
    let best = tab.finish_run(true).game.score().left;
    tab.reset();
    assert_eq!(tab.finish_run(false).best_before, [Some(best); 2]);
    assert_eq!(
        (
            device.profile().history.daily.best_on(sunday(), false),
            streak(&tab)
        ),
        (Some(best), 0)
    );
    assert!(
        open_at(&device, 10, 0, "daily/2027-02-01")
            .state()
            .run
            .is_some()
    );
    assert!(
        open_at(&device, 9, 0, "daily/2027-02-01")
            .state()
            .run
            .is_none()
    );
}

#[test]
fn a_run_goes_on_after_a_reload_and_stays_assisted_once_it_has_been_slowed() {
    let device = Device::new();
    let set_pace = |tab: &mut Tab, pace| {
        let mut options = tab.state().settings.options();
        options.pace = pace;
        tab.dispatch(Action::change_settings(|settings| {
            settings.set_options(options)
        }));
    };
    let mut tab = open_at(&device, 1, 0, "daily");
    set_pace(&mut tab, 50);
    tab.play_point(true);
    let score = tab.game.score();
    set_pace(&mut tab, 100);

    let mut tab = Tab::open(&device, "daily");
    assert_eq!(tab.game.score(), score);
    let result = tab.finish_run(false);
    assert!(result.assisted && result.run.is_some());
    tab.reset();
    assert!(!tab.finish_run(false).assisted);
    assert_eq!(Tab::open(&device, "daily").game, sunday().game());
}

#[test]
fn bests_and_streaks_travel_in_an_export() {
    let (here, there) = (Device::new(), Device::new());
    streak_after(&here, &[(1, 0), (49, 0)]);
    let mut other = open_at(&there, 25, 0, "daily");
    let best = other.finish_run(true).game.score().left;
    let mut tab = open_at(&here, 50, 0, "");
    tab.import(&other.export());
    assert_eq!(
        (streak(&tab), here.profile().history.daily.best_ever(false)),
        (3, Some(best))
    );
}

#[test]
fn a_post_is_kept_until_it_is_taken_or_refused_even_while_storage_is_full() {
    let refusal = Refusal {
        cause: "copy".into(),
        message: "No.".into(),
    };
    let receipt = Receipt {
        name: "A".into(),
        score: 0,
        assisted: false,
        best: 0,
        rank: 1,
    };
    let pending = |tab: &Tab| tab.state().records.all::<PendingPost>().len();
    for (answer, left) in [
        (Err(Failure::NoServer), 1),
        (Err(Failure::Later(refusal.clone())), 1),
        (Err(Failure::Refused(refusal)), 0),
        (Ok(receipt), 0),
    ] {
        let device = Device::new();
        let mut tab = Tab::open(&device, "daily");
        let run = tab.finish_run(false).run.clone().unwrap();
        assert_eq!(tab.state().player_key(), None);
        device.fill();
        tab.dispatch(Action::Post(run.clone(), Token([1; 16])));
        tab.dispatch(Action::Post(run.clone(), Token([2; 16])));
        device.make_room();
        tab.close();

        let mut tab = Tab::open(&device, "");
        assert_eq!(
            (pending(&tab), tab.state().player_key()),
            (1, Some(Token([1; 16])))
        );
        let is_refusal = matches!(answer, Err(Failure::Refused(_)));
        tab.dispatch(Action::Posted(run, answer));
        assert_eq!(
            matches!(tab.state().notice, Some(Notice::PostRefused(_))),
            is_refusal
        );
        assert_eq!(pending(&Tab::open(&device, "")), left);
    }
}

#[test]
fn a_run_that_midnight_interrupts_goes_on_and_counts_for_its_day() {
    for (minutes, address, goes_on) in [
        (2, "daily", true),
        (90, "daily", false),
        (90, "daily/2027-01-31", true),
    ] {
        let device = Device::new();
        let mut tab = open_at(&device, 23, 0, "daily");
        device.clock.set(SUNDAY + 24 * HOUR - 60_000);
        tab.concede(1);
        device.clock.set(device.now() + minutes * 60_000);
        let mut tab = Tab::open(&device, address);
        assert_eq!(tab.game.score().right, u32::from(goes_on));
        tab.finish_run(false);
        let visits = Vec::from_iter(device.profile().history.daily.visits.keys().copied());
        assert_eq!(visits, [sunday().plus(i32::from(!goes_on))]);
    }
}

#[test]
fn back_from_the_leaderboard_finds_the_end_screen_and_play_does_not() {
    let mut tab = Tab::open(&Device::new(), "daily");
    let result = |tab: &Tab| tab.state().run.clone().unwrap().result;
    let finished = tab.finish_run(true);
    ["leaderboard", "replay", "leaderboard", "daily"]
        .into_iter()
        .for_each(|place| tab.go(place));
    assert_eq!(result(&tab), Some(finished));
    tab.reset();
    assert!(tab.finish_run(false).run.is_some());
    tab.go("leaderboard");
    tab.dispatch(Action::PlayRun(Default::default()));
    assert_eq!(result(&tab), None);
}

#[test]
fn a_morning_in_tokyo_does_not_open_the_run_that_was_left_the_day_before() {
    let device = Device::new();
    open_at(&device, 10, 9, "daily").concede(1);
    assert_eq!(
        open_at(&device, 22, 9, "daily").game,
        sunday().plus(1).game()
    );
}
