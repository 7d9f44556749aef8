//! Several tabs open, play, import, close and crash in any order, and nothing is lost.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::device::Device;
use super::merging::config;
use super::tab::Tab;
use super::version_1::Version1History;
use crate::arcade::profile::{Id, SavedMatch};
use crate::arcade::state::{Action, DataReply, LocalMatch};
use crate::engine::Axis;

const GAMES: [&str; 2] = ["classic/2p", "ts2068/2p"];

#[derive(Clone, Copy, Debug)]
enum Step {
    Go(usize),
    Continue(usize),
    Points(u32),
    TicksAndPause(u32),
    Finish,
    SetVolume(u8),
    /// Storage events come late, or never.
    Refresh,
    Export,
    Import(usize),
    Reload,
    Crash,
    ShiftClock(i32),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        2 => (0..GAMES.len()).prop_map(Step::Go),
        2 => (0..4_usize).prop_map(Step::Continue),
        4 => (1..4_u32).prop_map(Step::Points),
        2 => (1..40_u32).prop_map(Step::TicksAndPause),
        2 => Just(Step::Finish),
        1 => (0..=100_u8).prop_map(Step::SetVolume),
        2 => Just(Step::Refresh),
        1 => Just(Step::Export),
        2 => (0..8_usize).prop_map(Step::Import),
        2 => Just(Step::Reload),
        1 => Just(Step::Crash),
        1 => (-9_000_000..9_000_000).prop_map(Step::ShiftClock),
    ]
}

/// What has been played, noted from the games themselves and not from any store.
#[derive(Default)]
struct Played {
    /// The most rally ticks that each match has reached at a point or a pause.
    furthest: BTreeMap<Id, u32>,
    finished: BTreeSet<Id>,
    volume: Option<u8>,
    imported: u32,
}

impl Played {
    /// Plays a tick at a time, because a save may put another match on the court.
    fn play(&mut self, tab: &mut Tab, mut is_last: impl FnMut(bool) -> bool) {
        let load = tab.state().loads;
        while tab.state().loads == load && tab.game.winner().is_none() {
            let (id, ticks) = (
                SavedMatch::id_of(tab.state().choice, &tab.game),
                tab.game.tally().rally_ticks,
            );
            let mut next = tab.game.clone();
            next.resume();
            next.tick(Tab::input(Axis::UP, true));
            let scored = tab.tick(Axis::UP);
            let last = is_last(scored);
            if next.winner().is_some() {
                self.finished.insert(id);
            } else if scored || last {
                let furthest = self.furthest.entry(id).or_default();
                *furthest = ticks.max(*furthest);
            }
            if last {
                return tab.pause();
            }
        }
    }

    fn assert_stored(&self, device: &Device) {
        let profile = device.profile();
        assert_eq!(
            profile.history.totals().matches(),
            self.finished.len() as u32 + self.imported
        );
        for (id, ticks) in &self.furthest {
            let saved = profile.matches.get(id);
            if self.finished.contains(id) {
                assert_eq!(saved, None);
            } else {
                let saved = saved.expect("an unfinished match");
                assert!(saved.game.tally().rally_ticks >= *ticks);
            }
        }
        assert_eq!(
            profile
                .settings
                .get("volume")
                .map(|change| change.value.clone()),
            self.volume.map(Into::into)
        );
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn nothing_is_lost_and_nothing_counts_twice(steps in prop::collection::vec((0..3_usize, step()), 10..60)) {
        let device = Version1History::new(0, 65).device();
        let mut tabs = [(); 3].map(|()| Tab::open(&device, GAMES[0]));
        let mut files = vec![Version1History::new(1, 3).export()];
        let mut played = Played { imported: 65, ..Played::default() };
        for (index, step) in steps {
            let tab = &mut tabs[index];
            let address = tab.state().address().fragment();
            if matches!(tab.state().local, LocalMatch::Finished(_)) {
                tab.reset();
            }
            match step {
                Step::Go(game) => tab.go(GAMES[game]),
                Step::Continue(nth) => {
                    if let Some(id) = tab.state().profile.matches.keys().nth(nth) {
                        tab.dispatch(Action::Continue(*id));
                    }
                }
                Step::Points(mut left) => played.play(tab, |scored| {
                    left -= u32::from(scored);
                    left == 0
                }),
                Step::TicksAndPause(mut left) => played.play(tab, |_| {
                    left -= 1;
                    left == 0
                }),
                Step::Finish => played.play(tab, |_| false),
                Step::SetVolume(volume) => {
                    // A tab has had focus, and so has refreshed, before the player can use it.
                    tab.refresh();
                    if volume != tab.state().settings.volume {
                        played.volume = Some(volume);
                    }
                    tab.dispatch(Action::change_settings(move |settings| settings.volume = volume));
                }
                Step::Refresh => tab.refresh(),
                Step::Export => files.push(tab.export()),
                Step::Import(nth) => {
                    tab.refresh();
                    let nth = nth % files.len();
                    if let DataReply::AskAboutSettings(_) = tab.import(&files[nth]) {
                        tab.dispatch(Action::AnswerImport { replace_settings: false });
                    } else if tab.state().settings.volume != played.volume.unwrap_or(50) {
                        assert_eq!(played.volume, Some(50), "a changed setting was replaced unasked");
                        played.volume = Some(tab.state().settings.volume);
                    }
                    played.imported = played.imported.max(if nth == 0 { 68 } else { 0 });
                }
                Step::Reload => std::mem::replace(tab, Tab::open(&device, &address)).close(),
                Step::Crash => *tab = Tab::open(&device, &address),
                Step::ShiftClock(shift) => device.clock.set(device.clock.get().saturating_add_signed(shift.into())),
            }
            played.assert_stored(&device);
        }
        tabs.into_iter().for_each(Tab::close);
        played.assert_stored(&device);
        for saved in device.profile().matches.values() {
            prop_assert_eq!(saved.recorder().unwrap().game().state_hash(), saved.game.state_hash());
        }
    }
}
