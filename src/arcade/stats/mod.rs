//! The stats panel.

mod chart;
mod data;

use yew::prelude::*;

use self::data::DataTools;
pub use self::data::ExportButton;
use super::context::use_arcade;
use super::games::{opponent_title, title};
use super::profile::{DailyHistory, Fixture, MatchResult, Opponent, Totals, Visit};
use super::widgets::Terms;
use crate::engine::Variant;

#[component]
pub fn Stats() -> Html {
    let arcade = use_arcade();
    let history = &arcade.profile.history;
    let totals = history.totals();
    html! {
        <>
            <div class="stack">
                if totals.records.is_empty() && history.daily.bests.is_empty() {
                    <p class="empty">{ "No matches yet. Finish one, and your wins, streaks and records appear here." }</p>
                }
                { daily(&history.daily, arcade.now) }
                if !totals.records.is_empty() {
                    { summary(&totals) }
                    { chart::recent(&history.in_order()) }
                    for variant in Variant::FOR_TWO {
                        { records(&totals, variant) }
                    }
                    { best_rugby(&totals.rugby) }
                    <p class="muted">{ "With two players at one screen, wins and losses are the left player’s." }</p>
                }
            </div>
            <DataTools />
        </>
    }
}

fn summary(totals: &Totals) -> Html {
    let (mut wins, mut streak, mut rally, mut speed) = (0_u32, 0, 0, 0);
    for record in totals.records.values() {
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
    html! { <Terms class="figures" terms={figures.to_vec()} /> }
}

fn daily(history: &DailyHistory, now: Visit) -> Html {
    let row = |(name, assisted): (&str, bool)| {
        let figures = [
            history.best_ever(assisted)?,
            history.streak(now),
            history.best_streak(),
        ];
        Some(
            [name.to_owned()]
                .into_iter()
                .chain(figures.map(|figure| figure.to_string()))
                .collect(),
        )
    };
    let rows = [("Full pace", false), ("Slower or in turns", true)]
        .into_iter()
        .filter_map(row);
    table(
        "Daily run",
        &["Played", "Best score", "Day streak", "Best streak"],
        rows.collect(),
    )
}

fn records(totals: &Totals, variant: Variant) -> Html {
    let row = |opponent| {
        let record = totals.records.get(&Fixture { variant, opponent })?;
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

fn best_rugby(best: &[MatchResult]) -> Html {
    let row = |(index, result): (usize, &MatchResult)| {
        let opponent = result.fixture.opponent;
        let day = js_sys::Date::new(&(result.time as f64).into());
        vec![
            (index + 1).to_string(),
            result.best_score().to_string(),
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
fn table(caption: &'static str, columns: &[&'static str], rows: Vec<Vec<String>>) -> Html {
    html! {
        if !rows.is_empty() {
            <table>
                <caption>{ caption }</caption>
                <thead>
                    <tr>
                        for column in columns {
                            <th>{ column }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for cells in &rows {
                        <tr>
                            <th>{ &cells[0] }</th>
                            for cell in &cells[1..] {
                                <td>{ cell }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        }
    }
}
