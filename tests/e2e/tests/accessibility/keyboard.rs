//! The keyboard alone, and remapping it.

use pong_e2e::Page;

use super::paddle;

const SHOWS_FOCUS: &str = "[element, element.closest('[part=court]')].some((each) => each && getComputedStyle(each).outlineStyle === 'solid')";

pub fn tab_reaches_every_control_with_visible_focus_and_then_leaves(page: &Page) {
    page.open_with_element("<button>Before</button><pong-game></pong-game><button>After</button>");
    page.button("Before").focus();
    let mut reached = Vec::new();
    for _ in 0..40 {
        page.press("Tab");
        let focused = page.focused();
        let name = focused.name().trim().to_owned();
        if name == "After" {
            break;
        }
        assert_eq!(
            focused.eval(SHOWS_FOCUS),
            true,
            "{name} does not show its focus"
        );
        if name == "Options" {
            page.press("Enter");
            page.control("Pace");
        }
        reached.push(name);
    }
    assert_eq!(
        reached.join(", "),
        "Pong court, Serve, Pause, Reset, Left up, Left down, Right up, Right down, Where is the ball?, Enlarge, Options, \
         Manual serves, Tap to step, Turn by turn, One switch, Play by ear, Pace, Volume, \
         Ball above, Lined up, Ball below, Ball nearing, Wall, Paddle, Point, \
         Left up key, Left down key, Right up key, Right down key, Pause key, Find the ball key, Use the default keys"
    );
}

fn remap(page: &Page, action: &str, key: &str) {
    page.control(&format!("{action} key")).click();
    page.press(key);
}

pub fn a_remapped_key_replaces_the_old_one_in_play_and_in_the_instructions(page: &Page) {
    page.open_game("");
    page.control("Options").click();
    remap(page, "Left up", "e");
    page.wait_for_text("Left up is now E.");
    page.wait_for_text("Left: E/S");
    assert_eq!(paddle(page, 0), 90.0);

    page.find("[role=application]").focus();
    page.press("w");
    page.wait_frames(5);
    assert_eq!(paddle(page, 0), 90.0);
    page.press("e");
    page.wait_for("game.state.paddles[0] < 90");

    page.button("Use the default keys").click();
    page.wait_for_text("Left: W/S");
    page.wait_for_text("The default keys are back.");
}

pub fn ts2068_tells_the_truth_about_its_own_keys(page: &Page) {
    page.open_game("rules=ts2068");
    page.control("Options").click();
    assert_eq!(page.control("Pause key").eval("element.value"), "Esc");
    remap(page, "Pause", "p");
    page.wait_for_text("P is already the key for Right down.");
    remap(page, "Right down", "p");
    page.wait_for_text("Right down is now P.");
    remap(page, "Left up", "1");
    page.wait_for_text("Left: 1/S 1/Q Right: ↑/P 0/P Serve: Space Pause: Esc");
}

pub fn any_key_or_a_hold_button_plays_ts2068_again(page: &Page) {
    page.open_game("rules=ts2068 win-score=1");
    let hold = page.button("Left up");
    for press in [&|| page.press("x"), &|| hold.click()] as [&dyn Fn(); 2] {
        page.run("await game.serve(); await game.step(100_000)");
        page.wait_for_text("Any key plays again.");
        hold.focus();
        page.wait_to_play_again();
        press();
        page.wait_for("game.state.phase === 'waiting'");
    }
}

pub fn a_clashing_or_reserved_key_is_refused_with_a_message(page: &Page) {
    page.open_game("");
    page.control("Options").click();
    remap(page, "Left up", "ArrowDown");
    page.wait_for_text("↓ is already the key for Right down.");
    remap(page, "Left up", "Space");
    page.wait_for_text("Space is kept for serving and pausing.");
    assert_eq!(page.control("Left up key").eval("element.value"), "W");
    assert_eq!(page.eval("game.state.phase"), "waiting");
}

pub fn a_function_key_in_a_key_box_stays_the_browsers(page: &Page) {
    page.open_game("");
    page.control("Options").click();
    page.run("addEventListener('keydown', (event) => (window.kept = !event.defaultPrevented))");
    remap(page, "Left up", "F2");
    page.wait_for("window.kept");
    assert_eq!(page.control("Left up key").eval("element.value"), "W");
    page.press("f");
    page.wait_for_text("Left up is now F.");
}

pub fn arrow_keys_in_a_slider_are_the_sliders(page: &Page) {
    page.open_game("");
    page.control("Options").click();
    page.control("Pace").focus();
    page.press("ArrowDown");
    page.wait_for_text("95%");
    assert_eq!(paddle(page, 1), 90.0);
}

pub fn space_serves_after_a_click_on_reset_or_a_hold_button(page: &Page) {
    for button in ["Reset", "Left up"] {
        page.open_game("");
        page.button(button).click();
        page.press("Space");
        page.wait_for_text("Left 1, Right 0");
    }
}

pub fn serve_brings_the_court_into_view(page: &Page) {
    page.open_with_element("<pong-game></pong-game><div style='height: 3000px'></div>");
    let serve = page.button("Serve");
    serve.eval("element.scrollIntoView()");
    serve.click();
    page.wait_for("probe.all('[part=court]')[0].getBoundingClientRect().top > -1");
}
