//! Waiting for a condition.

use std::time::{Duration, Instant};

/// How long a condition may take to come true. Generous, because only a failing test waits it out.
pub const PATIENCE: Duration = Duration::from_secs(20);

/// Repeats `check` until it gives a value, or until `limit` has passed.
pub fn poll<T>(limit: Duration, mut check: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + limit;
    // Each look costs a browser some milliseconds, so a long wait looks less often.
    let mut interval = Duration::from_millis(10);
    loop {
        let value = check();
        if value.is_some() || Instant::now() > deadline {
            return value;
        }
        std::thread::sleep(interval);
        interval = (interval * 3 / 2).min(Duration::from_millis(50));
    }
}
