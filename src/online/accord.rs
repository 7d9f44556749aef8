//! What the two players agree on beside the game: pauses, the result and rematches.

use super::Ending;
use super::wire::Stance;

#[derive(Default)]
pub struct Accord {
    pub own: Stance,
    pub other: Stance,
    /// Whether the pause in force, if any, came from the other player.
    pub paused_by_other: bool,
}

impl Accord {
    pub fn is_paused(&self) -> bool {
        self.own.pauses % 2 == 1
    }

    pub fn set_paused(&mut self, paused: bool) {
        if paused != self.is_paused() {
            self.own.pauses = self.own.pauses.saturating_add(1);
            self.paused_by_other = false;
        }
    }

    pub fn ask_for_rematch(&mut self) {
        self.own.wants_rematch = self.own.result.is_some();
    }

    /// Takes in where the other player stands. One who is a round ahead has agreed to a rematch.
    pub fn hear(&mut self, stance: Stance) -> Result<(), Ending> {
        if stance.round == self.own.round {
            self.other = stance;
            // The higher count wins, so two players who pause at once pause once.
            if stance.pauses > self.own.pauses {
                self.own.pauses = stance.pauses;
                self.paused_by_other = true;
            }
        } else if stance.round == self.own.round + 1 && self.own.wants_rematch {
            self.other.wants_rematch = true;
        } else if stance.round > self.own.round {
            return Err(Ending::BadMessages);
        }
        self.compare_results()
    }

    pub fn compare_results(&self) -> Result<(), Ending> {
        match (self.own.result, self.other.result) {
            (Some(own), Some(other)) if own != other => Err(Ending::Desync),
            _ => Ok(()),
        }
    }

    /// Moves to the next round if both want to, and says whether it did.
    pub fn begin_rematch(&mut self) -> bool {
        let agreed = self.own.wants_rematch && self.other.wants_rematch;
        if agreed {
            let round = self.own.round + 1;
            for stance in [&mut self.own, &mut self.other] {
                *stance = Stance {
                    round,
                    away: stance.away,
                    ..Stance::default()
                };
            }
        }
        agreed
    }
}
