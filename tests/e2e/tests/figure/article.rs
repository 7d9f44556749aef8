use pong_e2e::{Page, Value, json};

use super::support::{description, problems, wait_for_figures};

fn open(page: &Page) {
    page.open("article.html");
    wait_for_figures(page);
    page.wait_for_games();
}

/// The value of `expression` at each of a figure's steps, given its state.
fn at_each_step(page: &Page, figure: &str, expression: &str) -> Value {
    let figure = page.find(figure);
    let steps = figure.eval("element.children.length").as_u64().unwrap();
    let step = |_| {
        let value = figure.eval(&format!(
            "(({{ ball, paddles, score, phase }}) => {expression})(element.state)"
        ));
        figure.button("Next").click();
        value
    };
    (0..steps).map(step).collect()
}

pub fn its_figures_show_what_their_captions_say(page: &Page) {
    open(page);
    assert_eq!(problems(page), "");
    assert_eq!(
        at_each_step(page, "#return", "[ball.vx, ball.vy]"),
        json!([[180, -120], [180, 120], [-180, 120], [-180, 120]])
    );
    assert_eq!(
        at_each_step(page, "#miss", "`${ball.x} ${score} ${phase}`"),
        json!([
            "200 4,2 rally",
            "368 4,2 rally",
            "406 4,2 rally",
            "200 5,2 finished"
        ])
    );
    assert!(description(page, "#tunnel").contains("passes through Right’s paddle"));
    assert!(description(page, "#swept").contains("Right returns it"));

    let returned = "element.contacts.find(({ kind }) => kind === 'return')";
    let cpu = page.find("#cpu");
    assert_eq!(cpu.eval(&format!("{returned}.tick")), 129);
    let offset = format!("Math.round({returned}.y - paddles[1] - 40)");
    let offsets = at_each_step(page, "#cpu", &offset);
    assert_eq!(offsets[0], offsets[1], "it waits");
    assert_eq!([&offsets[2], &offsets[3]], [25, 25]);

    let replay = page.find("#replay");
    assert_eq!(replay.eval("element.replay"), page.find("code").text());
    assert_eq!(replay.eval("element.replay.length"), 67);
    assert_eq!(replay.eval("element.state.score"), json!([2, 2]));
    let returns = "element.contacts.filter(({ kind }) => kind === 'return').length";
    assert_eq!(
        replay.eval(&format!("element.state.returns + {returns}")),
        19
    );
}

pub fn its_games_keep_options_on_one_line_at_320_px(page: &Page) {
    page.set_viewport(320, 700);
    page.open("article.html");
    page.wait_for_games();
    let heights = "probe.all('summary').map((each) => each.offsetHeight)";
    assert_eq!(page.eval(heights), json!([44, 44]));
}

pub fn the_bot_answers_to_its_sliders(page: &Page) {
    open(page);
    // This ball bounces once, too late for a bot that has followed it to the wall.
    let returns = || {
        page.run(
            "const against = document.getElementById('against-bot');
             await against.reset();
             await against.load({ ball: { x: 100, y: 590, vx: 600, vy: -900 } });
             await against.step(70);
             return against.state.returns",
        )
    };
    assert_eq!(returns(), 0);
    page.slide("Bounces foreseen", "End");
    assert_eq!(returns(), 1);
    assert_eq!(page.eval("document.forms.bot.foresightShown.value"), "3");
}
