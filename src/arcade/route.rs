//! What the address says. It is all in the fragment, so the page works from disk and from any path.

use gloo::utils::window;

use crate::engine::{Level, Player, Variant};

/// Who plays a local match.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Players {
    One(Level),
    #[default]
    Two,
    Watch(Level),
}

/// What the picker picks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choice {
    pub variant: Variant,
    pub players: Players,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Play(Choice),
    /// With the whole fragment, whose letter case matters.
    Replay(String),
    Lab,
    /// With the whole fragment, whose letter case matters.
    Online(String),
    Unknown,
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
            variant: Variant::from_name(part(0, "classic"))?,
            players: Players::kinds(level)
                .into_iter()
                .find(|kind| kind.name() == part(1, "2p"))?,
        };
        (parts.len() <= 3).then_some(choice)
    }
}

impl Route {
    pub fn current() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        Self::parse(hash.strip_prefix('#').unwrap_or(&hash))
    }

    fn parse(fragment: &str) -> Self {
        let plain = fragment.to_ascii_lowercase().replace("%20", "");
        match plain.trim_end_matches('/') {
            "lab" => Self::Lab,
            "online" => Self::Online("online".into()),
            name if name.starts_with("join") => Self::Online(fragment.into()),
            name if name.starts_with("replay") => Self::Replay(fragment.into()),
            name => Choice::parse(name).map_or(Self::Unknown, Self::Play),
        }
    }
}

/// Opens another screen, as a link to `#fragment` would.
pub fn go(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Whether a link to `#fragment` leads to the screen that is open.
pub fn is_open(fragment: &str) -> bool {
    Route::parse(fragment) == Route::current()
}

/// Opens the local game that was last on screen.
pub fn back_to_game() {
    go(&super::store::choice().fragment());
}

/// This page's whole address, with another fragment.
pub fn link(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split('#').next().unwrap_or_default();
    format!("{page}#{fragment}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_choice_comes_back_from_its_address() {
        for variant in Variant::ALL {
            for players in Level::ALL.into_iter().flat_map(Players::kinds) {
                let choice = Choice { variant, players };
                assert_eq!(Route::parse(&choice.fragment()), Route::Play(choice));
            }
        }
    }

    #[test]
    fn an_address_as_people_type_it_means_the_same() {
        assert_eq!(
            Route::parse("Super/1P/%20Hard/"),
            Route::parse("super/1p/hard")
        );
        assert_eq!(Route::parse("rugby/1p"), Route::parse("rugby/1p/medium"));
        assert_eq!(Route::parse(""), Route::Play(Choice::default()));
        assert_eq!(Route::parse("LAB/"), Route::Lab);
    }

    #[test]
    fn an_address_that_names_nothing_is_unknown() {
        for fragment in [
            "tennis",
            "super/3p",
            "super/1p/brutal",
            "super/1p/hard/more",
        ] {
            assert_eq!(Route::parse(fragment), Route::Unknown, "{fragment}");
        }
    }
}
