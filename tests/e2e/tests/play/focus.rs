use pong_e2e::{MouseButton, Page, Point};

use super::{
    assert_left_up_held, assert_left_up_released, focus_field, hold_left_up, open_article,
};

#[track_caller]
fn assert_playing(page: &Page) {
    let x = page.eval("game.state.ball.x");
    page.wait_for(&format!("!game.state.paused && game.state.ball.x > {x}"));
}

#[track_caller]
fn assert_stays_paused(page: &Page) {
    page.wait_for("game.state.paused");
    page.assert_steady("game.state");
    page.assert_at_rest();
}

pub fn serve_moves_focus_to_the_field_and_does_not_pause(page: &Page) {
    open_article(page);
    page.play_a_point();
    assert_eq!(page.focused().role(), "application");
    page.button("Serve").focus();
    page.press("Enter");
    page.wait_for_text("Left 1, Right 1");
}

pub fn moving_from_the_field_to_a_button_neither_pauses_nor_strands_a_key(page: &Page) {
    open_article(page);
    page.start_slow_rally();
    hold_left_up(page);
    for button in ["Serve", "Pause"] {
        page.press("Tab");
        assert_eq!(page.focused().name(), button);
        assert_playing(page);
        assert_left_up_held(page);
    }
    page.key_up("w");
    assert_left_up_released(page);
}

pub fn a_refused_serve_keeps_focus_and_the_rally(page: &Page) {
    open_article(page);
    page.start_slow_rally();
    page.button("Serve").click();
    assert_playing(page);
    assert_eq!(page.eval("document.activeElement === game"), true);
}

pub fn the_pause_button_keeps_focus_as_it_becomes_resume(page: &Page) {
    open_article(page);
    page.start_slow_rally();
    page.button("Pause").click();
    assert_stays_paused(page);
    assert_eq!(page.focused().name(), "Resume");
    page.press("Enter");
    assert_playing(page);
    assert_eq!(page.focused().role(), "application");
}

pub fn a_click_on_the_regions_background_stays_inside(page: &Page) {
    open_article(page);
    page.start_slow_rally();
    page.find("[part=scoreboard]").click();
    assert_playing(page);
    hold_left_up(page);
}

pub fn leaving_the_region_pauses_and_coming_back_resumes_nothing(page: &Page) {
    open_article(page);
    page.start_slow_rally();
    hold_left_up(page);
    page.control("Comment").click();
    page.key_up("w");
    page.wait_for_text("Paused: focus left the game.");
    focus_field(page);
    assert_stays_paused(page);
    page.button("Resume").click();
    assert_left_up_released(page);
}

pub fn a_click_on_plain_text_pauses(page: &Page) {
    open_article(page);
    page.start_slow_rally();
    page.click_at(Point { x: 900, y: 40 });
    assert_stays_paused(page);
}

pub fn leaving_while_waiting_lets_go_without_pausing(page: &Page) {
    open_article(page);
    focus_field(page);
    hold_left_up(page);
    page.control("Comment").click();
    page.key_up("w");
    focus_field(page);
    assert_left_up_released(page);
}

pub fn leaving_pauses_a_serve_countdown(page: &Page) {
    page.open_with_element("<input aria-label=Comment><pong-game rules=redux></pong-game>");
    page.run(
        "game.addEventListener('pong-point', () => document.querySelector('input').focus());
         await game.load({ ball: { x: 790, y: 20, vx: 300, vy: 0 } })",
    );
    page.button("Resume").click();
    assert_stays_paused(page);
    assert_eq!(page.eval("game.state.phase"), "waiting");
}

pub fn a_hidden_tab_pauses_and_lets_go(page: &Page) {
    open_article(page);
    page.start_slow_rally();
    hold_left_up(page);
    page.hide_tab(|| ());
    assert_stays_paused(page);
    page.button("Resume").click();
    assert_left_up_released(page);
}

pub fn a_hidden_tab_pauses_a_game_that_never_had_focus(page: &Page) {
    open_article(page);
    page.start_slow_rally_by_script();
    page.hide_tab(|| ());
    assert_stays_paused(page);
}

pub fn the_window_losing_focus_pauses(page: &Page) {
    page.open_with_element("<iframe title=Other srcdoc=Text></iframe><pong-game></pong-game>");
    page.start_slow_rally_by_script();
    page.find("h1").click();
    assert_playing(page);
    page.find("iframe").click();
    page.wait_for_text("Paused: the window lost focus.");
}

pub fn pausing_twice_does_not_resume(page: &Page) {
    page.open_with_element(
        "<button onclick='this.nextSibling.pause()'>Stop</button><pong-game></pong-game>",
    );
    page.start_slow_rally();
    page.button("Stop").click();
    assert_stays_paused(page);
}

pub fn a_touch_on_a_hold_button_takes_focus_without_scrolling(page: &Page) {
    open_article(page);
    page.set_viewport(1280, 600);
    page.run("scrollTo(0, 300)");
    let button = page.button("Left up").centre();
    let scroll = page.eval("scrollY");
    page.finger_down(0, button);
    page.wait_for("document.activeElement === game");
    assert_eq!(page.eval("scrollY"), scroll);
}

pub fn leaving_lets_go_of_a_button_held_by_the_mouse(page: &Page) {
    open_article(page);
    page.mouse_down(page.button("Left up").centre(), MouseButton::Left);
    page.wait_for("game.state.paddles[0] === 0");
    page.control("Comment").focus();
    page.find("[role=application]").focus();
    assert_left_up_released(page);
}
