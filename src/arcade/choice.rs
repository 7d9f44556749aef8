//! A game and who plays it.

use crate::engine::{Level, Player, Setup, Variant};

/// Who plays a local match.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Players {
    One(Level),
    #[default]
    Two,
    Watch(Level),
}

/// A local match, as the home screen offers it and its address names it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choice {
    pub variant: Variant,
    pub players: Players,
}

impl Players {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::One(level) | Self::Watch(level) => Some(level),
            Self::Two => None,
        }
    }

    pub fn sides(self) -> [Player; 2] {
        match self {
            Self::One(level) => [Player::Human, Player::Cpu(level)],
            Self::Two => [Player::Human; 2],
            Self::Watch(level) => [Player::Cpu(level); 2],
        }
    }

    /// Each kind of match, at this level where it has one.
    pub fn kinds(level: Level) -> [Self; 3] {
        [Self::One(level), Self::Two, Self::Watch(level)]
    }

    /// The same kind of match at another level.
    pub fn at(self, level: Level) -> Self {
        match self {
            Self::One(_) => Self::One(level),
            Self::Two => Self::Two,
            Self::Watch(_) => Self::Watch(level),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::One(_) => "1p",
            Self::Two => "2p",
            Self::Watch(_) => "watch",
        }
    }
}

impl Choice {
    /// The choice that leads to a match like this one, if the arcade offers one.
    pub fn of(setup: &Setup) -> Option<Self> {
        let mut all = Level::ALL.into_iter().flat_map(Players::kinds);
        Some(Self {
            variant: Some(setup.variant).filter(|game| !game.is_solo())?,
            players: all.find(|players| players.sides() == setup.players)?,
        })
    }

    /// Such as `super/1p/hard`.
    pub fn fragment(self) -> String {
        let mut parts = vec![self.variant.name(), self.players.name()];
        parts.extend(self.players.level().map(Level::name));
        parts.join("/")
    }

    /// The reverse of [`Choice::fragment`]. Parts left off the end are two players, and medium.
    pub fn parse(fragment: &str) -> Option<Self> {
        let parts: Vec<_> = fragment
            .split('/')
            .filter(|part| !part.is_empty())
            .collect();
        let part = |index: usize, default| parts.get(index).copied().unwrap_or(default);
        let level = Level::ALL
            .into_iter()
            .find(|level| level.name() == part(2, "medium"))?;
        let choice = Self {
            variant: Variant::from_name(part(0, "classic")).filter(|game| !game.is_solo())?,
            players: Players::kinds(level)
                .into_iter()
                .find(|kind| kind.name() == part(1, "2p"))?,
        };
        (parts.len() <= 3).then_some(choice)
    }
}
