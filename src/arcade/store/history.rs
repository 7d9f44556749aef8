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
        load_named().0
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
        load_named().1.iter().for_each(|name| storage::remove(name));
        self.fold(self.recent.len().saturating_sub(BATCH));
        storage::write(TOTALS, &self.earlier.json());
        for (index, outcome) in self.recent.iter().enumerate() {
            save(outcome, index as u32);
        }
    }
}

/// The history, and the names that its recent results are stored under.
fn load_named() -> (History, Vec<String>) {
    let totals = storage::read(TOTALS).unwrap_or_else(|| Json::object(&[]));
    let folded = totals.get("folded").items().unwrap_or_default();
    let folded: Vec<_> = folded.iter().filter_map(Json::text).collect();
    let mut history = History {
        earlier: Totals::read(&totals, &mut true),
        recent: Vec::new(),
    };
    let mut names: Vec<String> = Vec::new();
    for name in storage::names(RESULT)
        .into_iter()
        .filter(|name| !folded.contains(name))
    {
        if let Some(outcome) = storage::read(&name).and_then(|json| Outcome::read(&json, &mut true))
        {
            let place = names.partition_point(|earlier| *earlier < name);
            names.insert(place, name);
            history.recent.insert(place, outcome);
        }
    }
    (history, names)
}

/// Names sort by time. `tag` tells apart results of the same millisecond.
fn save(outcome: &Outcome, tag: u32) {
    let name = format!("{RESULT}{:013}-{tag:06}", outcome.time as u64);
    storage::write(&name, &outcome.json());
}

pub fn add(outcome: &Outcome) {
    save(outcome, (js_sys::Math::random() * 1e6) as u32);
    let (mut history, names) = load_named();
    if names.len() >= 2 * BATCH {
        history.fold(BATCH);
        let (totals, batch) = (history.earlier.json(), &names[..BATCH]);
        // Until they are gone, another tab must not count them twice.
        totals.set("folded", &Json::list(batch.iter().map(Json::of)));
        storage::write(TOTALS, &totals);
        if storage::is_saved(TOTALS) {
            batch.iter().for_each(|name| storage::remove(name));
        }
    }
}
