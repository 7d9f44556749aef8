//! Every finished match. Each keeps its own name, which is how a merge counts it once.

use std::collections::{BTreeMap, BTreeSet};

use super::archive::Archive;
use super::daily::DailyHistory;
use super::id::Id;
use super::result::MatchResult;
use super::totals::Totals;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    pub results: BTreeMap<Id, MatchResult>,
    pub archives: BTreeSet<Archive>,
    pub daily: DailyHistory,
}

impl History {
    /// Every result that is known singly, oldest first.
    pub fn in_order(&self) -> Vec<MatchResult> {
        let mut results: Vec<_> = self.results.values().copied().collect();
        results.sort_unstable();
        results
    }

    pub fn totals(&self) -> Totals {
        let (mut archives, archived) = self.distinct_archives();
        let singles = self.results.iter().filter(|(id, _)| !archived.contains(id));
        let mut singles: Vec<_> = singles.map(|(_, result)| result).collect();
        singles.sort_unstable();

        // For the streaks, an archive's matches come just before the first result that follows it.
        let end = |archive: &Archive| self.results.get(archive.following.first()?);
        archives.sort_by_key(|archive| end(archive));
        let (mut totals, mut archives) = (Totals::default(), archives.into_iter().peekable());
        for result in singles {
            while let Some(archive) = archives.next_if(|archive| end(archive) <= Some(result)) {
                totals.append(&archive.totals);
            }
            totals.add(result);
        }
        archives.for_each(|archive| totals.append(&archive.totals));
        totals
    }

    /// If what this adds to `before` could be the same device at another time, the archive that
    /// would make it count so.
    pub fn if_one_device(&self, before: &Self) -> Option<Archive> {
        let new = self.archives.difference(&before.archives);
        let pairs = new.flat_map(|new| {
            before
                .archives
                .iter()
                .flat_map(move |known| [(known, new), (new, known)])
        });
        let mut marked =
            pairs.filter_map(|(later, earlier)| later.marked_as_including(earlier, &self.results));
        let counted = self.totals().matches();
        marked.find(|archive| {
            let mut as_one = self.clone();
            as_one.archives.insert(archive.clone());
            as_one.totals().matches() < counted
        })
    }

    /// The archives that no other includes, and the results that are in an archive's totals.
    fn distinct_archives(&self) -> (Vec<&Archive>, BTreeSet<Id>) {
        let mut archives: Vec<_> = self.archives.iter().collect();
        archives.sort_by_key(|archive| archive.totals.matches());
        let (mut distinct, mut archived) = (Vec::new(), BTreeSet::new());
        for (index, archive) in archives.iter().enumerate() {
            let inclusions = archives[index + 1..]
                .iter()
                .filter_map(|later| later.includes(archive, &self.results));
            match inclusions.max_by_key(|results| results.len()) {
                Some(results) => archived.extend(results),
                None => distinct.push(*archive),
            }
        }
        (distinct, archived)
    }
}
