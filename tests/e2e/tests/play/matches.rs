use pong_e2e::{GAMES, MouseButton, Page, json};

use super::{assert_left_up_released, focus_field, open_article, wait_for_paddles};

pub fn a_match_without_paddle_input_ends_five_four_on_the_ninth_serve(page: &Page) {
    open_article(page);
    focus_field(page);
    for serve in 1..=9 {
        page.press(if serve % 2 == 0 { "Enter" } else { "Space" });
        page.wait_for(&format!(
            "game.state.score[0] + game.state.score[1] === {serve}"
        ));
    }
    page.wait_for_text("Left 5, Right 4. Left wins.");
    page.button("Serve").click();
    page.assert_at_rest();
    assert_eq!(
        page.eval("[game.state.phase, game.state.winner, game.state.score]"),
        json!(["finished", "left", [5, 4]])
    );
    page.button("Reset").click();
    page.wait_for_text("Left 0, Right 0");
}

pub fn a_paddle_moved_by_key_returns_the_serve(page: &Page) {
    open_article(page);
    focus_field(page);
    page.key_down("ArrowDown");
    wait_for_paddles(page, 90, 180);
    page.press("Space");
    // The serve goes right, so Right scores only by returning it.
    page.wait_for_text("Left 0, Right 1");
}

pub fn a_match_is_won_by_buttons_alone_on_a_phone(page: &Page) {
    page.set_viewport(360, 640);
    page.open_game("win-score=2");
    page.button("Serve").tap();
    page.wait_for_text("Left 1, Right 0");
    page.finger_down(0, page.button("Left down").centre());
    wait_for_paddles(page, 180, 90);
    page.finger_up(0);
    page.button("Serve").tap();
    // This serve goes left, so Left scores only by returning it.
    page.wait_for_text("Left 2, Right 0. Left wins.");
}

pub fn reset_in_a_rally_leaves_no_frame_and_nothing_held(page: &Page) {
    open_article(page);
    page.start_slow_rally();
    page.key_down("w");
    wait_for_paddles(page, 0, 90);
    assert_eq!(page.eval("probe.pendingFrames"), 1);
    page.button("Reset").click();
    page.assert_at_rest();
    assert_eq!(
        page.eval("[game.state.phase, game.state.ball.x, game.state.paddles]"),
        json!(["waiting", 200, [90, 90]])
    );
    page.key_up("w");
    page.play_a_point();
    assert_eq!(page.eval("probe.mostPendingFrames"), 1);
}

pub fn a_point_in_classic_lets_go_of_a_held_button(page: &Page) {
    open_article(page);
    page.mouse_down(page.button("Left up").centre(), MouseButton::Left);
    wait_for_paddles(page, 0, 90);
    page.run("await game.serve()");
    page.wait_for_text("Left 1, Right 0");
    assert_left_up_released(page);
}

pub fn each_game_plays_against_a_cpu(page: &Page) {
    for rules in GAMES {
        page.open_game(&format!("rules={rules} right=hard win-score=1 seed=1"));
        let start = page.eval("game.state.paddles[0]");
        page.find("[role=application]").focus();
        // Against a CPU the arrows are the player's too.
        page.key_down("ArrowUp");
        page.wait_for(&format!("game.state.paddles[0] < {start}"));
        page.key_up("ArrowUp");
        page.button("Serve").click();
        page.run("await game.step(100_000)");
        assert_eq!(page.eval("game.state.rules"), rules);
        page.wait_for_text(" wins.");
    }
}

pub fn two_cpus_finish_each_game_the_same_way_for_a_seed(page: &Page) {
    let play =
        "await game.reset(); await game.serve(); await game.step(400_000); return game.state";
    for rules in GAMES {
        page.open_game(&format!(
            "rules={rules} left=easy right=medium win-score=3 seed=7"
        ));
        let end = page.run(play);
        assert_eq!(end["phase"], "finished", "{rules}");
        assert_eq!(page.run(play), end, "{rules}");
    }
}

pub fn redux_serves_again_by_itself(page: &Page) {
    page.open_game("rules=redux");
    page.run("await game.load({ ball: { x: 790, y: 20, vx: 300, vy: 0 } })");
    page.button("Resume").click();
    page.wait_for("game.state.score[0] >= 1");
    // The next rally can be over in a second.
    page.wait_for("game.state.phase === 'rally' || game.state.score.join() !== '1,0'");
}

pub fn ts2068_opens_on_instructions_and_has_its_own_keys(page: &Page) {
    page.open_game("rules=ts2068 win-score=endless");
    page.wait_for_text("Press Enter or Serve.");
    page.find("[role=application]").focus();
    page.press("Enter");
    page.key_down("1");
    page.key_down("p");
    wait_for_paddles(page, 1, 19);
    assert_eq!(page.eval("game.state.paused"), false);
    assert!(!page.text().contains("Press Enter or Serve."));
}

pub fn supers_trapped_orbit_does_not_stall_the_page(page: &Page) {
    page.open_game("rules=super win-score=endless");
    page.run("await game.load({ ball: { x: 400, y: 560, vx: 1e6, vy: 0 }, paddles: [520, 520] }); await game.step(600)");
    page.button("Resume").click();
    page.wait_frames(30);
    assert_eq!(
        page.eval("Object.values(game.state.ball).every(Number.isFinite)"),
        true
    );
}
