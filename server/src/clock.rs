//! The server's date.

use std::time::{Duration, SystemTime};

use yew_pong::daily::Day;

fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// The latest day that has begun in any time zone.
pub fn latest_day() -> Day {
    Day::latest(since_1970().as_secs() * 1000)
}

pub fn days_since_1970() -> i64 {
    (since_1970().as_secs() / (24 * 60 * 60)).cast_signed()
}
