//! The Play tab.

use pong_e2e::{Page, json};

use super::support::*;

pub fn the_tabs_answer_the_arrow_keys(page: &Page) {
    open(page, "");
    open_panel(page, "Settings");
    page.control("Play").focus();
    for (key, tab, control) in [
        ("ArrowRight", "Paddles", "Neon"),
        ("End", "Sound", "Mute all sound"),
        ("ArrowRight", "Play", "Ball speed"),
        ("ArrowLeft", "Sound", "Volume"),
    ] {
        page.press(key);
        page.control(control);
        assert_eq!(page.focused().name(), tab);
        assert_eq!(page.focused().eval("element.ariaSelected"), "true");
    }
}

pub fn the_winning_score_and_rugbys_limits_set_the_match(page: &Page) {
    open(page, "classic");
    open_panel(page, "Settings");
    for score in ["7", "11", "15", "21", "5"] {
        pick(page, "Winning score", score);
        wait_for_aim(page, &format!("First to {score} wins."));
    }
    pick(page, "Winning score", "Endless");
    wait_for_aim(page, "Endless match.");
    pick(page, "Rugby target", "Endless");
    page.wait_for_text("Not used now: an endless match has no time limit.");
    pick(page, "Rugby target", "75");
    pick(page, "Rugby time limit, in minutes", "10");
    page.open("index.html#rugby");
    wait_for_aim(page, "First to 75 wins.");
    page.wait_for_text("Time 10:00");
}

pub fn the_presets_and_the_slider_set_the_ball_speed(page: &Page) {
    open(page, "super");
    open_panel(page, "Settings");
    for (preset, speed) in [
        ("Slow", 154),
        ("Fast", 286),
        ("Insane", 396),
        ("Normal", 220),
    ] {
        pick(page, "Speed preset", preset);
        page.wait_for_text(&format!("Speed {speed}"));
    }
    page.slide("Ball speed", "End");
    page.wait_for_text("Speed 440");
    assert!(!is_checked(page, "Normal"));
}

pub fn paddle_size_changes_the_court_and_the_preview(page: &Page) {
    open(page, "classic");
    open_panel(page, "Settings");
    for (key, share) in [("End", 90.0 / 240.0), ("Home", 30.0 / 240.0)] {
        page.slide("Paddle size", key);
        for court in [".stage", ".preview"] {
            let height = |part| bounds(page, &format!("{court} .pong-{part}"))[3];
            assert!(
                (height("paddle") / height("field") - share).abs() < 0.005,
                "{court}"
            );
        }
    }
}

pub fn opening_the_settings_pauses_and_closing_them_does_not_resume(page: &Page) {
    open(page, "redux/watch/hard");
    page.button("Serve").click();
    open_panel(page, "Settings");
    close(page);
    page.wait_for_text("Paused");
    page.button("Resume");
}

pub fn new_rules_wait_for_the_next_match_unless_the_player_restarts(page: &Page) {
    open(page, "classic");
    page.button("Serve").click();
    page.wait_for_text("Left 1, Right 0.");
    open_panel(page, "Settings");
    pick(page, "Rugby target", "25");
    assert_eq!(page.eval("probe.all('[role=alert]').length"), 0);
    pick(page, "Winning score", "21");
    assert!(page.find("[role=alert]").text().contains("keeps its rules"));
    close(page);
    page.reload();
    page.wait_for_text("Left 1, Right 0.");
    wait_for_aim(page, "First to 5 wins.");
    reset(page);
    wait_for_aim(page, "First to 21 wins.");

    page.button("Serve").click();
    open_panel(page, "Settings");
    pick(page, "Winning score", "7");
    page.button("Restart now").click();
    page.wait_for_text("Left 0, Right 0. Ready to serve.");
    wait_for_aim(page, "First to 7 wins.");
}

pub fn the_readers_options_are_remembered_wherever_they_are_set(page: &Page) {
    open(page, "classic");
    click(
        page,
        &[
            "Pause",
            "Options",
            "Manual serves",
            "Options",
            "Settings",
            "Tap to step",
            "Left up key",
        ],
    );
    page.press("e");
    page.slide("Pace", "Home");
    assert!(is_checked(page, "Manual serves"));
    close(page);
    page.wait_for_text("Left: E/S");
    page.reload();
    page.wait_for_text("Left: E/S");
    click(page, &["Pause", "Options"]);
    assert!(is_checked(page, "Manual serves") && is_checked(page, "Tap to step"));
    assert_eq!(page.control("Pace").eval("element.value"), json!("25"));
}
