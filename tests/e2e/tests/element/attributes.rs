use pong_e2e::{Page, json};

fn problems(page: &Page) -> String {
    page.find("[role=alert]").text()
}

pub fn without_attributes_it_is_classic_for_two(page: &Page) {
    page.open_game("");
    let expected = json!({
        "rules": "classic", "phase": "waiting", "paused": false, "score": [0, 0], "winner": null,
        "ball": { "x": 200, "y": 120, "vx": 0, "vy": 0 }, "paddles": [90, 90],
        "tick": 0, "returns": 0, "field": { "width": 400, "height": 240 },
    });
    assert_eq!(page.eval("game.state"), expected);
    assert!(page.status().starts_with("Left 0, Right 0"));
    for name in pong_e2e::BUTTONS {
        assert_eq!(page.button(name).name(), name);
    }
}

pub fn values_ignore_case_and_surrounding_spaces(page: &Page) {
    page.open_game(
        "rules=' SuPer\n' right='\tHARD ' win-score=' Endless ' ball-speed=' 2 ' seed=' 3 '",
    );
    assert_eq!(problems(page), "");
    assert_eq!(page.eval("game.state.rules"), "super");
    page.wait_for_text("Hard CPU");
    page.wait_for_text("Endless match.");
}

pub fn an_unusable_value_is_named_with_what_is_allowed(page: &Page) {
    page.open_game("");
    for (name, values, allowed) in [
        (
            "rules",
            &["tennis"][..],
            "classic, redux, rugby, super, ts2068, wall",
        ),
        ("left", &["robot"], "human, easy, medium, hard"),
        ("right", &["<b>x</b>"], "human, easy, medium, hard"),
        ("win-score", &["0", "1000", "2.5", "-1"], "1–999, endless"),
        ("ball-speed", &["0.4", "2.1", "NaN", "fast"], "0.5–2"),
        ("paddle-size", &["0.4", "1.6", "Infinity"], "0.5–1.5"),
        ("pace", &["0.2", "1.5", "slow"], "0.25–1"),
        ("seed", &["1.5", "abc"], "0, 1, 2"),
    ] {
        for value in values {
            page.run_with("game.setAttribute(...args)", json!([name, value]));
            let line = problems(page);
            assert!(
                [name, value, allowed]
                    .iter()
                    .all(|part| line.contains(part)),
                "{name}={value}: {line}"
            );
        }
        page.run_with("game.removeAttribute(...args)", json!([name]));
        assert_eq!(problems(page), "");
    }
}

pub fn the_match_options_take_effect(page: &Page) {
    page.open_game("ball-speed=2 paddle-size=0.5 win-score=1");
    page.run("await game.serve(); await game.step(30, { left: 1 })");
    assert_eq!(
        page.eval("[game.state.ball.vx, game.state.paddles[0]]"),
        json!([240, 210])
    );
    page.run("await game.step(100)");
    assert_eq!(page.eval("game.state.winner"), "left");
}

pub fn a_seed_repeats_a_match_and_without_one_matches_differ(page: &Page) {
    let different_serves = "const serves = new Set();
        for (let match = 0; match < 5; match++) {
            await game.reset(); await game.serve(); await game.step(1);
            serves.add(game.state.ball.vy);
        }
        return serves.size";
    page.open_game("rules=redux seed=42");
    assert_eq!(page.run(different_serves), 1);
    page.run("game.removeAttribute('seed')");
    assert_eq!(page.run(different_serves), 5);
}

pub fn only_a_change_of_rules_starts_a_new_match(page: &Page) {
    page.open_game("");
    page.run("await game.load({ score: [3, 1] }); game.setAttribute('left-name', 'Home'); game.setAttribute('rules', 'CLASSIC')");
    page.wait_for_text("Home 3, Right 1");
    page.run("game.setAttribute('rules', 'rugby')");
    page.wait_for_text("Home 0, Right 0");
    assert_eq!(page.eval("game.state.rules"), "rugby");
}

pub fn names_and_strings_stay_text(page: &Page) {
    page.open_game("left-name='<img src=x> {right}' right-name='Zoë &amp; 李'");
    page.run("game.strings = { serve: '<b>Los</b>' }");
    page.button("<b>Los</b>").click();
    page.wait_for_text("<img src=x> {right} 1, Zoë & 李 0");
    assert_eq!(page.eval("probe.all('img, b').length"), 0);
}

pub fn strings_set_before_the_script_loads_are_used(page: &Page) {
    page.open_html(
        "<pong-game></pong-game>
         <script>document.querySelector('pong-game').strings = { serve: 'Aufschlag', serv: 'x' }</script>
         <script src=pong-game.js></script>",
    );
    page.button("Aufschlag");
    assert!(
        problems(page).contains("strings.serv "),
        "{}",
        problems(page)
    );
}
