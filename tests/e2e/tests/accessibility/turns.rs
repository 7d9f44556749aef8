//! Turn by turn: a match with buttons and speech alone.

use std::time::Duration;

use pong_e2e::{Page, Point, Value, json, poll};

use super::{GAMES, turn_on};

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

/// The prompt, and each score and name, that is cut short or off the screen, or lies on a control.
const MISPLACED: &str = "const box = (element) => element.getBoundingClientRect();
    const meet = (one, other) => Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1
        && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    const buttons = probe.all('button').filter((each) => each.checkVisibility()).map(box);
    const court = box(probe.all('[part=court]').at(-1));
    return probe.all('.pong-guide > *, .pong-score, .pong-name, .pong-level').filter((each) => {
        const { top, bottom, left, right } = box(each);
        const isCut = each.matches('.pong-guide *') ? top < court.top || bottom > court.bottom
            : !each.matches('.pong-score') && each.scrollWidth > each.clientWidth + 1;
        return isCut || top < -1 || left < 0 || bottom > innerHeight || right > innerWidth
            || buttons.some((button) => meet(button, box(each)));
    }).map((each) => each.textContent)";

pub fn the_prompt_and_the_score_are_in_view_with_the_court(page: &Page) {
    for (width, height, text) in [
        (320, 256, 16),
        (360, 560, 16),
        (360, 560, 32),
        (640, 360, 32),
    ] {
        page.set_viewport(width, height);
        page.open_game("right=easy seed=1");
        page.run(&format!(
            "document.documentElement.style.fontSize = '{text}px'"
        ));
        turn_on(page, &["Turn by turn"]);
        for view in ["the page", "the play view"] {
            page.run("await game.load({ ball: { x: 150, y: 120, vx: -240, vy: 0 } })");
            page.button("Resume").click();
            page.wait_for_text("Lined up. Resume to play on.");
            page.wait_for("probe.all('[part=region]').every((each) => !each.getAnimations({ subtree: true }).length)");
            assert_eq!(
                page.run(MISPLACED),
                json!([]),
                "{view} at {width} × {height}, {text} px"
            );
            if view == "the page" {
                page.button("Enlarge").click();
            }
        }
    }
}
