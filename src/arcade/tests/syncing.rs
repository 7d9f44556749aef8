//! Devices that play apart, and sync in any order.

use proptest::prelude::*;

use super::device::Device;
use super::merging::config;
use super::tab::Tab;
use crate::arcade::shared_data::SharedData;
use crate::arcade::state::Action;
use crate::online::Token;

const KEY: Token = Token([7; 16]);

fn joined(device: &Device, fragment: &str) -> Tab {
    let mut tab = Tab::open(device, fragment);
    tab.dispatch(Action::StartSync(KEY));
    tab
}

/// What the server holds after this device's write, and so what the device takes in.
fn send(tab: &Tab, server: &mut String) -> Action {
    let mut shared = SharedData::read(server).unwrap();
    shared.merge(&SharedData::of(&tab.state().profile, &tab.state().records));
    *server = shared.text();
    Action::Synced(KEY, Ok(shared.into()))
}

fn sync(tab: &mut Tab, server: &mut String) {
    tab.dispatch(send(tab, server));
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn devices_that_sync_in_any_order_agree_and_lose_nothing(
        steps in prop::collection::vec((0..3_usize, 0..6_u8), 0..14),
    ) {
        let devices = [(); 3].map(|()| Device::new());
        let mut tabs = devices.each_ref().map(|device| joined(device, ""));
        let (mut server, mut results, mut unfinished, mut days) = (SharedData::default().text(), 0, 0, 0);
        for (step, (index, what)) in steps.into_iter().enumerate() {
            let tab = &mut tabs[index];
            match what {
                0 | 1 => {
                    tab.dispatch(Action::Start(Default::default()));
                    tab.concede(1);
                    match what {
                        0 => unfinished += 1,
                        _ => results += u32::from(tab.finish(false).game.winner().is_some()),
                    }
                }
                2 => {
                    tab.go(&format!("daily/2026-12-{}", step + 1));
                    tab.finish_run(false);
                    days += 1;
                }
                3 => tab.dispatch(Action::change_settings(move |settings| settings.volume = step as u8)),
                _ => sync(tab, &mut server),
            }
            tab.go("");
        }
        for index in [0, 1, 2, 0, 1] {
            sync(&mut tabs[index], &mut server);
        }
        let (settled, first) = (server.clone(), devices[0].profile());
        prop_assert_eq!((first.history.totals().matches(), first.matches.len()), (results, unfinished));
        prop_assert_eq!(first.history.daily.bests.len(), days);
        for (device, tab) in devices.iter().zip(&tabs) {
            prop_assert_eq!((&device.profile().history, &device.profile().matches), (&first.history, &first.matches));
            prop_assert_eq!(tab.state().settings.volume, tabs[0].state().settings.volume);
            send(tab, &mut server);
            prop_assert_eq!(&server, &settled);
        }
    }
}

#[test]
fn a_discarded_match_stays_away_unless_it_was_played_further() {
    for (played_on, left) in [(0, 0), (1, 1)] {
        let (devices, mut server) = ([Device::new(), Device::new()], SharedData::default().text());
        let [mut first, mut second] = devices
            .each_ref()
            .map(|device| joined(device, "classic/2p"));
        first.concede(1);
        sync(&mut first, &mut server);
        sync(&mut second, &mut server);
        second.go("");
        second.go("classic/2p");
        second.concede(played_on);

        let answer_on_its_way = send(&first, &mut server);
        first.reset();
        first.dispatch(answer_on_its_way);
        assert!(devices[0].profile().matches.is_empty());
        sync(&mut first, &mut server);
        sync(&mut second, &mut server);
        sync(&mut first, &mut server);
        assert_eq!(
            devices.map(|device| device.profile().matches.len()),
            [left; 2]
        );
    }
}

#[test]
fn synced_devices_become_one_player() {
    let (devices, mut server) = ([Device::new(), Device::new()], SharedData::default().text());
    devices[1].clock.set(devices[0].now() + 1_000_000);
    let mut tabs = devices.each_ref().map(|device| joined(device, "daily"));
    for (tab, byte) in tabs.iter_mut().zip([9, 1]) {
        let run = tab.finish_run(false).run.clone().unwrap();
        tab.dispatch(Action::Post(run, Token([byte; 16])));
        sync(tab, &mut server);
        assert!(!tab.export().contains("key"));
    }
    assert_eq!(
        tabs.map(|tab| tab.state().player_key()),
        [Some(Token([9; 16])); 2]
    );
}

#[test]
fn clearing_the_stats_stops_sync_and_a_late_answer_brings_nothing_back() {
    let (device, mut server) = (Device::new(), SharedData::default().text());
    let mut tab = joined(&device, "classic/2p");
    tab.play_matches(1, false);
    let answer = send(&tab, &mut server);
    tab.dispatch(Action::ClearStats);
    tab.dispatch(answer);
    assert_eq!((tab.totals().matches(), tab.state().sync_key()), (0, None));
}
