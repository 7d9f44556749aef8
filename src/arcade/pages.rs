//! What the addresses of the daily run and of the leaderboard say.

use crate::daily::Day;
use crate::engine::Replay;

/// `daily`, `daily/DAY` or `daily/DAY/replay=CODE`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DailyPage {
    /// Without one, whichever day it is.
    pub day: Option<Day>,
    /// A friend's run to beat, as a replay's fragment.
    pub challenge: Option<String>,
}

impl DailyPage {
    /// Reads what follows `daily`.
    pub fn parse(rest: &str) -> Option<Self> {
        let at = rest.find(Replay::FRAGMENT_PREFIX).unwrap_or(rest.len());
        let (day, challenge) = (rest[..at].trim_matches('/'), &rest[at..]);
        if rest.trim_matches('/').is_empty() {
            return Some(Self::default());
        }
        Some(Self {
            day: Some(day.parse().ok()?),
            challenge: (!challenge.is_empty()).then(|| challenge.into()),
        })
    }

    pub fn fragment(&self) -> String {
        let parts = [
            Some("daily".into()),
            self.day.map(String::from),
            self.challenge.clone(),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join("/")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Period {
    #[default]
    Today,
    Day(Day),
    AllTime,
}

/// `leaderboard`, then perhaps `/DAY` or `/all`, then perhaps `/assisted`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoardPage {
    pub period: Period,
    pub assisted: bool,
}

impl BoardPage {
    /// Reads what follows `leaderboard`.
    pub fn parse(rest: &str) -> Option<Self> {
        let before = rest.strip_suffix("/assisted");
        let period = match before.unwrap_or(rest).trim_matches('/') {
            "" => Period::Today,
            "all" => Period::AllTime,
            day => Period::Day(day.parse().ok()?),
        };
        Some(Self {
            period,
            assisted: before.is_some(),
        })
    }

    pub fn fragment(self) -> String {
        let period = match self.period {
            Period::Today => String::new(),
            Period::Day(day) => format!("/{day}"),
            Period::AllTime => "/all".into(),
        };
        format!(
            "leaderboard{period}{}",
            if self.assisted { "/assisted" } else { "" }
        )
    }
}
