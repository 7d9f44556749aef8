//! The settings: one table says how each is stored, checked and shown.

use std::ops::Index;

use yew::AttrValue;

use super::json::Json;
use super::options;
use crate::arcade::route::Choice;
use crate::engine::{Setup, Variant, WinScore};
use crate::ui::{Options, Sound};

/// What a setting may hold.
#[derive(Clone, Copy)]
pub enum Kind {
    /// One of these, in any letter case.
    OneOf(&'static [&'static str]),
    /// A whole number from the first to the second.
    Number(u32, u32),
    Switch,
    /// `#rrggbb`.
    Colour,
}

macro_rules! settings {
    ($($name:ident $key:literal $default:literal $kind:expr,)*) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Setting { $($name,)* }

        /// Each setting's stored name, its default and its kind.
        const TABLE: &[(&str, &str, Kind)] = &[$(($key, $default, $kind),)*];
    };
}

settings! {
    WinScore "winScore" "standard" Kind::OneOf(&["Standard", "5", "7", "11", "15", "21", "Endless"]),
    BallSpeed "ballSpeed" "100" Kind::Number(50, 200),
    PaddleSize "paddleSize" "100" Kind::Number(50, 150),
    RugbyTarget "rugbyTarget" "50" Kind::OneOf(&["25", "50", "75", "100", "Endless"]),
    RugbyMinutes "rugbyMinutes" "3" Kind::OneOf(&["2", "3", "5", "10"]),
    PaddleStyle "paddleStyle" "classic" Kind::OneOf(&["Classic", "Retro", "Neon", "Custom"]),
    LeftColour "leftColour" "#4cc9ff" Kind::Colour,
    RightColour "rightColour" "#ff7ab8" Kind::Colour,
    BallStyle "ballStyle" "classic" Kind::OneOf(&["Classic", "Retro", "Glow", "Soccer"]),
    Trail "trail" "false" Kind::Switch,
    TrailLength "trailLength" "6" Kind::Number(3, 10),
    Flash "flash" "false" Kind::Switch,
    Particles "particles" "false" Kind::Switch,
    Volume "volume" "50" Kind::Number(0, 100),
    Muted "muted" "false" Kind::Switch,
    Welcomed "welcomed" "false" Kind::Switch,
}

impl Setting {
    pub fn key(self) -> &'static str {
        TABLE[self as usize].0
    }

    pub fn kind(self) -> Kind {
        TABLE[self as usize].2
    }
}

impl Kind {
    /// A stored value as the form control would give it, if it is one of this kind.
    fn read(self, json: &Json) -> Option<String> {
        let value = json.text().unwrap_or_else(|| json.stringify());
        let value = value.trim().to_ascii_lowercase();
        let fits = match self {
            Self::OneOf(names) => names.iter().any(|name| name.eq_ignore_ascii_case(&value)),
            Self::Number(least, most) => value
                .parse()
                .is_ok_and(|number| (least..=most).contains(&number)),
            Self::Switch => value == "true" || value == "false",
            Self::Colour => value.strip_prefix('#').is_some_and(|digits| {
                digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
            }),
        };
        fits.then_some(value)
    }
}

/// Indexing gives a setting as its form control has it.
#[derive(Clone, PartialEq)]
pub struct Settings {
    values: Vec<AttrValue>,
    pub options: Options,
}

impl Index<Setting> for Settings {
    type Output = AttrValue;

    fn index(&self, setting: Setting) -> &AttrValue {
        &self.values[setting as usize]
    }
}

impl Settings {
    /// A value that is missing or bad takes its default. The names of the bad ones go to `bad`.
    pub(super) fn read(json: &Json, bad: &mut Vec<&'static str>) -> Self {
        let mut values = Vec::new();
        for (key, default, kind) in TABLE {
            let stored = json.get(key);
            let value = kind.read(&stored);
            if value.is_none() && !stored.is_missing() {
                bad.push(key);
            }
            values.push(value.map_or(AttrValue::Static(default), AttrValue::from));
        }
        Self {
            values,
            options: options::read(json, bad),
        }
    }

    pub(super) fn entries(&self) -> Vec<(&'static str, Json)> {
        // Numbers and switches are stored as such, and the rest as text.
        let stored = |value: &str| Json::parse(value).unwrap_or_else(|| Json::of(value));
        let own = TABLE
            .iter()
            .zip(&self.values)
            .map(|((key, ..), value)| (*key, stored(value)));
        own.chain(options::entries(&self.options)).collect()
    }

    pub fn set(&mut self, setting: Setting, value: &str) {
        self.values[setting as usize] = value.to_ascii_lowercase().into();
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self[setting] == "true"
    }

    pub fn number(&self, setting: Setting) -> u32 {
        self[setting].parse().unwrap_or(0)
    }

    fn share(&self, percent: Setting) -> f64 {
        f64::from(self.number(percent)) / 100.0
    }

    /// The rules of a new match. A setting that the game ignores is left at its default, so that
    /// changing it is no change to this match.
    pub fn setup(&self, choice: Choice) -> Setup {
        let mut setup = Setup {
            variant: choice.variant,
            players: choice.players.sides(),
            ball_speed: self.share(Setting::BallSpeed),
            ..Setup::default()
        };
        let rugby = choice.variant == Variant::Rugby;
        let target = if rugby {
            Setting::RugbyTarget
        } else {
            Setting::WinScore
        };
        setup.win_score = match self[target].as_str() {
            "standard" => WinScore::Standard,
            "endless" => WinScore::Endless,
            _ => WinScore::Points(self.number(target) as u16),
        };
        if rugby && setup.win_score != WinScore::Endless {
            setup.minutes = self.number(Setting::RugbyMinutes) as u8;
        }
        if choice.variant != Variant::Ts2068 {
            setup.paddle_size = self.share(Setting::PaddleSize);
        }
        setup
    }

    pub fn sound(&self) -> Sound {
        if self.is_on(Setting::Muted) {
            Sound::Muted
        } else {
            Sound::Effects(self.share(Setting::Volume))
        }
    }
}
