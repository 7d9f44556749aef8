//! Nothing is lost from storage.

use pong_e2e::{Page, Value, json};
use yew_pong::engine::{Recorder, Side, Variant};

use super::support::*;

/// Checks the page against what both samples hold. A later version must still pass this.
pub fn assert_sample_is_loaded(page: &Page) {
    page.open("index.html#classic/2p");
    page.wait_for_text("Left 1, Right 0. Paused.");
    wait_for_aim(page, "First to 7 wins.");
    page.wait_for_text("Left: E/S");
    assert_eq!(style(page, ".pong-paddle.pong-left", "--side"), "#3ddc84");
    page.find(".stage[data-paddles=neon][data-ball=soccer] .trail");
    page.button("Resume").click();
    page.wait_for_text("Left 1, Right 1.");
    open_panel(page, "Stats");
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

pub fn storage_of_every_version_opens_whole(page: &Page) {
    for name in ["storage-1.json", "storage-2.json"] {
        open_stored(page, "", serde_json::from_str(&sample(name)).expect("JSON"));
        assert_sample_is_loaded(page);
    }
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
    reset(page);
    page.reload();
    page.wait_for_text("Ready to serve.");
}

fn assert_plays_on_and_says_so_once(page: &Page) {
    page.button("Serve").click();
    page.wait_for_text("Left 1, Right 0.");
    assert!(page.find("[role=alert]").text().starts_with("Cannot save"));
    page.assert_accessible();
    click(page, &["Dismiss", "Pause", "Mute", "Resume", "Serve"]);
    page.wait_for_text("Left 1, Right 1.");
    page.button("Pause").click();
    page.button("Unmute");
    assert_eq!(page.eval("probe.all('[role=alert]').length"), 0);
}

pub fn with_storage_full_the_game_plays_on_and_says_so_once(page: &Page) {
    open(page, "classic");
    fill_storage(page);
    assert_plays_on_and_says_so_once(page);
    page.run("localStorage.clear()");
}

pub fn a_result_that_had_no_room_is_saved_once_there_is_some(page: &Page) {
    open(page, "");
    MatchPoint::new(Variant::Redux, Side::Left).open(page);
    fill_storage(page);
    finish(page);
    page.wait_for_text("Cannot save");
    page.run("localStorage.removeItem('x1'); localStorage.removeItem('x0')");
    page.reload();
    page.wait_for_text("Ready to serve.");
    open_panel(page, "Stats");
    assert_eq!(table(page, "Redux")[0][1], "1");
}

pub fn a_recording_of_another_match_is_not_offered_as_the_replay(page: &Page) {
    let mut lost = MatchPoint::new(Variant::Redux, Side::Right);
    let recorder: Recorder =
        serde_json::from_value(lost.stored["recording"].take()).expect("a recording");
    lost.stored["game"] = json!(recorder.game().to_code());
    lost.stored["recording"] =
        MatchPoint::new(Variant::Redux, Side::Left).stored["recording"].take();
    lost.open(page);
    page.button("Resume").click();
    page.wait_for_text("You lose");
    assert_eq!(page.eval("probe.all('.share').length"), 0);
}

pub fn with_storage_blocked_the_game_plays_on_and_says_so_once(page: &Page) {
    // A sandboxed frame has no origin, so reading `localStorage` throws.
    page.open_html(r#"<iframe title="Pong" src="arcade.html#classic" sandbox="allow-scripts" style="position: fixed; inset: 0; border: 0; width: 100%; height: 100%"></iframe>"#);
    page.find("iframe")
        .inside_frame(|| assert_plays_on_and_says_so_once(page));
}

pub fn one_bad_value_costs_only_itself(page: &Page) {
    let mut damaged = super::stats::result(0, "redux", 11, 3);
    damaged["rally"] = json!("long");
    let settings = json!({ "version": 1, "winScore": 7, "ballSpeed": 9000, "leftColour": "red;x:y", "keys": 3, "muted": true, "later": 1 });
    open_stored(
        page,
        "super",
        json!({ "pong.settings": settings, "pong.result.1-1": damaged }),
    );
    wait_for_aim(page, "First to 7 wins.");
    page.wait_for_text("Speed 220");
    click(page, &["Pause", "Unmute", "Home", "Stats"]);
    assert_eq!(
        table(page, "Redux"),
        json!([["Easy", "1", "0", "1", "1", "0", "300"]])
    );
    let saved: Value = page.get("JSON.parse(localStorage['pong.settings'])");
    assert_eq!(
        [&saved["ballSpeed"], &saved["later"]],
        [&json!(9000), &json!(1)]
    );
    page.reload();
    page.button("Mute");
}

pub fn unreadable_or_newer_data_is_kept_and_saving_goes_on(page: &Page) {
    for foreign in [r#"{"version":1,"winSc"#, r#"{"version":4,"winScore":21}"#] {
        let keys = [
            "pong.settings",
            "pong.data.1",
            "pong.totals",
            "pong.result.1-1",
            "pong.match.classic/2p",
        ];
        open_stored(
            page,
            "classic",
            keys.into_iter().map(|key| (key, foreign)).collect(),
        );
        assert!(page.find("[role=alert]").text().contains("has been kept"));
        click(page, &["Pause", "Mute", "Resume", "Serve"]);
        page.wait_for_text("Left 1, Right 0.");
        open_panel(page, "Stats");
        click(page, &["Clear stats", "Yes, clear"]);
        page.reload();
        page.button("Unmute");
        page.wait_for_text("1–0, two players");
        let now = storage(page);
        assert!(keys.iter().all(|key| now[key] == foreign), "{now}");
    }
}

pub fn a_damaged_match_is_kept(page: &Page) {
    let damaged = json!({ "version": 1, "choice": "classic/2p", "game": "AAAAdamaged" });
    open_stored(page, "classic", json!({ "pong.match.classic/2p": damaged }));
    page.wait_for_text("has been kept");
    page.button("Serve").click();
    page.wait_for_text("Left 1, Right 0.");
    assert!(storage(page).to_string().contains("AAAAdamaged"));
}
