//! Gamepads, and one switch.

use pong_e2e::{Button, Page};

use super::{paddle, turn_on};

pub fn two_gamepads_play_and_unplugging_one_pauses(page: &Page) {
    page.open_with_element("<pong-game></pong-game><button>Outside</button>");
    page.plug_in_gamepads(2);
    page.assert_at_rest();
    page.find("[role=application]").focus();
    page.with_clock_stopped(|| {
        for (button, status) in [
            (Button::A, "In play."),
            (Button::Start, "Paused."),
            (Button::A, "In play."),
        ] {
            page.press_on_gamepad(1, button);
            page.wait_for_text(status);
        }
    });
    page.start_slow_rally_by_script();
    page.run("pads[0].axes[1] = -0.9; pads[1].buttons[13].pressed = true");
    page.wait_for("game.state.paddles.join() === '0,180'");
    page.run("pads[0] = null");
    page.wait_for_text("Paused: a gamepad was unplugged.");
    page.press_on_gamepad(1, Button::A);
    page.run("pads[1].buttons[13].pressed = false; pads[1].axes[1] = -1");
    page.wait_for("game.state.paddles.join() === '0,0'");
    page.button("Outside").focus();
    page.assert_at_rest();
}

pub fn one_key_or_one_tap_plays_a_match_and_a_rematch(page: &Page) {
    page.open_game("right=easy win-score=1 ball-speed=2 seed=1");
    turn_on(page, &["One switch"]);
    let court = page.find("[role=application]");
    court.focus();
    for press in [&|| page.press("Space"), &|| court.click()] as [&dyn Fn(); 2] {
        press();
        page.wait_for("game.state.phase !== 'waiting'");
        page.run("await game.load({ ...game.state, phase: 'rally', score: [0, 0], paddles: [180, 0], ball: { x: 200, y: 20, vx: -1, vy: 0 } })");
        page.wait_for("game.state.paddles[0] < 170");
        press();
        let stopped_at = paddle(page, 0);
        page.wait_frames(5);
        assert_eq!(paddle(page, 0), stopped_at);
        press();
        page.wait_for(&format!("game.state.paddles[0] !== {stopped_at}"));

        page.run("await game.load({ ball: { x: 390, y: 200, vx: 120, vy: 0 } })");
        press();
        page.wait_for_text("Left wins. Press to play again.");
        page.wait_to_play_again();
        press();
        page.wait_for_text("Left 0, Right 0. Ready to serve.");
    }
}
