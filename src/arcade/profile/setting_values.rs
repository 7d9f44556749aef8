//! The values of the settings that are neither numbers nor switches.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::arcade::choice::{Choice, Players};
use crate::engine::{Level, Variant};
use crate::ui::{Command, Key, KeyMap};

/// The score that ends a match.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    /// The game's own.
    Standard,
    Endless,
    #[serde(untagged)]
    Points(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PaddleStyle {
    /// The game's own colours.
    Classic,
    Retro,
    Neon,
    Custom,
}

impl PaddleStyle {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Retro, Self::Neon, Self::Custom];
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BallStyle {
    /// The game's own.
    Classic,
    Retro,
    Glow,
    Soccer,
}

impl BallStyle {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Retro, Self::Glow, Self::Soccer];
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Standard => out.write_str("Standard"),
            Self::Endless => out.write_str("Endless"),
            Self::Points(points) => points.fmt(out),
        }
    }
}

impl fmt::Display for PaddleStyle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(["Classic", "Retro", "Neon", "Custom"][*self as usize])
    }
}

impl fmt::Display for BallStyle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(["Classic", "Retro", "Glow", "Soccer"][*self as usize])
    }
}

/// `0xrrggbb`, written as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Colour(pub u32);

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{:06x}", self.0)
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        colour.to_string()
    }
}

impl TryFrom<String> for Colour {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_colour = |digits: &&str| {
            digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        };
        let digits = text.strip_prefix('#').filter(is_colour);
        let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        number.map(Self).ok_or("a colour is #rrggbb")
    }
}

/// A game against a CPU, written as its address.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct SoloChoice {
    pub variant: Variant,
    pub level: Level,
}

impl SoloChoice {
    pub fn with(self, players: fn(Level) -> Players) -> Choice {
        Choice {
            variant: self.variant,
            players: players(self.level),
        }
    }
}

impl Default for SoloChoice {
    fn default() -> Self {
        Self {
            variant: Variant::Super,
            level: Level::Easy,
        }
    }
}

impl From<SoloChoice> for String {
    fn from(choice: SoloChoice) -> Self {
        choice.with(Players::One).fragment()
    }
}

impl TryFrom<String> for SoloChoice {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match Choice::parse(&text) {
            Some(Choice {
                variant,
                players: Players::One(level),
            }) => Ok(Self { variant, level }),
            _ => Err("it names no game for one player"),
        }
    }
}

/// In bytes: longer than any key's name.
const LONGEST_KEY_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredKey {
    code: String,
    label: String,
}

pub fn stored_keys(keys: &KeyMap) -> [StoredKey; 6] {
    Command::ALL.map(|command| StoredKey {
        code: keys.key(command).code.to_string(),
        label: keys.key(command).label.to_string(),
    })
}

pub fn key_map(keys: &[StoredKey; 6]) -> Option<KeyMap> {
    let fit = keys
        .iter()
        .all(|key| key.code.len().max(key.label.len()) <= LONGEST_KEY_NAME);
    let keys = keys.clone().map(|StoredKey { code, label }| Key {
        code: code.into(),
        label: label.into(),
    });
    KeyMap::new(keys).ok().filter(|_| fit)
}
