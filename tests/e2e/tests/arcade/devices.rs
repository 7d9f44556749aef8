//! The arcade by gamepad, and by one switch.

use pong_e2e::{Button, Page, json};
use yew_pong::engine::{Side, Variant};

use super::support::*;

fn press(page: &Page, buttons: &[Button]) -> String {
    for button in buttons {
        page.press_on_gamepad(0, *button);
    }
    page.focused().name()
}

pub fn a_gamepad_works_the_menus_and_the_match(page: &Page) {
    open(page, "");
    page.plug_in_gamepads(1);
    assert!(press(page, &[Button::Down]).starts_with("Play Super"));
    let level = press(page, &[Button::Up, Button::A]);
    assert!(is_checked(page, &level));
    assert_eq!(press(page, &[Button::Down, Button::A]), "Pong court");
    page.with_clock_stopped(|| {
        press(page, &[Button::A]);
        page.wait_for_text("In play.");
        assert_eq!(press(page, &[Button::Start, Button::Down]), "Resume");
        press(page, &[Button::A]);
        page.wait_for_text("In play.");
        press(page, &[Button::Start]);
    });
    page.button("Settings").focus();
    press(page, &[Button::A]);
    page.control("Ball speed").focus();
    press(page, &[Button::Right, Button::Right, Button::Left]);
    page.wait_for_text("105%");
    press(page, &[Button::B]);
    page.wait_for("!document.querySelector('dialog')");
    page.wait_for_text("Paused");
}

pub fn one_switch_goes_from_home_to_a_match_and_a_rematch(page: &Page) {
    open_with(page, "", json!({ "oneSwitch": true }));
    page.press("Space");
    page.wait_for_text("Space or a tap stops or starts the paddle.");

    MatchPoint::new(Variant::Redux, Side::Right).open(page);
    page.press("Space");
    page.wait_for_text("You lose");
    page.wait_to_play_again();
    page.find(".victory h2").click();
    page.wait_for_text("Ready to serve.");
}
