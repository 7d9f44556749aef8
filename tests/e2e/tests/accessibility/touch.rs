//! Small screens, fingers and dragging.

use pong_e2e::{Browser, MouseButton, Page, Point, json};

use super::{BUTTONS, GAMES, paddle, turn_on};

const BOUNDS: &str = "(({ left, top, right, bottom }) => [left, top, right, bottom])(element.getBoundingClientRect())";

fn bounds(element: &pong_e2e::Element) -> [f64; 4] {
    serde_json::from_value(element.eval(BOUNDS)).expect("four edges")
}

/// The place on the field that is these shares of the way across and down.
fn on_field(page: &Page, across: f64, down: f64) -> Point {
    let [left, top, right, bottom] = bounds(&page.find("[role=application]"));
    Point {
        x: (left + (right - left) * across) as i32,
        y: (top + (bottom - top) * down) as i32,
    }
}

pub fn the_whole_game_fits_a_small_phone(page: &Page) {
    page.open("pong.html");
    page.wait_for_games();
    for (width, height) in [
        (320, 568),
        (360, 640),
        (568, 320),
        (640, 360),
        (320, 480),
        (480, 320),
    ] {
        page.set_viewport(width, height);
        for rules in GAMES {
            page.run(&format!(
                "game.setAttribute('rules', '{rules}'); await game.reset()"
            ));
            let buttons = BUTTONS.map(|name| bounds(&page.button(name)));
            let rest = ["[part=scoreboard]", "[part=court]"].map(|part| bounds(&page.find(part)));
            for [left, top, right, bottom] in buttons.into_iter().chain(rest) {
                let fits =
                    left >= 0.0 && top >= 0.0 && right <= width.into() && bottom <= height.into();
                assert!(
                    fits,
                    "{rules} at {width} × {height}: {:?}",
                    [left, top, right, bottom]
                );
            }
            assert!(
                buttons
                    .iter()
                    .all(|[left, top, right, bottom]| (right - left).min(bottom - top) >= 43.99)
            );
        }
    }
}

pub fn no_word_on_a_button_is_broken(page: &Page) {
    page.open("pong.html");
    page.wait_for_games();
    page.button("Pause").click();
    for strings in ["{}", "{ reset: 'Zurücksetzen', resume: 'Fortsetzen' }"] {
        page.run(&format!("game.strings = {strings}; await game.pause()"));
        for (width, height) in [(320, 568), (360, 640), (568, 320), (640, 360)] {
            page.set_viewport(width, height);
            let broken = page.eval("probe.brokenWords()");
            assert_eq!(broken, json!([]), "at {width} × {height}");
        }
    }
}

pub fn on_a_short_screen_the_hold_buttons_flank_the_field(page: &Page) {
    page.set_viewport(640, 360);
    page.open_game("");
    let [left, top, right, bottom] = bounds(&page.find("[part=court]"));
    let (up, down) = (
        bounds(&page.button("Left up")),
        bounds(&page.button("Right down")),
    );
    assert!(up[2] <= left && down[0] >= right);
    assert!((up[1] - top).abs() < 1.0 && (down[3] - bottom).abs() < 1.0);
}

pub fn two_fingers_drag_two_paddles(page: &Page) {
    page.set_viewport(360, 640);
    page.open_game("");
    page.start_slow_rally_by_script();
    page.finger_down(0, on_field(page, 0.2, 0.5));
    page.finger_down(1, on_field(page, 0.8, 0.5));
    page.finger_move(0, on_field(page, 0.2, 0.25));
    page.finger_move(1, on_field(page, 0.8, 0.98));
    page.wait_for("Math.abs(game.state.paddles[0] - 30) < 3 && game.state.paddles[1] > 179");
}

pub fn a_dragged_paddle_keeps_to_its_normal_speed(page: &Page) {
    page.open_game("");
    page.start_slow_rally_by_script();
    page.run(
        "window.path = [];
         const watch = () => { path.push([game.state.ball.x, game.state.paddles[0]]); requestAnimationFrame(watch) };
         watch()",
    );
    page.mouse_down(on_field(page, 0.2, 0.5), MouseButton::Left);
    page.mouse_move(on_field(page, 0.2, 0.02));
    page.wait_for("path.at(-1)[1] === 0");
    page.mouse_up(MouseButton::Left);
    // The ball covers one unit a second, so it is the game's own clock.
    let path: Vec<[f64; 2]> = page.get("path");
    for pair in path.windows(2) {
        assert!(
            pair[0][1] - pair[1][1] <= 240.0 * (pair[1][0] - pair[0][0]) + 1e-6,
            "{pair:?}"
        );
    }
    assert_eq!(paddle(page, 1), 90.0);
}

pub fn a_click_on_the_field_moves_no_paddle(page: &Page) {
    page.open_game("");
    page.mouse_down(on_field(page, 0.2, 0.1), MouseButton::Left);
    page.wait_frames(5);
    page.mouse_up(MouseButton::Left);
    assert_eq!(paddle(page, 0), 90.0);
    assert_eq!(page.focused().role(), "application");
}

fn swipe_up(page: &Page) {
    let from = on_field(page, 0.3, 0.9);
    page.finger_down(0, from);
    for distance in [20, 40, 60, 80, 100] {
        page.finger_move(0, from.offset(0, -distance));
    }
    page.finger_up(0);
}

pub fn a_swipe_scrolls_the_article_only_outside_play(page: &Page) {
    page.skip_in(
        Browser::Firefox,
        "Firefox's simulated fingers do not scroll",
    );
    page.set_viewport(360, 640);
    page.open_with_element("<pong-game></pong-game><div style='height: 3000px'></div>");
    page.start_slow_rally_by_script();
    page.wait_frames(5);
    swipe_up(page);
    page.wait_frames(5);
    assert_eq!(page.eval("scrollY"), 0);
    page.run("await game.reset()");
    page.wait_frames(5);
    swipe_up(page);
    page.wait_for("scrollY > 30");
    assert_eq!(paddle(page, 0), 90.0);
}

pub fn a_finger_down_before_serve_steers_and_stays_through_a_point_and_a_pause(page: &Page) {
    page.set_viewport(360, 640);
    page.open_with_element("<pong-game></pong-game><div style='height: 3000px'></div>");
    let tap = |name| {
        page.finger_down(1, page.button(name).centre());
        page.finger_up(1);
    };
    let steer = |down: f64, top: u32| {
        page.finger_move(0, on_field(page, 0.2, down));
        page.wait_for(&format!("Math.abs(game.state.paddles[0] - {top}) < 3"));
    };
    page.finger_down(0, on_field(page, 0.2, 0.9));
    tap("Serve");
    steer(0.25, 30);
    page.wait_for_text("Left 1, Right 0.");
    steer(0.75, 150);
    tap("Pause");
    tap("Resume");
    steer(0.5, 90);
    assert_eq!(page.eval("[scrollY, visualViewport.scale]"), json!([0, 1]));
}

/// A finger lands 4 px above the button, and Chromium gives the tap to it.
fn nearly_tap(page: &Page, button: &str) {
    let [left, top, ..] = bounds(&page.button(button));
    let finger = json!({ "x": left + 30.0, "y": top - 4.0, "radiusX": 16, "radiusY": 16 });
    for (event, fingers) in [("touchStart", json!([finger])), ("touchEnd", json!([]))] {
        page.devtools(
            "Input.dispatchTouchEvent",
            json!({ "type": event, "touchPoints": fingers }),
        );
    }
}

pub fn one_tap_on_reset_only_asks_and_a_near_miss_counts(page: &Page) {
    page.set_viewport(360, 640);
    page.open_game("");
    page.run("await game.load({ score: [2, 1] }); await game.resume()");
    page.with_clock_stopped(|| {
        for (button, status) in [
            ("Serve", "In play."),
            ("Pause", "Paused."),
            ("Reset", "Press again to discard this match."),
        ] {
            nearly_tap(page, button);
            page.wait_for_text(&format!("Left 2, Right 1. {status}"));
        }
    });
    page.button("Resume").tap();
    page.button("Reset");
}

pub fn a_touch_screen_is_told_of_no_keys(page: &Page) {
    page.devtools(
        "Emulation.setTouchEmulationEnabled",
        json!({ "enabled": true }),
    );
    page.open_game("rules=ts2068 win-score=1");
    page.wait_for_text("Hold or drag to move. Press Serve.");
    turn_on(page, &["Tap to step"]);
    page.wait_for_text("Each press is one step. Press Serve.");
    assert_eq!(
        page.find("[part=instructions]").text(),
        "First to 1 wins. Each press is one step."
    );
    page.run("await game.serve(); await game.step(100_000)");
    page.wait_for_text("Reset to play again.");
}

pub fn a_cpu_match_never_stops_a_swipe(page: &Page) {
    page.open_game("left=easy right=easy");
    page.run("await game.serve()");
    assert_eq!(
        page.find("[role=application]")
            .eval("getComputedStyle(element).touchAction"),
        "auto"
    );
}

pub fn a_long_press_selects_nothing_and_opens_no_menu(page: &Page) {
    page.open_game("");
    page.start_slow_rally_by_script();
    page.run("window.menus = 0; addEventListener('contextmenu', (event) => menus += !event.defaultPrevented)");
    for Point { x, y } in [page.button("Left down").centre(), on_field(page, 0.8, 0.5)] {
        page.devtools(
            "Input.synthesizeTapGesture",
            json!({ "x": x, "y": y, "duration": 1200, "gestureSourceType": "touch" }),
        );
    }
    assert_eq!(paddle(page, 0), 180.0);
    assert_eq!(
        page.eval("[menus, getSelection().toString()]"),
        json!([0, ""])
    );
}
