use pong_e2e::{Page, Value, json};

use super::{
    assert_left_up_held, assert_left_up_released, focus_field, hold_left_up, open_article,
    wait_for_paddles,
};

/// Sends a `keydown` that WebDriver cannot describe: another layout's, or an auto-repeat.
fn raw_key_down(page: &Page, code: &str, key: &str, repeats: bool) {
    let event = json!({ "type": "keyDown", "code": code, "key": key, "autoRepeat": repeats });
    page.devtools("Input.dispatchKeyEvent", event);
}

fn keys_that_reached_the_page(page: &Page) -> Value {
    page.eval("window.reachedPage.splice(0)")
}

pub fn both_players_move_at_once_and_stop_at_the_walls(page: &Page) {
    open_article(page);
    focus_field(page);
    page.key_down("w");
    page.key_down("ArrowDown");
    wait_for_paddles(page, 0, 180);
    page.assert_at_rest();
    assert_eq!(page.eval("scrollY"), 0);
}

pub fn a_tap_shorter_than_a_tick_moves_the_paddle(page: &Page) {
    open_article(page);
    focus_field(page);
    page.press("s");
    page.wait_for("game.state.paddles[0] > 90");
}

pub fn up_and_down_together_cancel(page: &Page) {
    open_article(page);
    focus_field(page);
    hold_left_up(page);
    assert_left_up_held(page);
}

pub fn capital_letters_move_the_paddle(page: &Page) {
    open_article(page);
    focus_field(page);
    page.key_down("Shift");
    page.key_down("W");
    wait_for_paddles(page, 0, 90);
}

pub fn keys_are_bound_by_position_on_other_layouts(page: &Page) {
    open_article(page);
    focus_field(page);
    raw_key_down(page, "KeyW", "z", false);
    wait_for_paddles(page, 0, 90);
}

pub fn typing_beside_the_game_is_only_typing(page: &Page) {
    open_article(page);
    page.start_slow_rally();
    page.control("Comment").click();
    page.run("await game.resume()");
    for key in ["w", "s", "s", "Space", "p", "ArrowDown", "Escape"] {
        page.press(key);
    }
    page.wait_frames(5);
    assert_eq!(page.control("Comment").eval("element.value"), "wss p");
    assert_eq!(
        page.eval("[game.state.paddles, game.state.paused]"),
        json!([[90, 90], false])
    );
}

pub fn keys_do_nothing_until_the_game_has_focus(page: &Page) {
    open_article(page);
    page.find("h1").click();
    page.press("w");
    page.press("Enter");
    page.assert_at_rest();
    assert_eq!(
        page.eval("[game.state.paddles, game.state.phase]"),
        json!([[90, 90], "waiting"])
    );
}

pub fn the_page_gets_only_the_keys_that_the_game_does_not_use(page: &Page) {
    open_article(page);
    page.start_slow_rally();
    for key in ["w", "ArrowUp", "Space", "p", "p", "j"] {
        page.press(key);
    }
    assert_eq!(
        keys_that_reached_the_page(page),
        json!(["keydown KeyJ", "keyup KeyJ"])
    );
}

pub fn chords_are_left_to_the_page(page: &Page) {
    open_article(page);
    page.run("document.addEventListener('keydown', (event) => event.preventDefault())");
    focus_field(page);
    for modifier in ["Control", "Alt", "Meta"] {
        page.press(&format!("{modifier}+ArrowUp"));
        let reached = keys_that_reached_the_page(page);
        assert!(
            reached.to_string().contains("keydown ArrowUp"),
            "{modifier}: {reached}"
        );
    }
    page.assert_at_rest();
    wait_for_paddles(page, 90, 90);
}

pub fn releasing_meta_releases_every_key(page: &Page) {
    open_article(page);
    focus_field(page);
    hold_left_up(page);
    page.press("Meta");
    assert_left_up_released(page);
}

pub fn escape_only_pauses_while_p_and_space_also_resume(page: &Page) {
    open_article(page);
    page.start_slow_rally();
    for (key, paused) in [
        ("Escape", true),
        ("Escape", true),
        ("p", false),
        ("p", true),
        ("Space", false),
        ("Space", false),
    ] {
        page.press(key);
        assert_eq!(page.eval("game.state.paused"), paused, "after {key}");
    }
}

pub fn space_or_enter_holds_a_hold_button(page: &Page) {
    open_article(page);
    for key in ["Space", "Enter"] {
        page.button("Left up").focus();
        page.key_down(key);
        wait_for_paddles(page, 0, 90);
        page.key_up(key);
        assert_left_up_released(page);
    }
}

pub fn tabbing_away_from_a_held_button_lets_go(page: &Page) {
    open_article(page);
    page.button("Left up").focus();
    page.key_down("Space");
    wait_for_paddles(page, 0, 90);
    page.press("Tab");
    page.key_up("Space");
    page.assert_at_rest();
    wait_for_paddles(page, 0, 90);
    assert_left_up_released(page);
}

pub fn a_held_enter_presses_pause_once(page: &Page) {
    open_article(page);
    page.start_slow_rally();
    page.button("Pause").focus();
    page.key_down("Enter");
    raw_key_down(page, "Enter", "Enter", true);
    assert_eq!(page.eval("game.state.paused"), true);
}

pub fn auto_repeat_does_not_hold_a_key_again_after_a_point(page: &Page) {
    open_article(page);
    focus_field(page);
    hold_left_up(page);
    page.press("Space");
    page.wait_for_text("Left 1, Right 0");
    raw_key_down(page, "KeyW", "w", true);
    assert_left_up_released(page);
}

pub fn arrows_in_a_slider_inside_the_region_belong_to_the_slider(page: &Page) {
    open_article(page);
    page.control("Options").click();
    let slider = page.find("input[type=range]");
    let before = slider.eval("element.value");
    slider.focus();
    page.press("ArrowDown");
    page.assert_at_rest();
    assert_ne!(slider.eval("element.value"), before);
    wait_for_paddles(page, 90, 90);
}
