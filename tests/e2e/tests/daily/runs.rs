//! Playing Wall, with no server.

use pong_e2e::{Page, json};

use super::steps::{DAY, finish_run, link, store_run};

pub fn the_daily_run_is_one_tap_from_home_and_needs_no_server(page: &Page) {
    page.open("index.html");
    page.button("Daily run Three balls, one target").click();
    page.wait_for_text("Hit the target");
    page.assert_accessible();
    page.button("Serve").click();
    page.wait_for_text("Run over");
    page.find(".victory:not(.waiting)");
    page.assert_accessible();
    assert!(
        !page
            .site()
            .requests()
            .keys()
            .any(|path| path.contains("api"))
    );

    page.button("Post score").click();
    page.wait_for_text("this site has none. Your score is kept");
    page.control("Leaderboard").click();
    page.wait_for_text("The daily run works without the leaderboard.");
    page.back();
    page.control("Challenge link");
    page.button("Play again").click();
    page.wait_for_text("Hit the target");
    page.open("index.html");
    page.button("Daily run Best today 0");
    page.wait_for_text("Your results are only in this browser");
    page.button("No thanks").click();
    page.wait_for("!probe.named('No thanks')");
}

pub fn a_challenge_has_a_score_to_beat_and_a_run_to_watch(page: &Page) {
    let home = page.site().url("index.html");
    let score = finish_run(page, &home, 4);
    let challenge = link(page, "Challenge link");
    page.run("localStorage.clear()");
    store_run(page, &home, 9);

    page.open(&challenge);
    page.wait_for_text(&format!("Can you beat {score}?"));
    page.assert_accessible();
    page.control("Watch their run").click();
    page.wait_for_text("Wall replay");
    page.slide("Position", "End");
    page.wait_for_text(&format!("Score {score}, misses 3."));
    page.back();
    page.button("Play").click();
    page.wait_for_text(&format!("To beat {score}"));
    page.button("Resume").click();
    page.wait_for_text("You win");

    page.open(&challenge.replace(DAY, "2026-12-25"));
    page.wait_for_text("does not have that day’s seed");
    page.open("index.html#daily/2999-01-01");
    page.wait_for_text("The run of 1 January 2999 has not opened yet.");
}

pub fn the_day_is_that_of_the_players_time_zone(page: &Page) {
    // These two never have the same date.
    for zone in ["Pacific/Kiritimati", "Pacific/Pago_Pago"] {
        page.devtools(
            "Emulation.setTimezoneOverride",
            json!({ "timezoneId": zone }),
        );
        page.open("about:blank");
        page.open("index.html#daily");
        let date: String =
            page.get("new Date().toLocaleDateString('en-GB', { dateStyle: 'long' })");
        page.wait_for_text(&format!("Daily run · {date}"));
    }
}

pub fn wall_plays_in_the_element_and_in_a_figure(page: &Page) {
    page.open_html(
        r#"<script src="pong-figure.js"></script><pong-game rules="wall" seed="1"></pong-game>
           <pong-figure rules="wall" ball="700 300 600 0" paddles="260 240" ticks="20"></pong-figure>"#,
    );
    page.wait_for_games();
    page.run(
        "window.kinds = new Set();
         game.addEventListener('pong-contact', ({ detail }) => kinds.add(detail.kind));
         await game.load({ ball: { x: 700, y: 300, vx: 600, vy: 0 }, paddles: [0, 240] });
         await game.step(20000)",
    );
    assert_eq!(
        page.eval("[game.state.phase, game.state.score[1], kinds.has('target')]"),
        json!(["finished", 3, true])
    );
    page.wait_for_text(&format!(
        "Final score: {}.",
        page.eval("game.state.score[0]")
    ));
    let description = page.find("pong-figure").find("[role=img]").name();
    assert!(
        description.contains("At tick 10 it hits the target."),
        "{description}"
    );
    page.assert_accessible();
}

pub fn wall_is_played_turn_by_turn_from_its_prompts(page: &Page) {
    page.open_game("rules=wall seed=1 ball-speed=2");
    page.control("Options").click();
    page.control("Turn by turn").click();
    page.button("Serve").click();
    for returns in 1..=2 {
        page.wait_for_text("Your turn.");
        loop {
            page.wait_for("/Move|Lined up/.test(probe.all('.pong-guide')[0].textContent)");
            let prompt = page.find(".pong-guide").text();
            assert!(
                !prompt.contains("Ball") || prompt.contains("Target "),
                "{prompt}"
            );
            if prompt.contains("Lined up") {
                break;
            }
            page.press(if prompt.contains("Move up") { "w" } else { "s" });
            page.wait_for(&format!(
                "probe.text(probe.all('.pong-guide')[0]) !== {}",
                json!(prompt)
            ));
        }
        page.press("Enter");
        page.wait_for(&format!("game.state.returns === {returns}"));
    }
    assert_eq!(page.eval("game.state.score[1]"), 0);
}
