//! Everything that the arcade remembers of a player, and how two copies of it merge.

mod archive;
mod daily;
mod history;
mod id;
mod result;
mod saved_match;
mod setting_values;
mod settings;
mod totals;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use archive::Archive;
pub use daily::{DailyHistory, Visit};
pub use history::History;
pub use id::Id;
pub use result::{Fixture, MatchResult, Opponent};
pub use saved_match::SavedMatch;
pub use setting_values::{BallStyle, Colour, PaddleStyle, Target};
pub use settings::{SettingChange, Settings};
pub use totals::{Record, Totals};

use super::choice::Choice;

/// A player's data, or any part of it: a stored document, an export, or what has yet to be saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    /// The settings that have been changed, by name.
    pub settings: BTreeMap<String, SettingChange>,
    pub history: History,
    pub matches: BTreeMap<Id, Rc<SavedMatch>>,
}

impl Profile {
    /// A profile that holds only these unfinished matches.
    pub fn of_matches(matches: impl IntoIterator<Item = SavedMatch>) -> Self {
        let mut profile = Self::default();
        for saved in matches {
            let alone = BTreeMap::from([(saved.id(), Rc::new(saved))]);
            profile.merge(&Self {
                matches: alone,
                ..Self::default()
            });
        }
        profile
    }

    /// Takes in another copy. The order of merges does not matter, and nor does repeating one.
    ///
    /// Of two values of a setting the later stays, and of two saves of a match the one that has
    /// been played further. A match that has a result is no longer unfinished.
    pub fn merge(&mut self, other: &Self) {
        merge_maps(
            &mut self.settings,
            &other.settings,
            SettingChange::is_later_than,
        );
        merge_maps(&mut self.matches, &other.matches, |new, old| {
            new.is_further_than(old)
        });
        // A match that was finished on two devices counts once, as it first ended.
        merge_maps(
            &mut self.history.results,
            &other.history.results,
            |new, old| new < old,
        );
        let (daily, others) = (&mut self.history.daily, &other.history.daily);
        merge_maps(&mut daily.bests, &others.bests, |new, old| new > old);
        merge_maps(&mut daily.visits, &others.visits, |new, old| new < old);
        self.history
            .archives
            .extend(other.history.archives.iter().cloned());
        self.matches
            .retain(|id, _| !self.history.results.contains_key(id));
    }

    /// What merging this into `base` would add to it or change in it.
    pub fn new_to(&self, base: &Self) -> Self {
        let mut merged = base.clone();
        merged.merge(self);
        merged.filtered(base, false)
    }

    /// The part of this that `other` has too.
    pub fn shared_with(&self, other: &Self) -> Self {
        self.filtered(other, true)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The unfinished matches, the latest played first.
    pub fn latest_matches(&self) -> Vec<Rc<SavedMatch>> {
        let mut matches: Vec<_> = self.matches.values().cloned().collect();
        matches.sort_by_key(|saved| std::cmp::Reverse(saved.stamp));
        matches
    }

    /// As [`Self::latest_matches`], of one choice.
    pub fn matches_of(&self, choice: Choice) -> Vec<Rc<SavedMatch>> {
        let mut matches = self.latest_matches();
        matches.retain(|saved| saved.choice == choice);
        matches
    }

    /// The time to give a change made `now`: later than everything here, even if the clock has
    /// been set back.
    pub fn next_stamp(&self, now: u64) -> u64 {
        let settings = self.settings.values().map(|change| change.stamp);
        let matches = self.matches.values().map(|saved| saved.stamp);
        let results = self.history.results.values().map(|result| result.stamp);
        let stamps = settings.chain(matches).chain(results);
        stamps.fold(now, |next, stamp| next.max(stamp.saturating_add(1)))
    }

    fn filtered(&self, other: &Self, shared: bool) -> Self {
        let archives = self.history.archives.iter();
        let (daily, others) = (&self.history.daily, &other.history.daily);
        Self {
            settings: filter_map(&self.settings, &other.settings, shared),
            matches: filter_map(&self.matches, &other.matches, shared),
            history: History {
                results: filter_map(&self.history.results, &other.history.results, shared),
                archives: archives
                    .filter(|archive| other.history.archives.contains(archive) == shared)
                    .cloned()
                    .collect(),
                daily: DailyHistory {
                    bests: filter_map(&daily.bests, &others.bests, shared),
                    visits: filter_map(&daily.visits, &others.visits, shared),
                },
            },
        }
    }
}

fn merge_maps<K: Clone + Ord, V: Clone>(
    into: &mut BTreeMap<K, V>,
    from: &BTreeMap<K, V>,
    replaces: fn(&V, &V) -> bool,
) {
    for (key, new) in from {
        if into.get(key).is_none_or(|old| replaces(new, old)) {
            into.insert(key.clone(), new.clone());
        }
    }
}

/// The entries of `map` that are, or are not, `shared` with `other`.
fn filter_map<K: Clone + Ord, V: Clone + PartialEq>(
    map: &BTreeMap<K, V>,
    other: &BTreeMap<K, V>,
    shared: bool,
) -> BTreeMap<K, V> {
    map.iter()
        .filter(|(key, value)| (other.get(key) == Some(value)) == shared)
        .map(|(key, value)| (key.clone(), value.clone()))
        .collect()
}
