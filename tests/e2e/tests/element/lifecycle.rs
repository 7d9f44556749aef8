use pong_e2e::{Page, json};

pub fn it_makes_no_request_stores_nothing_plays_no_sound_and_takes_no_focus(page: &Page) {
    page.open_html(
        "<script>window.AudioContext = class { constructor() { throw new Error('sound') } }</script>
         <script src=pong-game.js></script><pong-game></pong-game>",
    );
    page.wait_for_games();
    page.assert_at_rest();
    assert_eq!(page.eval("document.activeElement.localName"), "body");
    page.play_a_point();
    let stored = "[localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases()]";
    assert_eq!(page.eval(stored), json!([0, 0, "", []]));
    let expected = [("/test-1.html".into(), 1), ("/pong-game.js".into(), 1)];
    assert_eq!(page.site().requests(), expected.into());
}

pub fn ten_games_are_independent(page: &Page) {
    page.open_with_element(&"<pong-game style='width: 400px; float: left'></pong-game>".repeat(10));
    page.find("pong-game:nth-of-type(4)")
        .button("Serve")
        .click();
    page.key_down("w");
    page.wait_for("probe.all('pong-game')[3].state.score[0] === 1");
    let touched = "probe.all('pong-game').flatMap(({ state }, index) =>
        state.score[0] || state.paddles[0] !== 90 || state.phase !== 'waiting' ? [index] : [])";
    assert_eq!(page.eval(touched), json!([3]));
}

pub fn moving_to_another_game_pauses_the_first(page: &Page) {
    page.open_with_element(&"<pong-game style='width: 400px; float: left'></pong-game>".repeat(2));
    page.start_slow_rally();
    page.find("pong-game + pong-game").button("Serve").click();
    page.wait_for("game.state.paused && game.nextSibling.state.score[0] === 1");
}

pub fn the_script_may_be_included_twice_and_as_a_module(page: &Page) {
    page.open_with_element(
        "<pong-game></pong-game><script src=pong-game.js?again></script><script type=module src=pong-game.js></script>",
    );
    page.play_a_point();
}

pub fn an_element_can_be_created_late(page: &Page) {
    page.open_with_element("");
    page.run(
        "const late = document.createElement('pong-game');
         late.setAttribute('left-name', 'Home');
         await late.ready;
         document.body.append(late)",
    );
    page.button("Serve").click();
    page.wait_for_text("Home 1, Right 0");
}

pub fn a_moved_element_keeps_its_match_and_one_copy_of_itself(page: &Page) {
    page.open_game("");
    page.run("await game.load({ score: [2, 1] })");
    page.start_slow_rally();
    page.run("for (let move = 0; move < 5; move++) document.body.prepend(game)");
    page.wait_for_text("Left 2, Right 1. Paused");
    assert_eq!(page.eval("probe.all('[role=application]').length"), 1);
    page.button("Resume").click();
    page.key_down("w");
    page.wait_for("game.state.paddles[0] === 0");
    assert_eq!(page.eval("probe.mostPendingFrames"), 1);
}

pub fn removal_leaves_no_frame_timer_listener_or_observer(page: &Page) {
    page.open_with_element("");
    let attached = "[probe.listeners, probe.observers]";
    let before = page.eval(attached);
    page.run("window.kept = document.createElement('pong-game')");
    for _ in 0..2 {
        page.run("document.body.append(window.kept); await window.kept.ready");
        page.start_slow_rally();
        page.control("Options").click();
        assert_ne!(page.eval(attached), before);
        page.run("game.remove()");
        page.assert_at_rest();
        assert_eq!(page.eval(attached), before);
    }
}

pub fn an_element_removed_while_it_loads_leaves_nothing(page: &Page) {
    page.open_with_element("");
    let before = page.eval("probe.listeners");
    page.run(
        "for (let turns = 0; turns < 8; turns++) {
             const brief = document.body.appendChild(document.createElement('pong-game'));
             for (let turn = 0; turn < turns; turn++) await null;
             brief.remove();
             await brief.ready;
         }",
    );
    page.assert_at_rest();
    assert_eq!(page.eval("probe.listeners"), before);
}

pub fn a_cpu_match_out_of_view_asks_for_no_frames(page: &Page) {
    page.open_with_element(
        "<pong-game rules=redux left=hard right=hard></pong-game><p style='height: 300vh'></p>",
    );
    page.button("Serve").click();
    page.run("scrollTo(0, 2000)");
    page.assert_at_rest();
    page.run("scrollTo(0, 0)");
    page.wait_for("probe.pendingFrames === 1");
}
