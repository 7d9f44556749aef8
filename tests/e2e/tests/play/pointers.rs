use pong_e2e::MouseButton::{Left, Right};
use pong_e2e::Page;

use super::{assert_left_up_held, assert_left_up_released, open_article, wait_for_paddles};

fn hold_left_up_by_mouse(page: &Page) {
    page.mouse_down(page.button("Left up").centre(), Left);
    page.wait_for("game.state.paddles[0] === 0");
}

pub fn each_hold_button_moves_its_own_paddle(page: &Page) {
    open_article(page);
    for (button, left, right) in [
        ("Left up", 0, 90),
        ("Right down", 0, 180),
        ("Left down", 180, 180),
        ("Right up", 180, 0),
    ] {
        page.mouse_down(page.button(button).centre(), Left);
        wait_for_paddles(page, left, right);
        page.mouse_up(Left);
    }
}

pub fn a_mouse_released_far_from_the_button_lets_go(page: &Page) {
    open_article(page);
    hold_left_up_by_mouse(page);
    page.mouse_move(page.find("h1").centre());
    page.mouse_up(Left);
    assert_left_up_released(page);
}

pub fn releasing_the_left_button_while_the_right_is_down_lets_go(page: &Page) {
    open_article(page);
    hold_left_up_by_mouse(page);
    page.mouse_down(page.button("Left up").centre(), Right);
    page.mouse_up(Left);
    assert_left_up_released(page);
}

pub fn lost_capture_lets_go(page: &Page) {
    open_article(page);
    page.run(
        "document.addEventListener('pointerdown', (event) => window.pointerId = event.pointerId)",
    );
    hold_left_up_by_mouse(page);
    let button = page.button("Left up");
    page.mouse_move(button.centre().offset(1, 0));
    button.eval("element.releasePointerCapture(window.pointerId)");
    page.mouse_move(button.centre().offset(2, 0));
    assert_left_up_released(page);
}

pub fn a_cancelled_touch_lets_go(page: &Page) {
    open_article(page);
    page.finger_down(0, page.button("Left up").centre());
    wait_for_paddles(page, 0, 90);
    page.cancel_touches();
    assert_left_up_released(page);
}

pub fn releasing_one_source_does_not_release_another(page: &Page) {
    open_article(page);
    hold_left_up_by_mouse(page);
    page.press("w");
    assert_left_up_held(page);
    page.key_down("w");
    page.mouse_up(Left);
    assert_left_up_held(page);
    page.key_up("w");
    assert_left_up_released(page);
}

pub fn two_fingers_hold_two_buttons_and_let_go_separately(page: &Page) {
    open_article(page);
    page.finger_down(0, page.button("Left up").centre());
    page.finger_down(1, page.button("Right down").centre());
    wait_for_paddles(page, 0, 180);
    page.finger_up(1);
    assert_left_up_held(page);
    page.finger_down(1, page.button("Right up").centre());
    wait_for_paddles(page, 0, 0);
}

pub fn a_second_finger_can_tap_serve(page: &Page) {
    open_article(page);
    page.finger_down(0, page.button("Left up").centre());
    page.finger_down(1, page.button("Serve").centre());
    page.finger_up(1);
    page.wait_for_text("Left 1, Right 0");
}

pub fn a_tap_on_pause_pauses_once(page: &Page) {
    open_article(page);
    page.start_slow_rally();
    page.button("Pause").tap();
    page.wait_for("game.state.paused");
    page.assert_steady("game.state");
    page.button("Resume").tap();
    page.wait_for("!game.state.paused");
    page.assert_steady("game.state.paused");
}

pub fn a_click_moves_at_least_a_fifth_of_the_paddle(page: &Page) {
    open_article(page);
    page.button("Left down").click();
    page.wait_for("game.state.paddles[0] >= 90 + 12");
    page.assert_at_rest();
}

pub fn only_hold_buttons_and_a_field_in_play_keep_touches_from_scrolling(page: &Page) {
    open_article(page);
    let keeping = "probe.all('*').filter((each) => getComputedStyle(each).touchAction === 'none')
        .map((each) => each.ariaLabel).join()";
    let buttons = "Left up,Left down,Right up,Right down";
    assert_eq!(page.eval(keeping), buttons);
    page.start_slow_rally();
    assert_eq!(page.eval(keeping), format!("Pong court,{buttons}"));
    page.press("Escape");
    page.wait_for_text("Paused.");
    assert_eq!(page.eval(keeping), buttons);
}
