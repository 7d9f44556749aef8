//! What axe can see, contrast, motion and zoom.

use pong_e2e::{Page, Preference};

use super::{BUTTONS, GAMES};

fn check_every_state(page: &Page) {
    page.open("pong.html");
    page.wait_for_games();
    for rules in GAMES {
        page.run(&format!(
            "game.setAttribute('rules', '{rules}'); game.setAttribute('right', 'easy')"
        ));
        page.assert_accessible();
        page.run("await game.serve(); await game.pause()");
        page.button("Where is the ball?").click();
        page.assert_accessible();
    }
    page.run("await game.resume()");
    page.assert_accessible();
    page.run("await game.step(1_000_000)");
    page.wait_for_text("wins.");
    page.control("Options").click();
    page.control("Left up key").click();
    page.press("s");
    page.run("game.setAttribute('win-score', 'lots')");
    page.assert_accessible();
}

pub fn axe_finds_nothing_in_any_state(page: &Page) {
    check_every_state(page);
}

pub fn axe_finds_nothing_in_any_state_in_the_dark(page: &Page) {
    page.prefer(&[Preference::Dark]);
    check_every_state(page);
}

pub fn axe_finds_nothing_in_the_article(page: &Page) {
    page.open("article.html");
    page.wait_for_games();
    page.run("await Promise.all(probe.all('pong-figure').map((each) => each.ready))");
    page.assert_accessible();
    page.prefer(&[Preference::Dark]);
    page.assert_accessible();
}

fn assert_contrast_in_every_game(page: &Page) {
    page.open("pong.html");
    page.wait_for_games();
    for rules in GAMES {
        page.run(&format!(
            "game.setAttribute('rules', '{rules}'); await game.step(0)"
        ));
        let contrast = page.least_contrast();
        assert!(contrast >= 3.0, "{rules} has a contrast of {contrast}");
    }
}

pub fn the_movers_contrast_with_the_field(page: &Page) {
    assert_contrast_in_every_game(page);
    page.prefer(&[Preference::Dark]);
    assert_contrast_in_every_game(page);
}

pub fn the_movers_show_in_forced_colours(page: &Page) {
    page.prefer(&[Preference::ForcedColours]);
    assert_contrast_in_every_game(page);
}

pub fn the_scores_flash_slowly_and_not_at_all_under_reduced_motion(page: &Page) {
    let cycles_after_a_goal = || -> Vec<f64> {
        page.open_game("rules=ts2068");
        serde_json::from_value(page.run(
            "await game.load({ ball: { x: 30, y: 11, vx: 1, vy: 1 }, paddles: [3, 3] });
             await game.step(6);
             return game.shadowRoot.getAnimations().map((animation) => animation.effect.getTiming().duration)",
        ))
        .expect("durations")
    };
    let cycles = cycles_after_a_goal();
    assert_eq!(cycles.len(), 2);
    assert!(
        cycles
            .iter()
            .all(|milliseconds| *milliseconds > 1000.0 / 3.0)
    );
    page.prefer(&[Preference::ReducedMotion]);
    assert!(cycles_after_a_goal().is_empty());
    assert_eq!(
        page.eval("probe.all('.pong-flash').map((score) => score.textContent).join()"),
        "1,0"
    );
}

/// 400% of a 1280 × 1024 screen leaves 320 × 256 CSS pixels.
pub fn at_400_percent_zoom_nothing_overflows_or_is_covered(page: &Page) {
    page.set_viewport(320, 256);
    page.open_game("");
    page.control("Options").click();
    for name in
        BUTTONS
            .into_iter()
            .chain(["Where is the ball?", "Turn by turn", "Pace", "Pause key"])
    {
        page.control(name).centre();
    }
    assert_eq!(
        page.eval("document.documentElement.scrollWidth <= document.documentElement.clientWidth"),
        true
    );
}
