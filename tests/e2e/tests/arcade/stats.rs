//! What results add up to.

use pong_e2e::{Page, Value, json};
use yew_pong::engine::{Side, Variant};

use super::support::*;

pub fn result(index: u32, game: &str, scored: u32, conceded: u32) -> Value {
    json!({
        "version": 1, "time": 1_700_000_000_000_u64 + u64::from(index), "game": game, "opponent": "easy",
        "scored": scored, "conceded": conceded, "rally": index % 50, "speed": 300,
    })
}

fn stored(results: impl Iterator<Item = Value>) -> Value {
    results
        .map(|result| (format!("pong.result.{}-000000", result["time"]), result))
        .collect()
}

pub fn wins_losses_streaks_and_records_are_counted_once(page: &Page) {
    open(page, "");
    let played = [
        (Side::Left, 1),
        (Side::Left, 2),
        (Side::Right, 3),
        (Side::Left, 4),
    ]
    .map(|(winner, seed)| MatchPoint::seeded(Variant::Redux, winner, seed));
    for ending in &played {
        ending.play(page);
    }
    // As a tab of an earlier release would save it again.
    played[3].store(page);
    page.open("index.html#redux/1p/easy");
    page.reload();
    page.wait_for_text("Ready to serve.");
    open_panel(page, "Stats");
    let tallies = played.map(|played| played.finished.tally());
    let rally = tallies
        .iter()
        .map(|tally| tally.longest_rally)
        .max()
        .expect("matches")
        .to_string();
    let speed = tallies
        .iter()
        .map(|tally| tally.fastest_ball)
        .fold(0.0, f64::max)
        .round()
        .to_string();
    assert_eq!(
        table(page, "Redux"),
        json!([["Easy", "3", "1", "1", "2", rally, speed]])
    );
    assert_eq!(
        page.eval("probe.all('.chart li').map((bar) => bar.className)"),
        json!(["won", "won", "lost", "won"])
    );
}

pub fn the_rugby_table_holds_the_ten_best_scores(page: &Page) {
    open_stored(
        page,
        "",
        stored((0..12).map(|index| result(index, "rugby", 10 + index * 5 % 12, 50))),
    );
    let win = MatchPoint::new(Variant::Rugby, Side::Left);
    win.play(page);
    page.wait_for_text("A new best Rugby score!");
    open_panel(page, "Stats");
    let rows = table(page, "Best Rugby scores");
    let scores: Vec<_> = rows
        .as_array()
        .expect("rows")
        .iter()
        .map(|row| row[1].clone())
        .collect();
    let best = [win.finished.score().left]
        .into_iter()
        .chain((13..=21).rev());
    assert_eq!(
        scores,
        best.map(|score| score.to_string()).collect::<Vec<_>>()
    );
}

pub fn a_best_rugby_score_is_remarked_on_against_a_new_opponent_too(page: &Page) {
    let mut best = result(0, "rugby", 10, 50);
    best["opponent"] = json!("hard");
    open_stored(page, "", stored([best].into_iter()));
    MatchPoint::new(Variant::Rugby, Side::Left).play(page);
    page.wait_for_text("A new best Rugby score!");
}

pub fn a_new_result_goes_on_from_stored_ones_even_if_the_clock_is_behind_them(page: &Page) {
    let in_the_future = |index| {
        let mut result = result(index, "redux", if index < 9 { 0 } else { 11 }, 5);
        (result["time"], result["rally"]) =
            (json!(4_000_000_000_000 + u64::from(index)), json!(999));
        result
    };
    open_stored(page, "", stored((0..59).map(in_the_future)));
    MatchPoint::new(Variant::Redux, Side::Left).play(page);
    page.wait_for_text("51 wins in a row!");
    MatchPoint::seeded(Variant::Redux, Side::Right, 2).play(page);
    page.reload();
    open_panel(page, "Stats");
    let row = &table(page, "Redux")[0];
    assert_eq!(
        [&row[1], &row[2], &row[3], &row[4]],
        ["51", "10", "0", "51"]
    );
}

pub fn clearing_asks_first_and_keeps_the_settings(page: &Page) {
    open_with(page, "", json!({ "winScore": 21 }));
    MatchPoint::new(Variant::Redux, Side::Left).play(page);
    let before = storage(page);
    open_panel(page, "Stats");
    click(page, &["Clear stats"]);
    assert_eq!(page.focused().name(), "Cancel");
    page.press("Enter");
    page.wait_for("!probe.named('Cancel')");
    assert_eq!(storage(page), before);
    click(page, &["Clear stats", "Yes, clear"]);
    page.wait_for_text("No matches yet.");
    page.reload();
    page.wait_for_text("First to 21.");
    open_panel(page, "Stats");
    page.wait_for_text("No matches yet.");
}
