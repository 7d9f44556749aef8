//! The stops of the speed slider, which sets a start's ball speed or a clip's pace.

use super::edit::Edit;
use super::model::{Action, Model};
use super::numbers::{plain, shown};
use super::plan::Subject;

/// In units a second: from a crawl to a ball that crosses ten paddle widths in a tick.
const COURT_SPEEDS: &[f64] = &[
    30.0, 60.0, 90.0, 120.0, 180.0, 240.0, 300.0, 450.0, 600.0, 750.0, 900.0, 1200.0, 1500.0,
    1800.0, 2100.0, 2400.0, 3000.0, 3600.0, 4200.0, 4800.0, 6000.0,
];
/// In steps a second.
const GRID_SPEEDS: &[f64] = &[5.0, 7.5, 10.0, 15.0, 20.0];
const PACES: &[f64] = &[0.1, 0.25, 0.5, 1.0, 2.0, 4.0];

pub struct Speed {
    stops: Vec<f64>,
    value: f64,
    is_pace: bool,
}

impl Speed {
    pub fn of(model: &Model) -> Self {
        let (first, is_pace) = (&model.run.first, model.run.start().is_none());
        let (stops, value) = match (is_pace, first.layout().cells) {
            (true, _) => (PACES, model.pace),
            (_, true) => (GRID_SPEEDS, first.speed()),
            _ => (COURT_SPEEDS, first.speed().round_ties_even()),
        };
        // The author's value takes the place of a stop, so that the reader can go back to it.
        let authors = match &model.plan.subject {
            Subject::Start(start) => start.game().map_or(value, |game| game.speed()),
            Subject::Clip(_) => model.plan.pace,
        };
        let (replaced, mut stops) = (nearest(stops, authors), stops.to_vec());
        stops[replaced] = authors;
        Self {
            stops,
            value,
            is_pace,
        }
    }

    pub fn last_stop(&self) -> u32 {
        self.stops.len() as u32 - 1
    }

    pub fn stop(&self) -> u32 {
        nearest(&self.stops, self.value) as u32
    }

    pub fn reading(&self) -> String {
        if self.is_pace {
            plain(self.value) + "×"
        } else {
            shown(self.value)
        }
    }

    pub fn go_to(&self, stop: u32) -> Action {
        let value = self.stops[stop.min(self.last_stop()) as usize];
        if self.is_pace {
            Action::SetPace(value)
        } else {
            Action::Edit(Edit::Speed(value))
        }
    }
}

fn nearest(stops: &[f64], value: f64) -> usize {
    let passed = |two: &&[f64]| value > two[0].midpoint(two[1]);
    stops.windows(2).filter(passed).count()
}
