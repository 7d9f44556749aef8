//! Proving a run by playing it again.

use std::fmt;

use super::Day;
use crate::engine::{Axis, Event, Events, Game, Phase, Replay, ReplayError, TICKS_PER_SECOND};

/// With fewer returns than this, two honest players could meet the ball in the same places.
const DISTINCTIVE_RETURNS: u32 = 5;

/// What a replay proves.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Run {
    /// The points.
    pub score: u32,
    /// Whether the ball ever waited for the player.
    pub took_turns: bool,
    /// What a copy of the run shares with it, even with other waits or with moves that come to
    /// nothing: where the paddle was at each return and miss. For a short run, where it was at every
    /// tick of play. A run in which it never moved has none, since anyone may play that.
    pub signature: Option<Vec<u8>>,
}

impl Run {
    /// The longest run, with any waits in which the paddle moves: 20 minutes.
    pub const MAX_TICKS: u32 = 20 * 60 * TICKS_PER_SECOND;

    /// Plays `replay` as the run of `day`.
    ///
    /// # Errors
    /// Names the cause, unless it is one whole run of that day.
    pub fn verify(day: Day, replay: &Replay) -> Result<Self, RunError> {
        let mut game = day.game();
        let faults = [
            (replay.setup() != game.setup(), RunError::WrongRules),
            (
                replay.revision() != game.revision(),
                RunError::WrongRevision,
            ),
            (replay.seed() != game.seed(), RunError::WrongSeed),
            (replay.ticks() > Self::MAX_TICKS, RunError::TooLong),
        ];
        if let Some((_, fault)) = faults.into_iter().find(|(found, _)| *found) {
            return Err(fault);
        }

        let (mut at_ticks, mut at_contacts) = (Vec::new(), Vec::new());
        let (mut moved, mut took_turns) = (false, false);
        let mut events = Events::default();
        for input in replay.inputs() {
            if game.phase() == Phase::Finished {
                return Err(RunError::Altered);
            }
            game.tick_into(input, &mut events);
            let place = game.paddles()[0].to_le_bytes();
            if game.phase() == Phase::Rally && !input.hold_ball && !is_long(&game) {
                at_ticks.extend(place);
            }
            if matches!(
                events[..],
                [.., Event::Return { .. }]
                    | [.., Event::Point { .. }]
                    | [.., Event::Finished { .. }]
            ) {
                at_contacts.extend(place);
            }
            moved |= input.axes[0] != Axis::STILL;
            took_turns |= input.hold_ball;
        }
        if game.state_hash() != replay.final_hash() {
            return Err(RunError::Altered);
        }
        if game.phase() != Phase::Finished {
            return Err(RunError::Unfinished);
        }
        Ok(Self {
            score: game.score().left,
            took_turns,
            signature: moved.then_some(if is_long(&game) {
                at_contacts
            } else {
                at_ticks
            }),
        })
    }
}

fn is_long(game: &Game) -> bool {
    game.tally().returns >= DISTINCTIVE_RETURNS
}

/// Why a replay is not a run of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RunError {
    /// It is not a replay that can be read.
    Unreadable(ReplayError),
    /// It is of another game, a CPU or other match options.
    WrongRules,
    /// It is under another revision of the rules.
    WrongRevision,
    /// It has another seed.
    WrongSeed,
    /// It is over [`Run::MAX_TICKS`].
    TooLong,
    /// It does not end as it says, or goes on after its end.
    Altered,
    /// It stops before the last ball is lost.
    Unfinished,
}

impl RunError {
    /// The cause, in English, for a player.
    pub const fn message(self) -> &'static str {
        match self {
            Self::Unreadable(error) => error.message(),
            Self::WrongRules => "This run was not played by the rules of the daily run.",
            Self::WrongRevision => "This run was played under another revision of the rules.",
            Self::WrongSeed => "This run does not have that day’s seed.",
            Self::TooLong => "This run is longer than the limit of 20 minutes.",
            Self::Altered => "This run has been altered: its inputs do not lead to its end.",
            Self::Unfinished => "This run is unfinished.",
        }
    }
}

impl From<ReplayError> for RunError {
    fn from(error: ReplayError) -> Self {
        Self::Unreadable(error)
    }
}

impl fmt::Display for RunError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.message())
    }
}

impl std::error::Error for RunError {}
