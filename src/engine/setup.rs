//! What is chosen before a match: the game, the players and the options.

use std::ops::RangeInclusive;

use super::math::limit;

/// One half of the field, and its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Side {
    /// Defends the edge at x = 0.
    Left,
    /// Defends the far edge.
    Right,
}

impl Side {
    /// Both sides, in the order of every two-element array in this crate.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// This side's place in a two-element array.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// `left` or `right`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    /// The sign of x that leads from this side into the field.
    pub(super) const fn inward(self) -> f64 {
        match self {
            Self::Left => 1.0,
            Self::Right => -1.0,
        }
    }

    /// The side that a ball with this horizontal velocity is heading for.
    #[inline(always)] // Every tick calls it, and a build for size would not inline it.
    pub(super) fn ahead_of(vx: f64) -> Option<Self> {
        Self::BOTH.into_iter().find(|side| vx * side.inward() < 0.0)
    }
}

/// One of the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Variant {
    /// The ball keeps its angle and its speed.
    #[default]
    Classic,
    /// Where the ball meets the paddle aims it.
    Redux,
    /// Redux with spin, a rally multiplier and a clock.
    Rugby,
    /// Five zones on the paddle, and a ball that is faster with every return.
    Super,
    /// A 1980s game on a character grid.
    Ts2068,
    /// One player aims Super's paddle at a target on a wall. The right side's score counts the
    /// misses, and ends the run when it reaches the winning score.
    Wall,
}

impl Variant {
    /// Every game.
    pub const ALL: [Self; 6] = [
        Self::Classic,
        Self::Redux,
        Self::Rugby,
        Self::Super,
        Self::Ts2068,
        Self::Wall,
    ];

    /// The games that are not [solo](Self::is_solo).
    pub const FOR_TWO: [Self; 5] = [
        Self::Classic,
        Self::Redux,
        Self::Rugby,
        Self::Super,
        Self::Ts2068,
    ];

    /// The name used in attributes and links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Redux => "redux",
            Self::Rugby => "rugby",
            Self::Super => "super",
            Self::Ts2068 => "ts2068",
            Self::Wall => "wall",
        }
    }

    /// The game with exactly this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name() == name)
    }
}

/// How well a CPU plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Level {
    /// Loses to most people.
    Easy,
    /// An even match.
    Medium,
    /// Wins most matches.
    Hard,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// `easy`, `medium` or `hard`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// Who moves a paddle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Player {
    /// The paddle follows [`Input::axes`](super::Input::axes).
    #[default]
    Human,
    /// The game moves the paddle.
    Cpu(Level),
}

impl Player {
    /// A human, then the CPUs from the weakest.
    pub const ALL: [Self; 4] = [
        Self::Human,
        Self::Cpu(Level::Easy),
        Self::Cpu(Level::Medium),
        Self::Cpu(Level::Hard),
    ];

    /// `human`, or the CPU's level.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Cpu(level) => level.name(),
        }
    }

    /// The player with exactly this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|player| player.name() == name)
    }
}

/// The score that ends a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum WinScore {
    /// The game's own.
    #[default]
    Standard,
    /// This many points.
    Points(u16),
    /// No score, and no clock, ends the match.
    Endless,
}

/// The rules of one match. A [`Game`](super::Game) moves a value that is out of range to the
/// nearest one in range.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Setup {
    /// The game.
    pub variant: Variant,
    /// Who plays left, and who right. In a [solo](Variant::is_solo) game the right one is ignored.
    pub players: [Player; 2],
    /// The score that ends the match.
    pub win_score: WinScore,
    /// Multiplies the ball's speed, or the grid's step rate.
    pub ball_speed: f64,
    /// Multiplies the paddles' height, except on the grid.
    pub paddle_size: f64,
    /// Rugby's time limit, in minutes of rally time.
    pub minutes: u8,
}

impl Setup {
    /// The range of [`ball_speed`](Self::ball_speed).
    pub const BALL_SPEEDS: RangeInclusive<f64> = 0.5..=2.0;
    /// The range of [`paddle_size`](Self::paddle_size).
    pub const PADDLE_SIZES: RangeInclusive<f64> = 0.5..=1.5;
    /// The range of [`WinScore::Points`].
    pub const WIN_SCORES: RangeInclusive<u16> = 1..=999;

    /// This setup with every option in its range.
    pub(crate) fn in_range(self) -> Self {
        let scale = |value: f64, range: RangeInclusive<f64>| {
            if value.is_nan() {
                1.0
            } else {
                limit(value, *range.start(), *range.end())
            }
        };
        let (fewest, most) = Self::WIN_SCORES.into_inner();
        let [left, right] = self.players;
        Self {
            players: [
                left,
                if self.variant.is_solo() {
                    Player::Human
                } else {
                    right
                },
            ],
            win_score: match self.win_score {
                WinScore::Points(points) => WinScore::Points(points.max(fewest).min(most)),
                other => other,
            },
            ball_speed: scale(self.ball_speed, Self::BALL_SPEEDS),
            paddle_size: scale(self.paddle_size, Self::PADDLE_SIZES),
            minutes: self.minutes.max(1),
            ..self
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            variant: Variant::default(),
            players: [Player::Human; 2],
            win_score: WinScore::Standard,
            ball_speed: 1.0,
            paddle_size: 1.0,
            minutes: 3,
        }
    }
}
