//! What the address says. It is all in the fragment, so the page works from disk and from any path.

use super::choice::Choice;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Play(Choice),
    /// With the whole fragment, whose letter case matters.
    Replay(String),
    Lab,
    /// A new invitation.
    Invite,
    /// With the whole fragment, which names the room.
    Join(String),
    Unknown(String),
}

impl Route {
    pub fn parse(fragment: &str) -> Self {
        let plain = fragment.to_ascii_lowercase().replace("%20", "");
        match plain.trim_end_matches('/') {
            "" => Self::Home,
            "lab" => Self::Lab,
            "online" => Self::Invite,
            name if name.starts_with("join") => Self::Join(fragment.into()),
            name if name.starts_with("replay") => Self::Replay(fragment.into()),
            name => Choice::parse(name).map_or_else(|| Self::Unknown(fragment.into()), Self::Play),
        }
    }

    /// The reverse of [`Route::parse`].
    pub fn fragment(&self) -> String {
        match self {
            Self::Home => String::new(),
            Self::Play(choice) => choice.fragment(),
            Self::Lab => "lab".into(),
            Self::Invite => "online".into(),
            Self::Replay(fragment) | Self::Join(fragment) | Self::Unknown(fragment) => {
                fragment.clone()
            }
        }
    }

    pub fn is_online(&self) -> bool {
        matches!(self, Self::Invite | Self::Join(_))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arcade::choice::Players;
    use crate::engine::{Level, Variant};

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
        assert_eq!(Route::parse(""), Route::Home);
        assert_eq!(Route::parse("classic"), Route::Play(Choice::default()));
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
            assert_eq!(Route::parse(fragment), Route::Unknown(fragment.into()));
        }
    }
}
