//! The daily run's best scores, and its streak of days.

use std::collections::BTreeMap;

use crate::daily::Day;

/// When a day's run was first finished on the day itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Visit {
    /// In milliseconds since 1970.
    pub time: u64,
    /// In minutes ahead of UTC.
    pub zone: i32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DailyHistory {
    /// For each day, without and with a slower pace or turns.
    pub bests: BTreeMap<(Day, bool), u32>,
    pub visits: BTreeMap<Day, Visit>,
}

impl DailyHistory {
    pub fn best_on(&self, day: Day, assisted: bool) -> Option<u32> {
        self.bests.get(&(day, assisted)).copied()
    }

    pub fn best_ever(&self, assisted: bool) -> Option<u32> {
        let scores = self.bests.iter().filter(|((_, kind), _)| *kind == assisted);
        scores.map(|(_, score)| *score).max()
    }

    /// The days in a row that have been played, if the next can still be added. It is found from the
    /// days themselves, so a wrong clock costs nothing once it is put right.
    pub fn streak(&self, now: Visit) -> u32 {
        let today = Day::at(now.time, now.zone);
        let is_current = |streak: &&Streak| {
            // A traveller who has gone west may be a day behind their own run.
            streak.first <= today.plus(1) && follows(streak.last, (today, now))
        };
        let streaks = self.streaks();
        streaks
            .iter()
            .filter(is_current)
            .map(|streak| streak.days)
            .max()
            .unwrap_or(0)
    }

    pub fn best_streak(&self) -> u32 {
        self.streaks()
            .iter()
            .map(|streak| streak.days)
            .max()
            .unwrap_or(0)
    }

    fn streaks(&self) -> Vec<Streak> {
        let mut streaks: Vec<Streak> = Vec::new();
        for (&day, &visit) in &self.visits {
            let last = (day, visit);
            match streaks.last_mut() {
                Some(streak) if follows(streak.last, last) => {
                    (streak.last, streak.days) = (last, streak.days + 1);
                }
                _ => streaks.push(Streak {
                    first: day,
                    last,
                    days: 1,
                }),
            }
        }
        streaks
    }
}

struct Streak {
    first: Day,
    last: (Day, Visit),
    days: u32,
}

/// Whether no day was missed in between. A traveller who has gone east may skip a date, so the
/// earlier time zone counts too.
fn follows((day, visit): (Day, Visit), (later_day, later): (Day, Visit)) -> bool {
    later_day.min(Day::at(later.time, visit.zone)) <= day.plus(1)
}
