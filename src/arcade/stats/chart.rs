//! Recent matches as bars: a win stands above the line and a loss hangs below, each as tall as it was clear.

use yew::prelude::*;

use crate::arcade::games::{opponent_title, title};
use crate::arcade::profile::MatchResult;

const SHOWN: usize = 20;

/// `results` are oldest first.
pub fn recent(results: &[MatchResult]) -> Html {
    let shown = &results[results.len().saturating_sub(SHOWN)..];
    let wins = shown.iter().filter(|result| result.won()).count();
    html! {
        <div>
            <h3>{ "Recent matches" }</h3>
            <ol class="chart">{ for shown.iter().map(bar) }</ol>
            <p class="muted">
                { format!("Won {wins} of the last {}. Wins are above the line, and the latest is on the right.", shown.len()) }
            </p>
        </div>
    }
}

fn bar(result: &MatchResult) -> Html {
    let MatchResult {
        scored,
        conceded,
        fixture,
        ..
    } = *result;
    let margin = 100.0 * f64::from(scored.abs_diff(conceded)) / f64::from(scored.max(conceded));
    let (class, verb) = if result.won() {
        ("won", "Won")
    } else {
        ("lost", "Lost")
    };
    let (game, opponent) = (title(fixture.variant), opponent_title(fixture.opponent));
    html! {
        <li {class} style={format!("--margin:{}", margin as u32)}>
            <span class="unseen">{ format!("{verb} {scored} to {conceded}: {game}, {opponent}") }</span>
        </li>
    }
}
