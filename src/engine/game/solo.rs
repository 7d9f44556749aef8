//! The score and the target of a game against a wall.

use super::Game;
use crate::engine::math::Random;
use crate::engine::{Event, Side};

/// The first of the seed's random streams that is for targets.
const TARGET_STREAMS: u64 = 2;

impl Game {
    /// What the next target is worth, in a game that has one.
    pub fn target_points(&self) -> Option<u32> {
        let points = self.rules().end_wall()?.target_points;
        Some(points.saturating_add(self.targets_in_a_row))
    }

    pub(super) fn score_solo(&mut self, event: &Event) {
        let Some((rules, worth)) = self.rules().end_wall().zip(self.target_points()) else {
            return;
        };
        match event {
            Event::Return { .. } => self.score.add(Side::Left, rules.return_points),
            Event::Target { .. } => {
                self.score.add(Side::Left, worth);
                self.targets_in_a_row = self.targets_in_a_row.saturating_add(1);
                self.tally.targets = self.tally.targets.saturating_add(1);
                self.move_target();
            }
            Event::Wall { normal, .. } if normal.x != 0.0 => self.targets_in_a_row = 0,
            _ => {}
        }
    }

    /// Moves the target clear of where it was. Each move has a random stream of its own, so one
    /// seed gives the same places however it is played.
    pub(super) fn move_target(&mut self) {
        let layout = self.layout();
        let Some(height) = layout.target_height else {
            return;
        };
        let (range, top) = (layout.size.y - height, &mut self.bodies.paddles[1]);
        let mut random = Random::new(self.seed, TARGET_STREAMS + u64::from(self.tally.targets));
        *top += random.between(height, range - height).floor();
        if *top > range {
            *top -= range;
        }
    }
}
