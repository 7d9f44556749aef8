//! From the first visit to the rematch.

use pong_e2e::{Browser, Page, json};
use yew_pong::engine::{Playback, Replay, Side, Variant};

use crate::support::*;

fn game_shown(page: &Page) -> String {
    page.get("document.querySelector('.stage .pong').dataset.rules")
}

pub fn a_first_visit_is_classic_for_two_and_takes_no_focus(page: &Page) {
    open_stored(page, "", json!({}));
    page.wait_for_text("Left 0, Right 0. Ready to serve.");
    assert_eq!(game_shown(page), "classic");
    assert!(!page.text().contains("CPU"));
    assert_eq!(page.eval("document.activeElement === document.body"), true);
    assert_eq!(page.eval("probe.all('[role=status]').length"), 1);
    let names: Vec<String> = page.get("probe.names()");
    for button in BUTTONS {
        assert_eq!(
            names.iter().filter(|name| *name == button).count(),
            1,
            "{button}"
        );
    }
}

pub fn first_time_help_appears_once_blocks_nothing_and_opens_again(page: &Page) {
    open_stored(page, "", json!({}));
    page.button("Got it");
    page.button("Serve").click();
    page.wait_for("!probe.named('Got it')");
    page.button("Reset").click();
    page.reload();
    page.wait_for_text("Ready to serve.");
    assert_eq!(page.eval("!probe.named('Got it')"), true);
    page.button("Help").click();
    page.wait_for_text("W and S move the left paddle");
}

pub fn the_picker_starts_one_player_two_players_or_two_cpus(page: &Page) {
    open(page, "");
    for (game, players, level, fragment, cpus) in [
        (
            "Super",
            "One player",
            Some("Hard"),
            "super/1p/hard",
            json!(["Hard CPU"]),
        ),
        (
            "Rugby",
            "Watch CPUs",
            Some("Easy"),
            "rugby/watch/easy",
            json!(["Easy CPU", "Easy CPU"]),
        ),
        ("TS2068", "Two players", None, "ts2068/2p", json!([])),
        (
            "Redux",
            "One player",
            None,
            "redux/1p/medium",
            json!(["Medium CPU"]),
        ),
    ] {
        page.find(".picker").click();
        page.wait_for("probe.all('dialog .pong-ball').length === 5");
        pick(page, "Game", game);
        pick(page, "Players", players);
        level.inspect(|level| pick(page, "Difficulty", level));
        page.button("Play").click();
        page.wait_for(&format!(
            "location.hash === '#{fragment}' && probe.focused().role === 'application'"
        ));
        assert_eq!(game_shown(page), game.to_lowercase());
        assert_eq!(
            page.eval("probe.all('.pong-level').map((level) => level.textContent)"),
            cpus
        );
        page.with_clock_stopped(|| {
            page.press("Space");
            page.wait_for_text("In play.");
        });
    }
}

pub fn links_back_and_reload_keep_the_choice(page: &Page) {
    open(page, "Super/1P/Hard");
    page.wait_for_text("Hard CPU");
    page.find(".picker").click();
    pick(page, "Game", "Rugby");
    page.button("Play").click();
    page.wait_for_text("Time 3:00");
    page.reload();
    page.wait_for_text("Time 3:00");
    page.back();
    page.wait_for_text("Speed 220");
}

pub fn an_address_that_names_no_game_says_so_and_offers_the_picker(page: &Page) {
    open(page, "tennis");
    assert!(page.find("[role=alert]").text().contains("names no game"));
    click(page, &["Choose a game", "Play"]);
    page.wait_for_text("Ready to serve.");
}

pub fn picking_another_game_keeps_the_match_in_progress(page: &Page) {
    open(page, "classic");
    page.button("Serve").click();
    page.wait_for_text("Left 1, Right 0.");
    page.find(".picker").click();
    pick(page, "Game", "Redux");
    page.button("Play").click();
    page.wait_for_text("Left 0, Right 0.");
    page.find(".picker").click();
    pick(page, "Game", "Classic");
    page.button("Continue at 1–0").click();
    page.wait_for_text("Left 1, Right 0. Paused.");
}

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
    page.button("Change game").click();
    page.wait_for_text("Choose a game");
    close(page);
    page.button("Next level").click();
    page.wait_for("location.hash === '#redux/1p/medium'");
    page.wait_for_text("Medium CPU");
}

pub fn the_pause_overlay_pulses_and_then_the_page_rests(page: &Page) {
    open_with(
        page,
        "redux/watch/hard",
        json!({ "trail": true, "flash": true, "particles": true }),
    );
    page.run("window.begun = []; addEventListener('animationstart', (event) => begun.push(event.animationName))");
    page.button("Serve").click();
    page.wait_for("begun.includes('burst-odd')");
    page.press("Escape");
    assert_eq!(page.find(".pong-banner").text(), "Paused");
    page.wait_for("begun.includes('pulse')");
    settle(page);
    page.assert_at_rest();
}

pub fn every_screen_comes_to_rest(page: &Page) {
    open(page, "");
    MatchPoint::new(Variant::Redux, Side::Right).play(page);
    for panel in ["Change game", "Settings", "Stats", "Help"] {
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
    open(page, "");
    page.button("Full screen").click();
    page.wait_for("document.fullscreenElement");
    page.button("Window").click();
    page.wait_for("!document.fullscreenElement");
}

pub fn the_site_links_to_the_article_from_any_path(page: &Page) {
    page.site()
        .add_folder("games/pong", &pong_e2e::checkout("dist"));
    page.open("games/pong/index.html#rugby");
    page.wait_for_text("Time 3:00");
    page.control("Article").click();
    page.wait_for_address("article.html");
    assert_eq!(page.eval("location.pathname"), "/games/pong/article.html");
    page.wait_for_games();
}

pub fn the_one_file_arcade_plays_from_disk_with_no_dead_link(page: &Page) {
    page.open(&page.site().file_url("arcade.html"));
    page.button("Help").click();
    page.control("Collision lab");
    assert_eq!(
        page.eval("probe.all('a[href]:not([href^=\"#\"])').length"),
        0
    );
    close(page);
    page.find(".picker").click();
    pick(page, "Game", "Super");
    page.button("Play").click();
    page.wait_for_text("Speed 220");
    page.button("Serve").click();
    page.wait_for_text("scores.");
    page.button("Reset").click();
    assert!(page.site().requests().is_empty());
}

pub fn a_lone_player_wins_or_loses_with_the_winners_score_first(page: &Page) {
    open(page, "");
    for (winner, heading) in [(Side::Left, "You win"), (Side::Right, "You lose")] {
        let ending = MatchPoint::seeded(Variant::Redux, winner, winner as u64);
        ending.play(page);
        let score = ending.finished.score();
        let (won, lost) = match winner {
            Side::Left => (score.left, score.right),
            Side::Right => (score.right, score.left),
        };
        page.wait_for_text(&format!("{heading} {won} to {lost}"));
    }
}
