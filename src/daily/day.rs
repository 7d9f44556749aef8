//! A calendar date, and its run.

use std::fmt;
use std::str::FromStr;

use crc::{CRC_64_XZ, Crc, NoTable};
use serde::{Deserialize, Serialize};
use time::{Date, Month, OffsetDateTime, SignedDuration};

use crate::engine::{Game, Revision, Setup, Variant};

/// Every day's run stays under this revision of the rules, so that its scores compare.
const REVISION: u32 = 3;
/// The time zone in which a day begins first, in minutes ahead of UTC.
const EARLIEST_ZONE: i32 = 14 * 60;

/// A date in no particular time zone, written as `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Day(Date);

impl Day {
    /// The date at `time`, in milliseconds since 1970, in a `zone` so many minutes ahead of UTC.
    pub fn at(time: u64, zone: i32) -> Self {
        let seconds = (time / 1000).cast_signed() + 60 * i64::from(zone);
        Self(OffsetDateTime::from_unix_timestamp(seconds).map_or(Date::MAX, OffsetDateTime::date))
    }

    /// The latest day that has begun anywhere at `time`.
    pub fn latest(time: u64) -> Self {
        Self::at(time, EARLIEST_ZONE)
    }

    /// The day so many days later, or earlier if `days` is negative.
    #[must_use]
    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(SignedDuration::days(days.into())))
    }

    /// The day's run, waiting for its first serve.
    pub fn game(self) -> Game {
        let setup = Setup {
            variant: Variant::Wall,
            ..Setup::default()
        };
        let seed = Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(self.to_string().as_bytes());
        let revision = Revision::from_number(REVISION);
        Game::with_revision(setup, seed, revision.unwrap_or(Revision::LATEST))
    }

    /// Such as `31 January 2027`.
    pub fn in_words(self) -> String {
        let (year, month, day) = self.0.to_calendar_date();
        format!("{day} {month} {year}")
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(out, "{year:04}-{:02}-{day:02}", u8::from(month))
    }
}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        let read = || {
            let mut parts = text.trim().splitn(3, '-');
            let year = parts.next()?.parse().ok().filter(|year| *year >= 1970)?;
            let month = Month::try_from(parts.next()?.parse::<u8>().ok()?).ok()?;
            Date::from_calendar_date(year, month, parts.next()?.parse().ok()?).ok()
        };
        read().map(Self).ok_or(DayError)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = DayError;

    fn try_from(text: String) -> Result<Self, DayError> {
        text.parse()
    }
}

/// The text is not a date from 1970 on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayError;

impl fmt::Display for DayError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a day is a date such as 2027-01-31")
    }
}

impl std::error::Error for DayError {}
