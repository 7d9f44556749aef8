//! The court is the screen, upright where the screen is.

use pong_e2e::{Page, json};

use super::support::*;

pub fn the_court_takes_its_share_of_every_screen_and_the_ball_is_ten_pixels(page: &Page) {
    open(page, "");
    for fragment in GAMES
        .into_iter()
        .flat_map(|game| [format!("{game}/1p"), format!("{game}/2p")])
    {
        page.open(&format!("index.html#{fragment}"));
        page.wait_for(&format!(
            "document.querySelector('.stage .pong')?.dataset.rules === '{}'",
            &fragment[..fragment.len() - 3]
        ));
        for (width, height, least) in [
            (1280, 800, 0.75),
            (1440, 900, 0.0),
            (1400, 1050, 0.0),
            (740, 360, 0.6),
            (360, 740, 0.6),
            (390, 664, 0.6),
        ] {
            page.set_viewport(width, height);
            page.wait_for(&format!(
                "!!document.querySelector('[data-bottom]') === {}",
                height > width
            ));
            let [_, _, across, down] = bounds(page, "[role=application]");
            let (across, down) = (across / f64::from(width), down / f64::from(height));
            let at = format!("{fragment} at {width} × {height} is {across} by {down}");
            assert!(across * down >= least && across.max(down) <= 1.001, "{at}");
            assert!(width <= 1280 || across.max(down) > 0.999, "{at}");
            assert!(bounds(page, "[part=ball]")[2] >= 10.0, "{at}");
        }
    }
}

pub fn a_rally_shows_only_pause_and_the_players_own_hold_buttons(page: &Page) {
    for (fragment, buttons) in [
        ("redux/1p", json!(["Pause", "Left up", "Left down"])),
        (
            "redux/2p",
            json!(["Pause", "Left up", "Left down", "Right up", "Right down"]),
        ),
        ("redux/watch", json!(["Pause"])),
    ] {
        open(page, fragment);
        page.with_clock_stopped(|| {
            page.button("Serve").click();
            page.wait_for_text("In play.");
            // "Where is the ball?" is there for a screen reader, and shows when it has focus.
            let seen = "probe.all('button, a, summary, kbd').filter((each) => each.checkVisibility() && each.parentElement.offsetWidth > 1)";
            assert_eq!(page.eval(&format!("{seen}.map((each) => each.ariaLabel)")), buttons);
        });
    }
}

pub fn upright_the_keys_the_buttons_and_the_speech_follow_the_screen(page: &Page) {
    page.set_viewport(360, 740);
    open(page, "redux/1p");
    let [own, other] =
        ["left", "right"].map(|side| middle(page, &format!("[part~={side}-paddle]")));
    assert!(own.y > 400 && other.y < 100);
    page.wait_for_text("You 0, CPU 0.");
    page.key_down("ArrowLeft");
    wait_for_paddle(page, "left", 'x', 24);
    page.key_up("ArrowLeft");
    page.press("b");
    page.wait_for_text("Ball in the middle. Your paddle at the far left. Move right 6.");
    page.finger_down(0, page.button("Bottom right").centre());
    wait_for_paddle(page, "left", 'x', 336);
    page.finger_up(0);
    page.key_down("a");
    wait_for_paddle(page, "left", 'x', 24);
}

pub fn turning_the_phone_keeps_the_match_and_a_setting_keeps_it_sideways(page: &Page) {
    page.set_viewport(360, 740);
    open_with(page, "classic/2p", json!({ "ballSpeed": 200 }));
    page.button("Serve").tap();
    page.wait_for_text("Bottom 1, Top 0.");
    page.with_clock_stopped(|| {
        page.button("Serve").tap();
        page.set_viewport(740, 360);
        page.wait_for_text("Left 1, Right 0. Paused.");
    });
    page.set_viewport(360, 740);
    page.wait_for_text("Bottom 1, Top 0.");
    open_panel(page, "Settings");
    page.control("Keep the court sideways on an upright screen")
        .click();
    close(page);
    page.button("Resume").click();
    page.wait_for_text("Left 1, Right 1.");
}

pub fn the_ball_is_drawn_over_the_scores_the_words_and_the_pause_menu(page: &Page) {
    page.set_viewport(360, 740);
    open(page, "redux/1p");
    let on_top = "(() => {
        const ball = document.querySelector('[part=ball]'), { x, y, width } = ball.getBoundingClientRect();
        const everything = document.head.appendChild(document.createElement('style'));
        everything.textContent = '.pong *, .pong ::after { pointer-events: auto !important }';
        const top = document.elementFromPoint(x + width / 2, y + width / 2);
        everything.remove();
        return ball.contains(top);
    })()";
    settle(page);
    assert_eq!(page.eval(on_top), true);
    page.button("Pause").click();
    page.button("Resume");
    assert_eq!(page.eval(on_top), true);
}
