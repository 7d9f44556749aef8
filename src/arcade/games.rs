//! What the page calls the games and their players, and how it tells their time.

use super::choice::{Choice, Players};
use super::profile::Opponent;
use crate::engine::{Level, TICKS_PER_SECOND, Variant};
use crate::ui::minutes_and_seconds;

pub fn title(variant: Variant) -> &'static str {
    ["Classic", "Redux", "Rugby", "Super", "TS2068", "Wall"][variant as usize]
}

pub fn tagline(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => "No tricks.",
        Variant::Redux => "Aim with the paddle.",
        Variant::Rugby => "Spin, and rising stakes.",
        Variant::Super => "Faster with every hit.",
        Variant::Ts2068 => "As in the 1980s.",
        Variant::Wall => "Three balls and a target.",
    }
}

/// What a player needs to know to win.
pub fn rules(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => "The ball keeps its angle and its speed. Be where it is going.",
        Variant::Redux => {
            "The further from your paddle’s middle the ball hits, the steeper it leaves."
        }
        Variant::Rugby => {
            "Hit with a moving paddle for spin and speed. A rally is worth 2 points from 3 returns, 3 from 6 and 5 from 10. If the clock runs out, the leader wins."
        }
        Variant::Super => {
            "Each return speeds the ball up. The paddle’s five zones send it back at five angles."
        }
        Variant::Ts2068 => {
            "Only the gap in your wall is a goal. 1 and Q move the left paddle too, and 0 and P the right."
        }
        Variant::Wall => {
            "A return scores 1. The target scores 3, and one more for each in a row. Aim with the paddle’s five zones. You have three balls."
        }
    }
}

pub fn opponent_title(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Easy => level_title(Level::Easy),
        Opponent::Medium => level_title(Level::Medium),
        Opponent::Hard => level_title(Level::Hard),
        Opponent::Human => "Friend",
        Opponent::Online => "Online",
    }
}

pub fn level_title(level: Level) -> &'static str {
    ["Easy", "Medium", "Hard"][level as usize]
}

/// Who plays, in a few words.
pub fn line_up(choice: Choice) -> String {
    match choice.players {
        Players::One(level) => format!("{} CPU", level_title(level)),
        Players::Two => "Two players".into(),
        Players::Watch(level) => format!("Two {} CPUs", level.name()),
    }
}

/// Ticks as minutes and seconds.
pub fn clock(ticks: u32) -> String {
    minutes_and_seconds(ticks / TICKS_PER_SECOND)
}
