//! What axe can see, small screens and large ones.

use pong_e2e::{Page, Preference, Value, json};
use yew_pong::engine::{Side, Variant};

use super::support::*;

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
    check("home");
    open_panel(page, "Stats");
    check("no stats");
    close(page);
    page.button("Play Super · Easy CPU").click();
    check("ready");
    page.with_clock_stopped(|| {
        page.button("Serve").click();
        check("play");
        page.button("Pause").click();
    });
    check("the pause");
    page.control("Options").click();
    check("the options");
    open_panel(page, "Settings");
    pick(page, "Winning score", "7");
    for tab in ["Play", "Paddles", "Ball", "Sound"] {
        page.control(tab).click();
        check(tab);
    }
    close(page);
    open_panel(page, "Help");
    check("help");
    close(page);
    page.button("Home").click();
    check("home with a match");
    for variant in [Variant::Ts2068, Variant::Rugby] {
        MatchPoint::new(variant, Side::Left).play(page);
        page.button("Rematch").centre();
        check("the victory screen");
    }
    open_panel(page, "Stats");
    click(page, &["Clear stats"]);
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
                "const root = document.querySelector('dialog .dialog-body') ?? document.documentElement;
                 const faults = root.scrollWidth > root.clientWidth ? ['overflow'] : [];
                 // A pause dims the hold buttons, and \"Where is the ball?\" shows only with focus.
                 const isOffered = (each) => each.checkVisibility() && !each.matches('[data-scene=paused] .pong-holds *, .pong-locate *');
                 for (const control of probe.all('a, button, input, summary', root).filter(isOffered)) {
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

pub fn the_victory_screen_needs_no_scrolling_on_a_phone(page: &Page) {
    open(page, "");
    MatchPoint::new(Variant::Classic, Side::Left).play(page);
    page.control("Replay link");
    settle(page);
    for (width, height) in [(320, 568), (360, 640), (740, 360), (568, 320)] {
        page.set_viewport(width, height);
        let hidden = page
            .find(".pong-result")
            .eval("element.scrollHeight - element.clientHeight");
        assert_eq!(hidden, 0, "at {width} × {height}");
    }
}

/// The buttons, scores and courts that are not wholly in the window.
fn off_screen(page: &Page) -> Value {
    page.run(
        "return probe.all('button, .pong-court, .pong-score').filter((part) => {
             const { left, top, right, bottom } = part.getBoundingClientRect();
             return !part.closest('.pong-locate') && (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5);
         }).map((part) => part.ariaLabel ?? part.textContent)",
    )
}

pub fn a_notice_leaves_the_whole_game_on_a_small_phone(page: &Page) {
    open(page, "super");
    page.run("Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError'); }");
    click(page, &["Pause", "Mute", "Resume"]);
    let dismiss = page.button("Dismiss");
    for (width, height) in PHONES {
        page.set_viewport(width, height);
        assert_eq!(off_screen(page), json!([]), "at {width} × {height}");
        assert_eq!(dismiss.eval("getComputedStyle(element).flexShrink"), "0");
    }
}

pub fn a_dialogs_title_close_and_answer_stay_in_view_on_a_phone(page: &Page) {
    open(page, "classic/1p");
    page.button("Serve").click();
    open_panel(page, "Settings");
    pick(page, "Winning score", "7");
    for (width, height) in PHONES {
        page.set_viewport(width, height);
        for top in [0, 9999] {
            page.run(&format!(
                "document.querySelector('.dialog-body').scrollTop = {top}"
            ));
            for part in [
                page.find("dialog h2"),
                page.button("Close"),
                page.button("Restart now"),
            ] {
                let in_view = part.eval("(({ top, bottom }) => top >= 0 && bottom <= innerHeight)(element.getBoundingClientRect())");
                assert_eq!(in_view, true, "{} at {width} × {height}", part.text());
            }
        }
    }
}

pub fn the_whole_game_and_its_pause_menu_fit_a_small_phone(page: &Page) {
    open(page, "");
    for game in GAMES {
        page.open(&format!("index.html#{game}/2p"));
        page.find(&format!(".stage [data-rules={game}]"));
        for next in ["Pause", "Resume"] {
            for (width, height) in [
                (320, 568),
                (360, 640),
                (568, 320),
                (640, 360),
                (480, 320),
                (320, 480),
            ] {
                page.set_viewport(width, height);
                assert_eq!(off_screen(page), json!([]), "{game} at {width} × {height}");
            }
            page.button(next).click();
        }
    }
}
