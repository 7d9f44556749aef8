//! The front door, and the ways from it and back.

use pong_e2e::{Page, json};

use super::support::*;

fn game_shown(page: &Page) -> String {
    page.find(".stage.full");
    page.get("document.querySelector('.stage .pong').dataset.rules")
}

pub fn a_first_visit_rests_and_is_one_tap_from_an_easy_match(page: &Page) {
    page.set_viewport(360, 740);
    open_stored(page, "", json!({}));
    assert_eq!(page.eval("document.activeElement === document.body"), true);
    page.assert_at_rest();
    assert_eq!(page.eval("probe.framesRequested"), 0);
    page.button("Play Super · Easy CPU").tap();
    page.wait_for_text("You 0, CPU 0. Ready to serve.");
    assert_eq!(page.eval("location.hash"), "#super/1p/easy");
    assert_eq!(page.focused().role(), "application");
}

pub fn every_game_level_and_line_up_is_at_most_three_taps_away_in_the_first_screen(page: &Page) {
    page.set_viewport(360, 740);
    open(page, "");
    for (taps, fragment) in [
        (
            &["Rugby", "Hard", "Play Rugby · Hard CPU"][..],
            "rugby/1p/hard",
        ),
        (&["TS2068", "Two players"], "ts2068/2p"),
        (&["Redux", "Medium", "Watch CPUs"], "redux/watch/medium"),
    ] {
        for name in taps {
            let control = page.run_with(
                "return probe.names().find((name) => name.startsWith(args[0]))",
                json!([name]),
            );
            page.control(control.as_str().expect("a name")).tap();
            assert_eq!(page.eval("scrollY"), 0, "{name} is out of view");
        }
        page.wait_for(&format!("location.hash === '#{fragment}'"));
        assert!(fragment.starts_with(&game_shown(page)));
        page.button("Home").tap();
    }
}

pub fn play_offers_the_last_choice_and_unfinished_matches_are_listed(page: &Page) {
    open_with(page, "classic", json!({ "ballSpeed": 200 }));
    page.button("Serve").click();
    page.wait_for_text("Left 1, Right 0.");
    page.open("index.html#rugby/1p/hard");
    page.wait_for_text("Hard CPU");
    page.with_clock_stopped(|| click(page, &["Serve", "Pause", "Home"]));
    page.reload();
    page.button("Play Rugby · Hard CPU");
    page.button("Continue Rugby 0–0 against Hard, 3:00 left");
    page.button("Continue Classic 1–0, two players").click();
    page.wait_for_text("Left 1, Right 0. Paused.");
}

pub fn links_back_and_reload_keep_the_screen(page: &Page) {
    open(page, "Super/1P/Hard");
    page.wait_for_text("Hard CPU");
    click(page, &["Home", "Two players"]);
    page.reload();
    page.wait_for_text("Two players");
    page.back();
    page.find(".home");
    page.back();
    page.wait_for_text("Super · Hard CPU");
}

pub fn back_closes_a_dialog_and_only_then_leaves_the_screen(page: &Page) {
    open(page, "");
    page.button("Two players").click();
    open_panel(page, "Settings");
    page.back();
    page.wait_for("!document.querySelector('dialog')");
    assert_eq!(page.eval("location.hash"), "#super/2p");

    // A dialog that was closed another way costs no press of Back.
    open_panel(page, "Help");
    close(page);
    page.back();
    page.find(".home");
    open_panel(page, "Help");
    page.control("Collision lab").click();
    page.find(".lab");
    page.back();
    page.find(".home");
    assert_eq!(page.eval("!document.querySelector('dialog')"), true);
}

pub fn an_address_that_names_no_game_says_so_and_leads_home(page: &Page) {
    open(page, "tennis");
    assert!(page.find("[role=alert]").text().contains("names no game"));
    click(page, &["Home", "Two players"]);
    page.wait_for_text("Ready to serve.");
}
