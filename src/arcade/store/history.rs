//! Where results are kept.
//!
//! localStorage has no transactions, so each result gets a key of its own: two tabs that finish
//! at once cannot overwrite each other. Old results are folded into the totals a fixed batch at
//! a time, so two tabs that fold at once write the same thing.

use super::json::Json;
use super::stats::{Outcome, Totals};
use super::storage;

const TOTALS: &str = "totals";
const RESULT: &str = "result.";

/// How many results are folded at once, and the fewest that are then left.
const BATCH: usize = 30;

#[derive(Clone, Default, PartialEq)]
pub struct History {
    /// Of the matches before `recent`.
    pub(super) earlier: Totals,
    /// Oldest first.
    pub recent: Vec<Outcome>,
}

impl History {
    pub fn load() -> Self {
        Stored::load().history
    }

    pub fn totals(&self) -> Totals {
        let mut totals = self.earlier.clone();
        self.recent.iter().for_each(|outcome| totals.add(outcome));
        totals
    }

    fn fold(&mut self, count: usize) {
        for outcome in self.recent.drain(..count) {
            self.earlier.add(&outcome);
        }
    }

    /// Takes the place of what is stored.
    pub fn replace_stored(mut self) {
        let Stored { names, folded, .. } = Stored::load();
        names
            .iter()
            .chain(&folded)
            .for_each(|name| storage::remove(name));
        self.fold(self.recent.len().saturating_sub(BATCH));
        storage::write(TOTALS, &self.earlier.json());
        for (index, outcome) in self.recent.iter().enumerate() {
            save(outcome, index as u32);
        }
    }
}

#[derive(Default)]
struct Stored {
    history: History,
    /// What each recent result is stored under.
    names: Vec<String>,
    /// Results that are in the totals already, and have yet to be removed.
    folded: Vec<String>,
    totals_are_whole: bool,
}

impl Stored {
    fn load() -> Self {
        let mut stored = Self {
            totals_are_whole: true,
            ..Self::default()
        };
        let totals = storage::read(TOTALS).unwrap_or_else(|| Totals::default().json());
        stored.history.earlier = Totals::read(&totals, &mut stored.totals_are_whole);
        let folded = totals.get("folded").items().unwrap_or_default();
        let folded: Vec<_> = folded.iter().filter_map(Json::text).collect();
        for name in storage::names(RESULT) {
            if folded.contains(&name) {
                stored.folded.push(name);
            } else if let Some(outcome) =
                storage::read(&name).and_then(|json| Outcome::read(&json, &mut true))
            {
                let place = stored.names.partition_point(|earlier| *earlier < name);
                stored.names.insert(place, name);
                stored.history.recent.insert(place, outcome);
            }
        }
        stored
    }

    fn fold_a_batch(mut self) {
        if !self.totals_are_whole {
            storage::set_aside(TOTALS);
        }
        self.history.fold(BATCH);
        self.folded.extend(self.names.drain(..BATCH));
        let totals = self.history.earlier.json();
        totals.set("folded", &Json::list(self.folded.iter().map(Json::of)));
        storage::write(TOTALS, &totals);
        if storage::is_saved(TOTALS) {
            self.folded.iter().for_each(|name| storage::remove(name));
        }
    }
}

/// Names sort by time. `tag` tells apart results of the same millisecond.
fn save(outcome: &Outcome, tag: u32) {
    let name = format!("{RESULT}{:013}-{tag:06}", outcome.time as u64);
    storage::write(&name, &outcome.json());
}

/// Counts a finished match.
pub fn record(outcome: &Outcome) {
    save(outcome, (js_sys::Math::random() * 1e6) as u32);
    let stored = Stored::load();
    if stored.names.len() >= 2 * BATCH {
        stored.fold_a_batch();
    }
}
