//! The results that version 1 of the stored formats kept only as totals.
//!
//! Version 1 added a device's oldest results into its totals, and named no device. So two of its
//! exports may be one history at two times, with the same matches as results in one and as totals
//! in the other. What each says of the other's results tells that case from two devices. If they
//! are too far apart to say anything of each other, only the player knows.

use std::collections::BTreeMap;

use super::id::Id;
use super::result::MatchResult;
use super::totals::Totals;

/// A version 1 history, as it stood when it was stored or exported.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Archive {
    pub totals: Totals,
    /// The results that came after the totals, oldest first.
    pub following: Vec<Id>,
    /// The times of the results that were last added into the totals.
    pub folded: Vec<u64>,
}

impl Archive {
    /// If these totals include all of `earlier`'s, the results after those that they include too.
    pub fn includes<'a>(
        &self,
        earlier: &'a Self,
        results: &BTreeMap<Id, MatchResult>,
    ) -> Option<&'a [Id]> {
        let gap = self
            .totals
            .matches()
            .checked_sub(earlier.totals.matches())? as usize;
        let candidates = &earlier.following[..gap.min(earlier.following.len())];
        let mut sum = earlier.totals.clone();
        candidates
            .iter()
            .filter_map(|id| results.get(id))
            .for_each(|result| sum.add(result));
        if sum.records == self.totals.records {
            return Some(candidates);
        }
        // Results were added oldest first, so one that is in the totals brings all before it.
        let is_named = |id| results.get(id).is_some_and(|result| self.names(result));
        Some(&candidates[..=candidates.iter().rposition(is_named)?])
    }

    /// This archive, marked as including all of `earlier`, if it could be that history long afterwards.
    pub fn marked_as_including(
        &self,
        earlier: &Self,
        results: &BTreeMap<Id, MatchResult>,
    ) -> Option<Self> {
        let (first, last) = (
            results.get(self.following.first()?)?,
            results.get(earlier.following.last()?)?,
        );
        let mut whole = earlier.totals.clone();
        earlier
            .following
            .iter()
            .filter_map(|id| results.get(id))
            .for_each(|result| whole.add(result));
        (last.time < first.time && self.totals.could_include(&whole)).then(|| Self {
            folded: [&self.folded[..], &[last.time]].concat(),
            ..self.clone()
        })
    }

    fn names(&self, result: &MatchResult) -> bool {
        let is_same = |best: &MatchResult| {
            *result
                == MatchResult {
                    stamp: result.stamp,
                    ..*best
                }
        };
        self.folded.contains(&result.time) || self.totals.rugby.iter().any(is_same)
    }
}
