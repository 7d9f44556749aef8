//! Summaries of many matches.

use yew_pong::engine::TICKS_PER_SECOND;

pub fn percentile(values: &[u32], percent: usize) -> u32 {
    let mut values = values.to_vec();
    values.sort_unstable();
    values[(values.len() - 1) * percent / 100]
}

pub fn seconds(ticks: &[u32], percent: usize) -> u32 {
    percentile(ticks, percent) / TICKS_PER_SECOND
}
