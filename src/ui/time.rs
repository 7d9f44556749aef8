//! Reading the browser's clock, and writing a duration.

/// Milliseconds, on the clock of events' `timeStamp`.
pub(crate) fn now() -> f64 {
    let performance = gloo::utils::window().performance();
    performance.map_or(0.0, |clock| clock.now())
}

/// Such as `2:05`.
pub(crate) fn minutes_and_seconds(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
