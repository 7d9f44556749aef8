//! `orientation`, and Enlarge.

use pong_e2e::{Page, Point, json};

const ARTICLE: &str = "<div style='height: 300px'></div><pong-game right=easy></pong-game><p style='height: 3000px'>After</p>";

pub fn enlarge_fills_a_phone_over_the_article_and_gives_the_match_back(page: &Page) {
    page.set_viewport(360, 740);
    page.open_with_element(ARTICLE);
    page.run("await game.load({ score: [2, 1] }); scrollTo(0, 280)");
    let place = "[scrollY, document.querySelector('p').getBoundingClientRect().top]";
    let before = page.eval(place);
    page.button("Enlarge").tap();
    page.wait_for_text("You 2, CPU 1.");
    assert_eq!(page.focused().role(), "application");
    let share = page
        .focused()
        .eval("element.offsetWidth * element.offsetHeight / innerWidth / innerHeight");
    assert!(share.as_f64() >= Some(0.6));
    page.assert_accessible();

    page.finger_down(0, Point { x: 200, y: 500 });
    page.finger_move(0, Point { x: 10, y: 450 });
    page.wait_for("game.state.paddles[0] === 0");
    page.finger_up(0);
    page.button("Back to the page").tap();
    page.wait_for_text("Left 2, Right 1.");
    assert_eq!(page.focused().name(), "Enlarge");
    assert_eq!(page.eval(place), before);
}

pub fn escape_pauses_an_enlarged_game_and_then_closes_it(page: &Page) {
    page.open_with_element(ARTICLE);
    page.button("Enlarge").click();
    page.start_slow_rally();
    page.press("Escape");
    page.wait_for("game.state.paused && probe.all('dialog').length === 1");
    page.press("Escape");
    page.wait_for("probe.all('dialog').length === 0");
    assert_eq!(page.focused().name(), "Enlarge");
    page.assert_at_rest();
}

pub fn an_enlarged_match_ends_on_its_winner_and_a_new_one(page: &Page) {
    page.open_game("win-score=1");
    page.button("Enlarge").click();
    page.play_a_point();
    assert_eq!(page.find("[part=menu] b").text(), "Left wins");
    page.wait_to_be_deliberate();
    page.button("Reset").click();
    page.wait_for_text("Left 0, Right 0. Next point wins. Ready to serve.");
}

pub fn upright_has_the_left_paddle_at_the_bottom_and_the_same_state(page: &Page) {
    page.open_game("");
    page.run("await game.load({ score: [1, 0], paddles: [0, 180] })");
    let state = page.eval("game.state");
    page.run("game.orientation = ' Upright'");
    page.wait_for_text("Bottom 1, Top 0.");
    assert_eq!(page.eval("game.state"), state);
    let corners = page.eval(
        "probe.all('[part~=paddle]').map((paddle) => {
            const [box, court] = [paddle, probe.all('[part=court]')[0]].map((each) => each.getBoundingClientRect());
            return [box.x - court.x < court.width / 2, box.y - court.y < court.height / 2];
        })",
    );
    assert_eq!(
        corners,
        json!([[true, false], [false, true]]),
        "(at the left, at the top)"
    );
    page.button("Top left").click();
    page.wait_for("game.state.paddles[1] < 180");
    page.key_down("d");
    page.wait_for("game.state.paddles[0] === 180");
    page.key_up("d");
    page.assert_accessible();
}
