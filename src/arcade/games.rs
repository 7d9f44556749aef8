//! What the page calls the games and their players.

use super::route::{Choice, Players};
use crate::engine::{Level, Variant};

pub fn title(variant: Variant) -> &'static str {
    ["Classic", "Redux", "Rugby", "Super", "TS2068"][variant as usize]
}

pub fn tagline(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => "Two paddles, one ball, no tricks.",
        Variant::Redux => "Aim each shot with your paddle.",
        Variant::Rugby => "Spin the oval. Long rallies pay more.",
        Variant::Super => "Faster with every hit.",
        Variant::Ts2068 => "Guard your goal, as in the 1980s.",
    }
}

pub fn level_title(level: Level) -> &'static str {
    ["Easy", "Medium", "Hard"][level as usize]
}

/// Who plays, in a few words.
pub fn line_up(choice: Choice) -> String {
    match choice.players {
        Players::One(level) => format!("Against {} CPU", level.name()),
        Players::Two => "Two players".into(),
        Players::Watch(level) => format!("Two {} CPUs", level.name()),
    }
}
