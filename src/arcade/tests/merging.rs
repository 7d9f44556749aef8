//! Whatever is imported, in whatever order, every match counts once.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::device::Device;
use super::tab::Tab;
use super::version_1::Version1History;
use crate::arcade::profile::Profile;

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A device with results from version 1, results played since, and an unfinished match.
fn device(number: u64, (old, new): (u64, u32)) -> (Device, Version1History) {
    let history = Version1History::new(number, old);
    let device = history.device();
    let mut tab = Tab::open(&device, "classic/2p");
    tab.play_matches(new, false);
    tab.concede(1);
    (device, history)
}

fn merged(first: &Profile, second: &Profile) -> Profile {
    let mut merged = first.clone();
    merged.merge(second);
    merged
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn devices_that_import_each_other_in_any_order_agree(
        sizes in prop::array::uniform3((0..100_u64, 0..3_u32)),
        imports in prop::collection::vec((0..3_usize, 0..3_usize, any::<bool>()), 0..6),
    ) {
        let devices = [0, 1, 2].map(|number| device(number as u64, sizes[number]));
        let mut tabs = devices.each_ref().map(|(device, _)| Tab::open(device, "lab"));
        let everyone = [(0, 1), (0, 2), (1, 0), (2, 0)].map(|(to, from)| (to, from, false));
        for (to, from, as_version_1) in imports.into_iter().chain(everyone) {
            let file = if as_version_1 { devices[from].1.export() } else { tabs[from].export() };
            tabs[to].import(&file);
        }
        let played: u32 = sizes.iter().map(|(old, new)| *old as u32 + new).sum();
        let first = devices[0].0.profile();
        prop_assert_eq!((first.history.totals().matches(), first.matches.len()), (played, 3));
        for (device, _) in &devices {
            prop_assert_eq!(&device.profile().history, &first.history);
            prop_assert_eq!(&device.profile().matches, &first.matches);
        }
    }

    #[test]
    fn the_same_file_again_changes_nothing(here in 0..100_u64, there in 0..100_u64, as_version_1: bool) {
        let ((ours, _), (theirs, history)) = (device(0, (here, 1)), device(1, (there, 1)));
        let file = if as_version_1 { history.export() } else { Tab::open(&theirs, "lab").export() };
        let mut tab = Tab::open(&ours, "lab");
        tab.import(&file);
        let once = ours.snapshot();
        tab.import(&file);
        prop_assert_eq!(ours.snapshot(), once);
        prop_assert_eq!(u64::from(tab.totals().matches()), here + 1 + there + u64::from(!as_version_1));
    }

    #[test]
    fn merging_is_commutative_associative_and_idempotent(sizes in prop::array::uniform3((0..70_u64, 0..2_u32))) {
        // Copies of one device, which each play its match on, and each change one setting.
        let (origin, _) = device(0, sizes[0]);
        let [a, b, c] = sizes.map(|(old, new)| {
            let copy = origin.copy();
            let mut tab = Tab::open(&copy, "classic/2p");
            tab.concede(old as u32 % 4);
            tab.play_matches(new, false);
            tab.dispatch(crate::arcade::state::Action::change_settings(move |settings| settings.volume = old as u8));
            copy.profile()
        });
        prop_assert_eq!(merged(&a, &b), merged(&b, &a));
        prop_assert_eq!(merged(&merged(&a, &b), &c), merged(&a, &merged(&b, &c)));
        prop_assert_eq!(&merged(&a, &a), &*a);
    }
}

proptest! {
    #![proptest_config(config(128))]

    /// Version 1 had added some of the earlier export's results into the later one's totals.
    #[test]
    fn version_1_exports_of_one_device_at_two_times_count_once(earlier in 0..150_u64, more in 0..200_u64, swap: bool) {
        let later = Version1History::new(0, earlier + more);
        let mut files = [Version1History::new(0, earlier).export(), later.export()];
        if swap {
            files.reverse();
        }
        let mut tab = Tab::open(&Device::new(), "lab");
        files.iter().for_each(|file| drop(tab.import_from(file, more >= 30)));
        prop_assert_eq!(tab.totals(), later.totals());
    }

    /// Storage names the last 30 results that it added into its totals, which reaches further back.
    #[test]
    fn an_old_version_1_backup_adds_nothing_to_its_own_device(earlier in 0..150_u64, more in 0..200_u64) {
        let later = Version1History::new(0, earlier + more);
        let mut tab = Tab::open(&later.device(), "lab");
        // Within that reach it must not need to ask.
        tab.import_from(&Version1History::new(0, earlier).export(), more >= 60);
        prop_assert_eq!(tab.totals(), later.totals());
    }
}
