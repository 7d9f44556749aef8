//! Summaries and tables.

/// Cases alternate within each round, so that a slow spell of the machine falls on all of them.
pub const ROUNDS: usize = 9;

/// The value that `share` of the samples are at or below.
pub fn percentile(samples: impl IntoIterator<Item = f64>, share: f64) -> f64 {
    let mut samples = Vec::from_iter(samples);
    samples.sort_by(f64::total_cmp);
    samples[((samples.len() as f64 * share).ceil() as usize).max(1) - 1]
}

pub fn median(samples: impl IntoIterator<Item = f64>) -> f64 {
    percentile(samples, 0.5)
}

/// The median, and in brackets the quartiles.
pub fn with_spread(samples: impl IntoIterator<Item = f64>, places: usize) -> String {
    let samples = Vec::from_iter(samples);
    let [low, middle, high] =
        [0.25, 0.5, 0.75].map(|share| percentile(samples.iter().copied(), share));
    format!("{middle:.places$} ({low:.places$}–{high:.places$})")
}

/// Starts a table.
pub fn heading(columns: &[&str]) {
    println!(
        "\n| {} |\n|{}",
        columns.join(" | "),
        "---|".repeat(columns.len())
    );
}
