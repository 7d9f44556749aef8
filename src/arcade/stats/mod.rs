//! The stats panel.

mod chart;
mod data;

use yew::prelude::*;

use self::data::DataTools;
use super::games::{opponent_title, title};
use super::store::{Fixture, History, Opponent, Outcome, Totals};
use super::widgets::{element, terms, text};
use crate::engine::Variant;

pub fn stats() -> Html {
    let history = History::load();
    let totals = history.totals();
    let mut parts = Vec::new();
    if totals.records.is_empty() {
        parts.push(text(
            "p",
            "empty",
            "No matches yet. Finish one, and your wins, streaks and records appear here.",
        ));
    } else {
        parts.extend([summary(&totals), chart::recent(&history.recent)]);
        parts.extend(
            Variant::ALL
                .into_iter()
                .filter_map(|variant| records(&totals, variant)),
        );
        parts.extend(best_rugby(&totals.rugby));
        parts.push(text(
            "p",
            "muted",
            "With two players at one screen, wins and losses are the left player’s.",
        ));
    }
    html! { <>{ element("div", "stack", parts) }<DataTools /></> }
}

fn summary(totals: &Totals) -> Html {
    let (mut wins, mut streak, mut rally, mut speed) = (0_u32, 0, 0, 0);
    for (_, record) in &totals.records {
        wins = wins.saturating_add(record.wins);
        streak = record.best_streak.max(streak);
        rally = record.rally.max(rally);
        speed = record.speed.max(speed);
    }
    let figures = [
        ("Matches", totals.matches()),
        ("Wins", wins),
        ("Best streak", streak),
        ("Longest rally", rally),
        ("Fastest ball", speed),
    ];
    let figures = figures.map(|(name, figure)| (name, figure.to_string()));
    terms("figures", figures.into())
}

fn records(totals: &Totals, variant: Variant) -> Option<Html> {
    let row = |opponent| {
        let record = totals.record(Fixture { variant, opponent })?;
        let figures = [
            record.wins,
            record.losses,
            record.streak,
            record.best_streak,
            record.rally,
            record.speed,
        ];
        let mut cells = vec![opponent_title(opponent).to_owned()];
        cells.extend(figures.map(|figure| figure.to_string()));
        Some(cells)
    };
    let columns = [
        "Against",
        "Won",
        "Lost",
        "Streak",
        "Best streak",
        "Best rally",
        "Top speed",
    ];
    table(
        title(variant),
        &columns,
        Opponent::ALL.into_iter().filter_map(row).collect(),
    )
}

fn best_rugby(best: &[Outcome]) -> Option<Html> {
    let row = |(index, outcome): (usize, &Outcome)| {
        let opponent = outcome.fixture.opponent;
        let day = js_sys::Date::new(&outcome.time.into());
        vec![
            (index + 1).to_string(),
            outcome.best_score().to_string(),
            opponent_title(opponent).into(),
            day.to_locale_date_string("default", &wasm_bindgen::JsValue::UNDEFINED)
                .into(),
        ]
    };
    table(
        "Best Rugby scores",
        &["Place", "Score", "Against", "Date"],
        best.iter().enumerate().map(row).collect(),
    )
}

/// Each row's first cell is its heading. With no rows there is no table.
fn table(caption: &'static str, columns: &[&'static str], rows: Vec<Vec<String>>) -> Option<Html> {
    let row = |cells: &Vec<String>| {
        let cell = |(index, words): (usize, &String)| {
            text(if index == 0 { "th" } else { "td" }, "", words.clone())
        };
        element(
            "tr",
            "",
            cells.iter().enumerate().map(cell).collect::<Vec<_>>(),
        )
    };
    let headings: Vec<_> = columns
        .iter()
        .map(|column| text("th", "", *column))
        .collect();
    let parts = [
        text("caption", "", caption),
        element("thead", "", [element("tr", "", headings)]),
        element("tbody", "", rows.iter().map(row).collect::<Vec<_>>()),
    ];
    (!rows.is_empty()).then(|| element("table", "", parts))
}
