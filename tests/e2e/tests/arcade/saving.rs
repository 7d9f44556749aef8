//! Nothing is lost from storage.

use pong_e2e::{Browser, Page, Value, json};
use yew_pong::engine::{Side, Variant};

use crate::support::*;

/// Checks the page against what both samples hold. A later version must still pass this.
pub fn assert_sample_is_loaded(page: &Page) {
    page.open("index.html#classic/2p");
    page.wait_for_text("Left 1, Right 0. Paused.");
    page.wait_for_text("First to 7 wins.");
    page.wait_for_text("Left: E/S");
    assert_eq!(
        style(page, ".pong-paddle.pong-left", "color"),
        "rgb(61, 220, 132)"
    );
    page.find(".stage[data-paddles=neon][data-ball=soccer] .trail");
    page.button("Resume").click();
    page.wait_for_text("Left 1, Right 1.");
    page.button("Stats").click();
    assert_eq!(
        table(page, "Super"),
        json!([["Hard", "12", "30", "1", "4", "41", "958"]])
    );
    assert_eq!(
        table(page, "Rugby")[0],
        json!(["Medium", "2", "1", "0", "2", "17", "612"])
    );
    assert_eq!(table(page, "Best Rugby scores")[0][1], "54");
}

pub fn storage_of_version_1_opens_whole(page: &Page) {
    open_stored(
        page,
        "",
        serde_json::from_str(&sample("storage-1.json")).expect("JSON"),
    );
    assert_sample_is_loaded(page);
}

pub fn a_reload_in_mid_rally_comes_back_paused_at_the_same_place(page: &Page) {
    open_with(page, "rugby/watch/hard", json!({ "ballSpeed": 50 }));
    let places = || {
        page.eval(
            "probe.all('.pong-mover').map((mover) => mover.style.transform.split(' rotate')[0])",
        )
    };
    page.find(".pong-ball");
    let start = places();
    page.button("Serve").click();
    page.wait_frames(20);
    page.reload();
    page.wait_for_text("Paused.");
    assert_ne!(places(), start);
    page.button("Resume").click();
    page.wait_frames(5);
    page.button("Pause").click();
    let paused = places();
    page.reload();
    page.wait_for_text("Paused.");
    assert_eq!(places(), paused);
    page.button("Reset").click();
    page.reload();
    page.wait_for_text("Ready to serve.");
}

fn assert_plays_on_and_says_so_once(page: &Page) {
    page.button("Serve").click();
    page.wait_for_text("Left 1, Right 0.");
    assert!(page.find("[role=alert]").text().starts_with("Cannot save"));
    page.assert_accessible();
    click(page, &["Dismiss", "Mute", "Serve"]);
    page.wait_for_text("Left 1, Right 1.");
    page.button("Unmute");
    assert_eq!(page.eval("probe.all('[role=alert]').length"), 0);
}

pub fn with_storage_full_the_game_plays_on_and_says_so_once(page: &Page) {
    open(page, "");
    page.run(
        "for (let size = 1 << 22, index = 0; size >= 1; index++) {
             try { localStorage.setItem(`x${index}`, 'x'.repeat(size)); } catch { size >>= 1; }
         }",
    );
    assert_plays_on_and_says_so_once(page);
    page.run("localStorage.clear()");
}

pub fn with_storage_blocked_the_game_plays_on_and_says_so_once(page: &Page) {
    // A sandboxed frame has no origin, so reading `localStorage` throws.
    page.open_html(r#"<iframe title="Pong" src="arcade.html" sandbox="allow-scripts" style="position: fixed; inset: 0; border: 0; width: 100%; height: 100%"></iframe>"#);
    page.find("iframe")
        .inside_frame(|| assert_plays_on_and_says_so_once(page));
}

pub fn one_bad_value_costs_only_itself(page: &Page) {
    let mut damaged = crate::stats::result(0, "redux", 11, 3);
    damaged["rally"] = json!("long");
    let settings = json!({ "version": 1, "winScore": 7, "ballSpeed": 9000, "leftColour": "red;x:y", "keys": 3, "muted": true, "later": 1 });
    open_stored(
        page,
        "super",
        json!({ "pong.settings": settings, "pong.result.1-1": damaged }),
    );
    page.wait_for_text("First to 7 wins.");
    page.wait_for_text("Speed 220");
    click(page, &["Unmute", "Stats"]);
    assert_eq!(
        table(page, "Redux"),
        json!([["Easy", "1", "0", "1", "1", "0", "300"]])
    );
    let saved: Value = page.get("JSON.parse(localStorage['pong.settings'])");
    assert_eq!(
        [&saved["ballSpeed"], &saved["later"], &saved["muted"]],
        [&json!(9000), &json!(1), &json!(false)]
    );
}

pub fn unreadable_or_newer_data_is_kept_and_saving_goes_on(page: &Page) {
    for foreign in [r#"{"version":1,"winSc"#, r#"{"version":2,"winScore":21}"#] {
        let keys = [
            "pong.settings",
            "pong.totals",
            "pong.result.1-1",
            "pong.match.classic/2p",
        ];
        open_stored(
            page,
            "",
            keys.into_iter().map(|key| (key, foreign)).collect(),
        );
        assert!(page.find("[role=alert]").text().contains("has been kept"));
        click(page, &["Mute", "Serve"]);
        page.wait_for_text("Left 1, Right 0.");
        click(page, &["Stats", "Clear stats", "Yes, clear"]);
        page.reload();
        page.button("Unmute");
        page.wait_for_text("Left 1, Right 0.");
        let now = storage(page);
        assert!(keys.iter().all(|key| now[key] == foreign), "{now}");
    }
}

pub fn a_damaged_match_is_set_aside(page: &Page) {
    let damaged = json!({ "version": 1, "choice": "classic/2p", "game": "AAAAdamaged" });
    open_stored(page, "", json!({ "pong.match.classic/2p": damaged }));
    page.wait_for_text("has been kept");
    page.button("Serve").click();
    page.wait_for_text("Left 1, Right 0.");
    assert!(storage(page).to_string().contains("AAAAdamaged"));
}

pub fn two_tabs_keep_each_others_results_and_settings(page: &Page) {
    page.skip_in(
        Browser::WebKit,
        "WebKitGTK's driver cannot bring another tab to the front",
    );
    open(page, "");
    MatchPoint::new(Variant::Redux, Side::Left).open(page);
    page.in_another_tab(|| {
        MatchPoint::new(Variant::Super, Side::Right).play(page);
        page.button("Mute").click();
    });
    page.button("Unmute");
    finish(page);
    page.button("Settings").click();
    pick(page, "Winning score", "15");
    page.reload();
    page.button("Unmute");
    page.wait_for_text("First to 15 wins.");
    page.button("Stats").click();
    assert_eq!(
        [&table(page, "Redux")[0][1], &table(page, "Super")[0][2]],
        ["1", "1"]
    );
}
