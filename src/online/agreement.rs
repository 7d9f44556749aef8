//! What the two players agree on beside the game: pauses, the result and rematches.

use super::Ending;
use super::wire::PeerState;

#[derive(Default)]
pub struct Agreement {
    pub own: PeerState,
    pub other: PeerState,
    /// Whether the pause in force, if any, came from the other player.
    pub paused_by_other: bool,
}

impl Agreement {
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
    pub fn receive(&mut self, state: PeerState) -> Result<(), Ending> {
        if state.round == self.own.round {
            self.other = state;
            // The higher count wins, so two players who pause at once pause once.
            if state.pauses > self.own.pauses {
                self.own.pauses = state.pauses;
                self.paused_by_other = true;
            }
        } else if state.round == self.own.round + 1 && self.own.wants_rematch {
            self.other.wants_rematch = true;
        } else if state.round > self.own.round {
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
            for state in [&mut self.own, &mut self.other] {
                *state = PeerState {
                    round,
                    away: state.away,
                    ..PeerState::default()
                };
            }
        }
        agreed
    }
}
