//! Turn by turn: a match with buttons and speech alone.

use std::time::Duration;

use pong_e2e::{Page, Point, Value, json, poll};

use crate::{GAMES, turn_on};

/// A player who knows the page only as Chromium's accessibility tree.
struct Listener<'a>(&'a Page);

impl Listener<'_> {
    fn tree(&self) -> Vec<Value> {
        let tree = self.0.devtools("Accessibility.getFullAXTree", json!({}));
        tree["nodes"].as_array().expect("nodes").clone()
    }

    fn press(&self, name: &str) {
        let is_it = |node: &Value| node["name"]["value"] == name && has(node, "focusable");
        let node = poll(pong_e2e::PATIENCE, || self.tree().into_iter().find(is_it));
        let target = json!({ "backendNodeId": node.expect(name)["backendDOMNodeId"] });
        self.0
            .devtools("DOM.scrollIntoViewIfNeeded", target.clone());
        let corners = &self.0.devtools("DOM.getContentQuads", target)["quads"][0];
        let [left, top, right, bottom] =
            [0, 1, 4, 5].map(|index| corners[index].as_f64().expect("a corner") as i32);
        self.0.click_at(Point {
            x: (left + right) / 2,
            y: (top + bottom) / 2,
        });
    }

    /// The pieces of text in the live regions. The same words announced again are a new node.
    fn announced(&self) -> Vec<Piece> {
        let tree = self.tree();
        let regions = tree.iter().filter(|node| has(node, "live"));
        regions.flat_map(|region| pieces(&tree, region)).collect()
    }

    /// Waits for an announcement, other than `stale`, that asks for a button or names the winner.
    fn next_prompt(&self, stale: &[Piece]) -> Vec<Piece> {
        let is_prompt = |pieces: &Vec<Piece>| {
            pieces != stale && (answer(&words(pieces)).is_some() || words(pieces).contains("wins"))
        };
        let prompt = poll(Duration::from_secs(60), || {
            Some(self.announced()).filter(is_prompt)
        });
        prompt.unwrap_or_else(|| panic!("nothing followed '{}'", words(stale)))
    }
}

/// A text node's id and its words.
type Piece = (Value, String);

fn words(pieces: &[Piece]) -> String {
    pieces
        .iter()
        .map(|(_, words)| words.trim())
        .collect::<Vec<_>>()
        .join(" ")
}

fn has(node: &Value, property: &str) -> bool {
    node["properties"]
        .as_array()
        .is_some_and(|all| all.iter().any(|each| each["name"] == property))
}

fn pieces(tree: &[Value], node: &Value) -> Vec<Piece> {
    if let (Some("StaticText"), Some(words)) = (
        node["role"]["value"].as_str(),
        node["name"]["value"].as_str(),
    ) {
        return vec![(node["nodeId"].clone(), words.to_owned())];
    }
    let ids = node["childIds"].as_array().into_iter().flatten();
    ids.filter_map(|id| tree.iter().find(|child| child["nodeId"] == *id))
        .flat_map(|child| pieces(tree, child))
        .collect()
}

/// The button that a prompt asks for.
fn answer(prompt: &str) -> Option<&'static str> {
    let answers = [
        ("Ready to serve", "Serve"),
        ("Move up", "Left up"),
        ("Move down", "Left down"),
        ("Lined up", "Resume"),
    ];
    answers
        .into_iter()
        .find(|(words, _)| prompt.contains(words))
        .map(|(_, button)| button)
}

pub fn the_easy_cpu_is_beaten_through_the_accessibility_tree_alone(page: &Page) {
    page.open_game("right=easy ball-speed=2 win-score=2 seed=1");
    let listener = Listener(page);
    for control in ["Options", "Turn by turn", "Options"] {
        listener.press(control);
    }
    let mut prompt = listener.next_prompt(&[]);
    while let Some(button) = answer(&words(&prompt)) {
        listener.press(button);
        prompt = listener.next_prompt(&prompt);
    }
    assert_eq!(
        words(&prompt),
        "Left 2, Right 0. Left wins. Reset to play again."
    );
}

pub fn following_the_guide_returns_the_ball_in_every_game(page: &Page) {
    let balls = [
        "x: 150, y: 100, vx: -240, vy: -190",
        "x: 300, y: 100, vx: -400, vy: -420",
        "x: 300, y: 500, vx: -400, vy: 300",
        "x: 300, y: 300, vx: -400, vy: 400",
        "x: 12, y: 15, vx: -1, vy: 1",
    ];
    for (rules, ball) in GAMES.into_iter().zip(balls) {
        page.open_game(&format!("rules={rules} right=easy seed=1"));
        turn_on(page, &["Turn by turn"]);
        page.run(&format!(
            "await game.load({{ ball: {{ {ball} }} }}); await game.resume()"
        ));
        page.wait_for_text("Ball will arrive");
        page.assert_at_rest();

        let guide = page.find(".pong-guide");
        let mut prompt = guide.text();
        assert!(prompt.contains("Move"), "{rules} needs no move: {prompt}");
        while let Some(button) = answer(&prompt) {
            page.button(button).click();
            prompt = poll(pong_e2e::PATIENCE, || {
                Some(guide.text()).filter(|words| *words != prompt)
            })
            .expect("an answer");
        }
        page.wait_for("game.state.ball.vx > 0 || game.state.phase !== 'rally'");
        // Left may have scored by now, if the CPU has missed the return.
        assert_eq!(page.eval("game.state.score[1]"), 0, "{rules}");
    }
}

pub fn the_prompt_is_above_the_options_while_they_are_open(page: &Page) {
    for (width, height) in [(1280, 800), (640, 360), (320, 568)] {
        page.set_viewport(width, height);
        page.open_game("right=easy seed=1");
        page.control("Options").click();
        page.control("Turn by turn").click();
        page.run("await game.load({ ball: { x: 150, y: 100, vx: -240, vy: -190 } })");
        page.button("Resume").click();
        page.wait_for_text("Ball will arrive");
        assert_eq!(
            page.eval("[game.state.phase, game.state.paused]"),
            json!(["rally", false])
        );
        let gaps = page.run(
            "const [summary, guide, panel] = ['summary', '.pong-guide', '.pong-options']
                 .map((selector) => probe.all(selector)[0].getBoundingClientRect());
             return [guide.top - summary.bottom, panel.top - guide.bottom]",
        );
        let apart = [0, 1].iter().all(|each| gaps[each].as_f64() >= Some(0.0));
        assert!(apart, "gaps of {gaps} at {width} × {height}");
    }
}
