//! Recent matches as bars: a win stands above the line and a loss hangs below, each as tall as it was clear.

use yew::prelude::*;

use crate::arcade::games::{opponent_title, title};
use crate::arcade::store::Outcome;
use crate::arcade::widgets::{element, text};

const SHOWN: usize = 20;

pub fn recent(outcomes: &[Outcome]) -> Html {
    let shown = &outcomes[outcomes.len().saturating_sub(SHOWN)..];
    let wins = shown.iter().filter(|outcome| outcome.won()).count();
    let parts = [
        text("h3", "", "Recent matches"),
        element("ol", "chart", shown.iter().map(bar).collect::<Vec<_>>()),
        text(
            "p",
            "muted",
            format!(
                "Won {wins} of the last {}. Wins are above the line, and the latest is on the right.",
                shown.len()
            ),
        ),
    ];
    element("div", "", parts)
}

fn bar(outcome: &Outcome) -> Html {
    let Outcome {
        scored,
        conceded,
        fixture,
        ..
    } = *outcome;
    let margin = 100.0 * f64::from(scored.abs_diff(conceded)) / f64::from(scored.max(conceded));
    let (class, verb) = if outcome.won() {
        ("won", "Won")
    } else {
        ("lost", "Lost")
    };
    let words = format!(
        "{verb} {scored} to {conceded}: {}, {}",
        title(fixture.variant),
        opponent_title(fixture.opponent)
    );
    html! {
        <li {class} style={format!("--margin:{}", margin as u32)}>{ text("span", "unseen", words) }</li>
    }
}
