//! One finished match.

use std::cmp::Ordering;

use crate::engine::{Game, Level, Player, Side, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Easy,
    Medium,
    Hard,
    /// A second player at this screen. The result is the left player's.
    Human,
    Online,
}

impl Opponent {
    pub const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Human,
        Self::Online,
    ];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "human", "online"][self as usize]
    }
}

impl From<Player> for Opponent {
    fn from(player: Player) -> Self {
        match player {
            Player::Cpu(Level::Easy) => Self::Easy,
            Player::Cpu(Level::Medium) => Self::Medium,
            Player::Cpu(Level::Hard) => Self::Hard,
            Player::Human => Self::Human,
        }
    }
}

/// A game and an opponent: what wins and losses are counted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub variant: Variant,
    pub opponent: Opponent,
}

impl Ord for Fixture {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |fixture: &Self| (fixture.variant.name(), fixture.opponent);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Fixture {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Results sort in the order that they were played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MatchResult {
    /// As `time`, but never before a result that the device already had.
    pub stamp: u64,
    /// When it ended by the device's clock, in milliseconds since 1970.
    pub time: u64,
    pub fixture: Fixture,
    pub scored: u32,
    pub conceded: u32,
    pub rally: u32,
    pub speed: u32,
}

impl MatchResult {
    pub fn of(game: &Game, own: Side, opponent: Opponent, time: u64, stamp: u64) -> Self {
        Self {
            stamp,
            time,
            fixture: Fixture {
                variant: game.setup().variant,
                opponent,
            },
            scored: game.score().of(own),
            conceded: game.score().of(own.other()),
            rally: game.tally().longest_rally,
            speed: game.tally().fastest_ball.round() as u32,
        }
    }

    pub fn won(&self) -> bool {
        self.scored > self.conceded
    }

    /// The score for Rugby's table. With two players at this screen, either may earn a place.
    pub fn best_score(&self) -> u32 {
        match self.fixture.opponent {
            Opponent::Human => self.scored.max(self.conceded),
            _ => self.scored,
        }
    }
}
