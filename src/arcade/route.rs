//! What the address says. It is all in the fragment, so the page works from disk and from any path.

use percent_encoding::percent_decode_str;

use super::choice::Choice;
use super::invitation::Invitation;
use super::pages::{BoardPage, DailyPage};
use crate::online::Token;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Play(Choice),
    /// With the whole fragment, whose letter case matters.
    Replay(String),
    /// The lab itself reads and writes what follows its name.
    Lab,
    /// A new invitation.
    Invite,
    /// A room, or the fragment that fails to name one.
    Join(Result<Invitation, String>),
    Daily(DailyPage),
    Leaderboard(BoardPage),
    /// With the key of a link that joins another device.
    Sync(Option<Token>),
    Unknown(String),
}

impl Route {
    pub fn parse(fragment: &str) -> Self {
        let fragment = as_written(fragment);
        let plain = plain(&fragment);
        let name = plain.trim_end_matches('/');
        let known = match name {
            "" => Some(Self::Home),
            "online" => Some(Self::Invite),
            "wall" => Some(Self::Daily(DailyPage::default())),
            "sync" => Some(Self::Sync(None)),
            _ if name == "lab" || name.starts_with("lab?") => Some(Self::Lab),
            _ if name.starts_with("join") => Some(Self::Join(
                Invitation::parse(name).ok_or_else(|| name.into()),
            )),
            _ if name.starts_with("replay") => Some(Self::Replay(fragment)),
            _ => {
                let daily = || DailyPage::parse(fragment.strip_prefix("daily")?).map(Self::Daily);
                let board =
                    || BoardPage::parse(name.strip_prefix("leaderboard")?).map(Self::Leaderboard);
                let sync = || Some(Self::Sync(Some(Token::parse(name.strip_prefix("sync=")?)?)));
                Choice::parse(name)
                    .map(Self::Play)
                    .or_else(daily)
                    .or_else(board)
                    .or_else(sync)
            }
        };
        known.unwrap_or_else(|| Self::Unknown(name.into()))
    }

    /// The reverse of [`Route::parse`].
    pub fn fragment(&self) -> String {
        match self {
            Self::Home => String::new(),
            Self::Play(choice) => choice.fragment(),
            Self::Daily(page) => page.fragment(),
            Self::Leaderboard(page) => page.fragment(),
            Self::Sync(None) => "sync".into(),
            Self::Sync(Some(key)) => format!("sync={key}"),
            Self::Lab => "lab".into(),
            Self::Invite => "online".into(),
            Self::Join(Ok(invitation)) => invitation.fragment(),
            Self::Replay(fragment) | Self::Join(Err(fragment)) | Self::Unknown(fragment) => {
                fragment.clone()
            }
        }
    }

    pub fn is_online(&self) -> bool {
        matches!(self, Self::Invite | Self::Join(_))
    }
}

/// Undoes what apps do to a link: they encode it, even twice, and break it over lines.
fn as_written(fragment: &str) -> String {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let fragment = decode(&decode(fragment));
    match fragment.split_once('=') {
        Some((name, value)) => format!("{}={value}", plain(name)),
        None => plain(&fragment),
    }
}

/// In lower case, without white space, mail's quoting or a stray `#`.
fn plain(text: &str) -> String {
    let noise = |letter: char| letter.is_whitespace() || matches!(letter, '#' | '>');
    text.to_ascii_lowercase().replace(noise, "")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arcade::choice::Players;
    use crate::engine::{Level, Recorder, Replay, Setup, Variant};

    #[test]
    fn every_choice_comes_back_from_its_address() {
        for variant in Variant::FOR_TWO {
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

    /// A fragment as mail and chat apps pass it on.
    fn mangled(name: &str, value: &str) -> [String; 8] {
        let ((n, ame), (val, ue)) = (name.split_at(1), value.split_at(9));
        [
            format!("{name}%3D{value}"),
            format!("{name}%253d{value}"),
            format!("{name}={val}%0A{ue}"),
            format!("{name}={val}%0D%0A%3E%20{ue}"),
            format!("%0A{n}%0A{ame}=%0A{value}%0A"),
            format!("%23{name}%3D{value}"),
            format!("#{name}={value}%23"),
            format!("{}={value}).", name.to_uppercase()),
        ]
    }

    #[test]
    fn an_invitation_opens_however_it_was_passed_on() {
        let room = Token([0xa7; 16]);
        for (suffix, game) in [("", None), ("/rugby", Some(Variant::Rugby))] {
            for fragment in mangled("join", &format!("{room}{suffix}")) {
                let Route::Join(Ok(invitation)) = Route::parse(&fragment) else {
                    panic!("{fragment}");
                };
                assert_eq!((invitation.room, invitation.game), (room, game));
            }
        }
        assert_eq!(Route::parse("join=a7"), Route::Join(Err("join=a7".into())));
    }

    #[test]
    fn a_replay_opens_however_it_was_passed_on() {
        let replay = Recorder::new(Setup::default(), 1).replay();
        let fragment = replay.to_fragment();
        let (name, value) = fragment.split_once('=').unwrap();
        for fragment in mangled(name, value) {
            let Route::Replay(read) = Route::parse(&fragment) else {
                panic!("{fragment}");
            };
            assert_eq!(Replay::from_link(&read).as_ref(), Ok(&replay), "{fragment}");
        }
    }

    #[test]
    fn a_challenge_and_a_sync_link_open_however_they_were_passed_on() {
        let replay = Recorder::new(Setup::default(), 1).replay();
        let fragment = replay.to_fragment();
        for fragment in mangled(
            "daily/2027-01-31/replay",
            fragment.split_once('=').unwrap().1,
        ) {
            let Route::Daily(page) = Route::parse(&fragment) else {
                panic!("{fragment}");
            };
            assert_eq!(page.day, "2027-01-31".parse().ok());
            assert_eq!(
                Replay::from_link(&page.challenge.unwrap()).as_ref(),
                Ok(&replay)
            );
        }
        let key = Token([0xa7; 16]);
        for fragment in mangled("sync", &key.to_string()) {
            assert_eq!(Route::parse(&fragment), Route::Sync(Some(key)));
        }
    }

    #[test]
    fn a_day_and_a_board_come_back_from_their_addresses() {
        for fragment in [
            "daily",
            "daily/2027-01-31",
            "leaderboard",
            "leaderboard/assisted",
            "leaderboard/all",
            "leaderboard/2027-01-31/assisted",
        ] {
            let route = Route::parse(&format!("{}/", fragment.to_uppercase()));
            assert!(!matches!(route, Route::Unknown(_)), "{fragment}");
            assert_eq!(route.fragment(), fragment);
        }
    }

    #[test]
    fn an_address_that_names_nothing_is_unknown() {
        for fragment in [
            "tennis",
            "wall/2p",
            "daily/2027-02-30",
            "leaderboard/soon",
            "sync=a7",
            "super/3p",
            "super/1p/brutal",
            "super/1p/hard/more",
        ] {
            assert_eq!(Route::parse(fragment), Route::Unknown(fragment.into()));
        }
    }
}
