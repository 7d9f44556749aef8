//! Two tabs of the arcade follow each other, and neither loses the other's play.

use pong_e2e::{Browser, Page};
use yew_pong::engine::{Side, Variant};

use super::support::*;

/// Nobody moves in Classic, so the points go to Left and Right in turn.
fn play_points(page: &Page, points: std::ops::RangeInclusive<u32>) {
    for point in points {
        page.button("Serve").click();
        page.wait_for_text(&format!("Left {}, Right {}.", point.div_ceil(2), point / 2));
    }
}

fn skip_in_webkit(page: &Page) {
    page.skip_in(
        Browser::WebKit,
        "WebKitGTK's driver cannot bring another tab to the front",
    );
}

fn open_fast(page: &Page) {
    open_with(page, "classic/2p", pong_e2e::json!({ "ballSpeed": 200 }));
}

pub fn a_tab_follows_its_match_to_the_end_in_another_and_counts_it_once(page: &Page) {
    skip_in_webkit(page);
    open_fast(page);
    play_points(page, 1..=1);
    page.button("Pause").click();
    let first = page.tab();
    let second = page.open_tab("index.html#classic/2p");
    page.button("Resume").click();
    play_points(page, 2..=4);
    page.switch_to(&first);
    page.wait_for_text("Left 2, Right 2. Paused.");

    page.switch_to(&second);
    play_points(page, 5..=9);
    page.close_tab(second);
    page.wait_for_text("Left 0, Right 0. Ready to serve.");
    page.reload();
    page.wait_for_text("Left 0, Right 0. Ready to serve.");
    open_panel(page, "Stats");
    assert_eq!(table(page, "Classic")[0][1], "1");
}

pub fn a_tab_opened_earlier_continues_the_saved_match_or_plays_one_beside_it(page: &Page) {
    open_fast(page);
    page.in_another_tab(|| {
        page.open("index.html#classic/2p");
        play_points(page, 1..=3);
    });
    play_points(page, 1..=1);
    click(page, &["Home", "Continue Classic 2–1, two players"]);
    page.wait_for_text("Left 2, Right 1. Paused.");
    page.reload();
    page.wait_for_text("Left 2, Right 1. Paused.");
    click(page, &["Home", "Continue Classic 1–0, two players"]);
    page.wait_for_text("Left 1, Right 0. Paused.");
}

pub fn two_tabs_keep_each_others_results_and_settings(page: &Page) {
    skip_in_webkit(page);
    open(page, "");
    MatchPoint::new(Variant::Redux, Side::Left).open(page);
    page.in_another_tab(|| {
        MatchPoint::new(Variant::Super, Side::Right).play(page);
        click(page, &["Home", "Mute"]);
    });
    page.button("Unmute");
    finish(page);
    open_panel(page, "Settings");
    pick(page, "Winning score", "15");
    page.reload();
    page.button("Unmute");
    page.wait_for_text("First to 15.");
    open_panel(page, "Stats");
    assert_eq!(
        [&table(page, "Redux")[0][1], &table(page, "Super")[0][2]],
        ["1", "1"]
    );
}
