//! Fingers and the mouse in the play view, and what they must not hit by accident.

use pong_e2e::{Page, Point, json};
use yew_pong::engine::{Side, Variant};

use super::support::*;

const fn at(x: i32, y: i32) -> Point {
    Point { x, y }
}

fn open_phone(page: &Page, fragment: &str) {
    page.set_viewport(360, 740);
    open(page, fragment);
    page.find("[data-bottom]");
}

pub fn a_finger_steers_from_off_the_court_and_a_tap_on_it_serves(page: &Page) {
    page.set_viewport(740, 360);
    open(page, "redux/1p");
    page.finger_down(0, at(690, 150));
    page.finger_move(0, at(690, 250));
    wait_for_paddle(page, "left", 'y', 250);
    page.finger_up(0);
    page.wait_for_text("Ready to serve.");

    open_phone(page, "redux/1p");
    page.finger_down(0, page.button("Bottom left").centre());
    page.finger_move(0, at(260, 650));
    wait_for_paddle(page, "left", 'x', 260);
    page.finger_up(0);
    page.with_clock_stopped(|| {
        page.tap_at(at(60, 200));
        page.wait_for_text("In play.");
    });
    wait_for_paddle(page, "left", 'x', 260);
}

pub fn two_fingers_steer_from_before_the_serve_and_through_a_point_and_a_pause(page: &Page) {
    open_phone(page, "classic/2p");
    let steer = |bottom, top| {
        page.finger_move(0, at(bottom, 560));
        page.finger_move(1, at(top, 150));
        wait_for_paddle(page, "left", 'x', bottom);
        wait_for_paddle(page, "right", 'x', top);
    };
    let tap = |name| {
        page.finger_down(2, page.button(name).centre());
        page.finger_up(2);
    };
    page.finger_down(0, at(40, 560));
    page.finger_down(1, at(40, 150));
    tap("Serve");
    steer(120, 60);
    page.wait_for_text("Bottom 1, Top 0.");
    steer(200, 100);
    tap("Pause");
    tap("Resume");
    steer(80, 280);
    assert_eq!(page.eval("[scrollY, visualViewport.scale]"), json!([0, 1]));
}

pub fn a_lone_players_mouse_steers_unheld_until_a_key_takes_over(page: &Page) {
    open(page, "redux/1p");
    page.mouse_move(at(900, 190));
    page.mouse_move(at(900, 200));
    wait_for_paddle(page, "left", 'y', 200);
    page.key_down("s");
    wait_for_paddle(page, "left", 'y', 840);
    page.key_up("s");
    page.assert_at_rest();
    wait_for_paddle(page, "left", 'y', 840);
    page.click_at(at(900, 200));
    page.wait_for("!probe.named('Serve')");

    open(page, "redux/2p");
    page.mouse_move(at(300, 190));
    page.mouse_move(at(300, 200));
    page.assert_at_rest();
    wait_for_paddle(page, "left", 'y', 450);
}

pub fn a_finger_that_is_still_playing_cannot_hit_rematch(page: &Page) {
    page.set_viewport(360, 740);
    open(page, "");
    MatchPoint::new(Variant::Redux, Side::Left).open(page);
    // The wait for a quiet spell is the only timer: it is held back, however slow the machine.
    page.run("window.timers = []; window.setTimeout = ((real) => (call, delay, ...rest) => delay === 900 ? timers.push(call) : real(call, delay, ...rest))(setTimeout)");
    finish(page);
    settle(page);
    page.tap_at(middle(page, ".victory .primary"));
    page.wait_for("timers.length === 2");
    page.wait_for_text("You win");
    page.run("timers.pop()()");
    page.button("Rematch").tap();
    page.wait_for_text("You 0, CPU 0.");
}

pub fn a_finger_discards_a_match_only_by_a_second_tap(page: &Page) {
    open_phone(page, "classic/2p");
    page.button("Serve").tap();
    page.wait_for_text("Bottom 1, Top 0.");
    assert_eq!(page.eval("!probe.named('Reset')"), true);
    page.button("Pause").tap();
    page.button("Reset").tap();
    page.wait_for_text("Bottom 1, Top 0. Press again to discard this match.");
    page.button("Resume").tap();
    page.button("Pause").tap();
    page.button("Reset").tap();
    page.wait_to_be_deliberate();
    page.button("Sure?").tap();
    page.wait_for_text("Bottom 0, Top 0. Ready to serve.");
}
