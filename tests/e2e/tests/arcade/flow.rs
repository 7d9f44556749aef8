//! From the first visit to the rematch.

use pong_e2e::{Browser, Page, json};
use yew_pong::engine::{Playback, Replay, Side, Variant};

use super::support::*;

pub fn a_whole_match_ends_on_its_figures_and_a_rematch(page: &Page) {
    open_with(page, "classic", json!({ "ballSpeed": 200 }));
    for point in 1..=9 {
        page.button("Serve").click();
        page.wait_for_text(&format!("Left {}, Right {}.", (point + 1) / 2, point / 2));
        if point == 4 {
            page.reload();
            page.button("Resume").click();
        }
    }
    let result = page.find(".victory").text();
    for figure in [
        "Left wins 5 to 4",
        "Longest rally 0",
        "Fastest ball 288",
        "Returns 0",
        "Rally time 0:07",
    ] {
        assert!(result.contains(figure), "{figure} is not in: {result}");
    }
    assert_eq!(page.focused().role(), "application");

    page.set_viewport(700, 900);
    page.wait_for_text("Bottom wins 5 to 4");
    page.set_viewport(1280, 900);

    // The recording has come through the reload whole.
    let link = page.control("Replay link").eval("element.value");
    let replay = Replay::from_link(link.as_str().expect("a link")).expect("a replay");
    let mut playback = Playback::open(replay).expect("a sound replay");
    playback.seek(u32::MAX);
    assert_eq!(
        (playback.game().score().left, playback.game().score().right),
        (5, 4)
    );

    page.button("Rematch").click();
    page.wait_for_text("Left 0, Right 0. Ready to serve.");
    page.press("Space");
    page.wait_for_text("Left 1, Right 0.");
}

pub fn a_win_offers_the_next_level_and_another_game(page: &Page) {
    open(page, "");
    MatchPoint::new(Variant::Redux, Side::Left).play(page);
    page.button("Next level").click();
    page.wait_for("location.hash === '#redux/1p/medium'");
    page.wait_for_text("Medium CPU");
    assert_eq!(page.focused().role(), "application");
    MatchPoint::seeded(Variant::Redux, Side::Left, 2).play(page);
    page.button("Change game").click();
    page.find(".home");
}

pub fn a_pause_shows_its_menu_and_the_page_rests(page: &Page) {
    open_with(
        page,
        "redux/watch/hard",
        json!({ "trail": true, "flash": true, "particles": true }),
    );
    page.run("window.begun = []; addEventListener('animationstart', (event) => begun.push(event.animationName))");
    page.button("Serve").click();
    page.wait_for("begun.includes('burst-odd')");
    page.press("Escape");
    assert_eq!(page.find(".pong-menu b").text(), "Paused");
    settle(page);
    page.assert_at_rest();
}

pub fn every_screen_comes_to_rest(page: &Page) {
    open(page, "");
    MatchPoint::new(Variant::Redux, Side::Right).play(page);
    settle(page);
    page.assert_at_rest();
    page.button("Change game").click();
    for panel in ["Settings", "Stats", "Help"] {
        page.button(panel).click();
        page.find("dialog[open]");
        settle(page);
        page.assert_at_rest();
        page.press("Escape");
        page.wait_for("!document.querySelector('dialog')");
        assert_eq!(page.focused().name(), panel);
    }
}

pub fn the_full_screen_button_goes_both_ways(page: &Page) {
    page.skip_in(
        Browser::WebKit,
        "WebKitGTK needs a window manager for full screen",
    );
    open(page, "classic");
    click(page, &["Pause", "Full screen"]);
    page.wait_for("document.fullscreenElement");
    page.button("Window").click();
    page.wait_for("!document.fullscreenElement");
}

pub fn the_site_links_to_the_article_from_any_path(page: &Page) {
    page.site()
        .add_folder("games/pong", &pong_e2e::checkout("dist"));
    page.open("games/pong/index.html");
    page.control("How a rally works").click();
    page.wait_for_address("article.html");
    assert_eq!(page.eval("location.pathname"), "/games/pong/article.html");
    page.wait_for_games();
}

pub fn the_one_file_arcade_plays_from_disk_with_no_dead_link(page: &Page) {
    page.open(&page.site().file_url("arcade.html"));
    open_panel(page, "Help");
    page.control("Collision lab");
    assert_eq!(
        page.eval("probe.all('a[href]:not([href^=\"#\"])').length"),
        0
    );
    close(page);
    page.button("Two players").click();
    page.button("Serve").click();
    page.wait_for_text("scores.");
    reset(page);
    assert!(page.site().requests().is_empty());
}

pub fn a_lone_player_wins_or_loses_with_their_own_score_first(page: &Page) {
    open(page, "");
    for (winner, heading) in [(Side::Left, "You win"), (Side::Right, "You lose")] {
        let ending = MatchPoint::seeded(Variant::Redux, winner, winner as u64);
        ending.play(page);
        let score = ending.finished.score();
        page.wait_for_text(&format!("{heading} {} to {}", score.left, score.right));
    }
}
