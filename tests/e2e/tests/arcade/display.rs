//! What axe can see, small screens and large ones.

use pong_e2e::{Page, Preference, Value, json};
use yew_pong::engine::{Side, Variant};

use crate::support::*;

const PHONES: [(u32, u32); 3] = [(320, 568), (568, 320), (360, 640)];

/// Calls `check` with the name of each state that the page can be in.
fn visit_every_state(page: &Page, check: impl Fn(&str)) {
    let check = |state: &str| {
        page.run("for (const animation of document.getAnimations()) animation.finish()");
        check(state);
    };
    open_stored(page, "nowhere", json!({ "pong.settings": "damaged" }));
    check("an unknown address, and a notice");
    open_stored(page, "", json!({}));
    check("the first visit");
    page.button("Stats").click();
    check("no stats");
    close(page);
    page.find(".picker").click();
    pick(page, "Players", "One player");
    check("the picker");
    page.button("Play").click();
    page.button("Serve").click();
    check("play");
    page.button("Settings").click();
    pick(page, "Winning score", "7");
    for tab in ["Play", "Paddles", "Ball", "Sound"] {
        page.control(tab).click();
        check(tab);
    }
    close(page);
    check("the pause");
    page.button("Help").click();
    check("help");
    for variant in [Variant::Ts2068, Variant::Rugby] {
        MatchPoint::new(variant, Side::Left).play(page);
        check("the victory screen");
    }
    click(page, &["Stats", "Clear stats"]);
    check("stats");
}

pub fn axe_finds_nothing_in_any_state(page: &Page) {
    visit_every_state(page, |_| page.assert_accessible());
}

pub fn axe_finds_nothing_in_any_state_on_a_dark_phone(page: &Page) {
    page.prefer(&[Preference::Dark]);
    page.set_viewport(360, 640);
    visit_every_state(page, |_| page.assert_accessible());
}

/// 400% of a 1280 × 1024 screen leaves 320 × 256 CSS pixels.
pub fn every_control_is_large_and_in_reach_on_a_phone_and_at_400_percent_zoom(page: &Page) {
    for (width, height) in [(320, 568), (568, 320), (320, 256)] {
        page.set_viewport(width, height);
        visit_every_state(page, |state| {
            let faults = page.run(
                "const root = document.querySelector('dialog') ?? document.documentElement;
                 const faults = root.scrollWidth > root.clientWidth ? ['overflow'] : [];
                 for (const control of probe.all('a, button, input, summary', root).filter((each) => each.checkVisibility())) {
                     const { width, height } = (control.labels?.[0] ?? control).getBoundingClientRect();
                     // At the window's very edge, Firefox rounds the scroll a frame later.
                     control.scrollIntoView({ block: 'center' });
                     await probe.frames(1);
                     const reach = await probe.reach(control);
                     // Rounding, and a button that is still springing back from a press.
                     const small = Math.min(width, height) < 43.9 && getComputedStyle(control).scale === 'none';
                     if (small || typeof reach === 'string') faults.push([control.outerHTML.slice(0, 150), width, height, reach]);
                 }
                 return faults",
            );
            assert_eq!(faults, json!([]), "{state} at {width} × {height}");
        });
    }
}

pub fn no_word_is_broken_on_a_phone(page: &Page) {
    for (width, height) in [(320, 568), (640, 360)] {
        page.set_viewport(width, height);
        visit_every_state(page, |state| {
            let broken = page.eval("probe.brokenWords()");
            assert_eq!(broken, json!([]), "{state} at {width} × {height}");
        });
    }
}

pub fn the_victory_screen_needs_no_scrolling_on_an_upright_phone(page: &Page) {
    open(page, "");
    MatchPoint::new(Variant::Classic, Side::Left).play(page);
    page.control("Replay link");
    for (width, height) in [(320, 568), (360, 640)] {
        page.set_viewport(width, height);
        let hidden = page
            .find(".victory")
            .eval("element.scrollHeight - element.clientHeight");
        assert_eq!(hidden, 0, "at {width} × {height}");
    }
}

pub fn choosing_one_player_brings_the_levels_into_view(page: &Page) {
    for (width, height) in PHONES {
        page.set_viewport(width, height);
        open(page, "classic/2p");
        page.find(".picker").click();
        pick(page, "Players", "One player");
        page.wait_for(
            "probe.named('Hard')?.getBoundingClientRect().bottom <= document.querySelector('.dialog-foot').getBoundingClientRect().top + 1",
        );
        close(page);
    }
}

/// The parts of the game and the bar that are not wholly in the window.
fn off_screen(page: &Page) -> Value {
    page.run_with(
        "const parts = [...[...args[0], 'Mute', 'Play online'].map((name) => probe.named(name)), ...probe.all('.pong-court, .pong-score')];
         return parts.filter((part) => {
             const { left, top, right, bottom } = part.getBoundingClientRect();
             return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
         }).map((part) => part.ariaLabel ?? part.textContent)",
        json!([BUTTONS]),
    )
}

pub fn a_notice_leaves_the_whole_game_on_a_small_phone(page: &Page) {
    open(page, "super");
    page.run("Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError'); }");
    page.button("Mute").click();
    page.button("Unmute").click();
    let dismiss = page.button("Dismiss");
    for (width, height) in PHONES {
        page.set_viewport(width, height);
        assert_eq!(off_screen(page), json!([]), "at {width} × {height}");
        assert_eq!(dismiss.eval("getComputedStyle(element).flexShrink"), "0");
    }
}

pub fn the_button_that_ends_a_panel_is_in_view_on_a_phone(page: &Page) {
    let assert_in_view = |name| {
        for (width, height) in PHONES {
            page.set_viewport(width, height);
            page.run("document.querySelector('dialog').scrollTo(0, 0)");
            let in_view = page.button(name).eval(
                "element.getBoundingClientRect().bottom <= element.closest('dialog').getBoundingClientRect().bottom",
            );
            assert_eq!(in_view, true, "{name} at {width} × {height}");
        }
    };
    open(page, "classic/1p");
    page.find(".picker").click();
    assert_in_view("Play");
    close(page);
    click(page, &["Serve", "Settings"]);
    pick(page, "Winning score", "7");
    assert_in_view("Restart now");
}

pub fn the_games_button_is_never_cut_short(page: &Page) {
    page.set_viewport(320, 568);
    for fragment in ["lab", "ts2068/1p/medium", "ts2068/watch/medium"] {
        open(page, fragment);
        let detail = page.find(".now-playing small");
        assert_eq!(
            detail.eval("element.scrollWidth <= element.clientWidth"),
            true,
            "{fragment}"
        );
    }
}

pub fn the_whole_game_and_the_bar_fit_a_small_phone(page: &Page) {
    open(page, "");
    for (width, height) in [
        (320, 568),
        (360, 640),
        (568, 320),
        (640, 360),
        (480, 320),
        (320, 480),
    ] {
        page.set_viewport(width, height);
        for game in GAMES {
            page.open(&format!("index.html#{game}/1p"));
            page.find(&format!("[data-rules={game}]"));
            assert_eq!(off_screen(page), json!([]), "{game} at {width} × {height}");
        }
    }
}

pub fn the_court_covers_no_score_and_the_welcome_no_meter(page: &Page) {
    open_stored(page, "rugby/1p", json!({}));
    page.find(".welcome");
    for (width, height) in [(1280, 800), (740, 360), (700, 900), (360, 640)] {
        page.set_viewport(width, height);
        let covered = page.run(
            "const under = (cover, selector) => probe.all(selector).filter((part) => {
                 const [a, b] = [part, document.querySelector(cover)].map((each) => each.getBoundingClientRect());
                 return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
             });
             return [...under('.pong-court', '.pong-player'), ...under('.welcome', '.pong-meter')].map((part) => part.textContent)",
        );
        assert_eq!(covered, json!([]), "at {width} × {height}");
    }
}

pub fn the_court_fills_the_window_at_its_own_shape(page: &Page) {
    for (game, shape) in [("classic", 5.0 / 3.0), ("super", 4.0 / 3.0)] {
        open(page, game);
        for (width, height) in [(1280, 720), (1500, 900), (700, 900), (360, 640)] {
            page.set_viewport(width, height);
            let [_, _, across, down] = bounds(page, ".pong-court");
            assert!((across / down - shape).abs() < 0.01);
            let share = (across / f64::from(width)).max(down / f64::from(height));
            assert!(share > 0.72, "{game} takes {share} of {width} × {height}");
            assert_eq!(
                page.eval("document.documentElement.scrollHeight <= innerHeight"),
                true,
                "{game} at {width} × {height}"
            );
        }
    }
}
