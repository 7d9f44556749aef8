//! What a screen reader is given.

use pong_e2e::Page;

use super::BUTTONS;

/// Collects the text that is added to live regions, which is what a screen reader speaks.
const LISTEN: &str = "window.heard = [];
    const observer = new MutationObserver((changes) => {
        const nodes = changes.flatMap((change) => change.type === 'characterData' ? change.target : [...change.addedNodes]);
        const outermost = nodes.filter((node) => !nodes.includes(node.parentNode) && node.ariaLive !== 'off');
        heard.push(...outermost.map((node) => node.textContent.trim()).filter(Boolean));
    });
    for (const region of probe.all('[role=status], [aria-live]')) {
        observer.observe(region, { subtree: true, childList: true, characterData: true });
    }";

#[track_caller]
fn assert_heard(page: &Page, expected: &[&str]) {
    page.wait_for(&format!("heard.length >= {}", expected.len()));
    let mut heard: Vec<String> = page.get("heard.splice(0)");
    heard.sort();
    assert_eq!(heard, expected);
}

pub fn the_region_the_field_and_the_controls_are_named(page: &Page) {
    page.open_game("");
    let (region, field) = (page.find("section"), page.find("[role=application]"));
    assert_eq!([region.role(), region.name()], ["region", "Pong"]);
    assert_eq!([field.role(), field.name()], ["application", "Pong court"]);
    assert_eq!(
        field.eval("element.querySelector('button, input, [role=status]')"),
        serde_json::Value::Null
    );
    let instructions = field.eval("element.getRootNode().getElementById(element.getAttribute('aria-describedby')).textContent");
    assert!(
        instructions
            .to_string()
            .contains("Left: W/S Right: ↑/↓ Serve: Space"),
        "{instructions}"
    );
    for name in BUTTONS {
        assert_eq!(page.button(name).name(), name);
    }
}

pub fn serve_and_resume_move_focus_to_the_field(page: &Page) {
    page.open_game("ball-speed=0.5");
    page.button("Serve").click();
    assert_eq!(page.focused().role(), "application");
    // Orca passes keys on only to a widget, and skips a control after one inside an application.
    let stand_in = page.find("[role=toolbar] > *");
    assert_eq!(stand_in.name(), "Pong court");
    assert_eq!(
        stand_in.eval("element.closest('[role=application]')"),
        serde_json::Value::Null
    );
    assert_eq!(
        page.focused()
            .eval("element.getAttribute('aria-activedescendant')"),
        stand_in.eval("element.id")
    );
    page.button("Pause").click();
    assert_eq!(page.focused().name(), "Resume");
    page.press("Enter");
    assert_eq!(page.focused().role(), "application");
    assert_eq!(page.eval("game.state.paused"), false);
}

pub fn each_change_of_state_is_announced_once(page: &Page) {
    page.open_with_element(
        "<pong-game win-score=2 ball-speed=0.5></pong-game><button>Outside</button>",
    );
    assert_eq!(
        page.eval("probe.all('[role=status] > *').map((line) => line.ariaLive).join()"),
        "off,off"
    );
    page.run(LISTEN);
    page.with_clock_stopped(|| {
        page.button("Serve").click();
        assert_heard(page, &["In play."]);
        page.button("Outside").focus();
        assert_heard(page, &["Paused: focus left the game."]);
        page.button("Resume").click();
        assert_heard(page, &["In play."]);
    });
    assert_heard(page, &["Left 1, Right 0.", "Left scores. Ready to serve."]);
    page.press("p");
    assert_heard(page, &["Paused."]);
    page.press("p");
    assert_heard(page, &["Ready to serve."]);
    page.run("await game.load({ ball: { x: 390, y: 20, vx: 120, vy: 0 } })");
    assert_heard(page, &["Paused."]);
    page.run("await game.step(30)");
    assert_heard(
        page,
        &["Left 2, Right 0.", "Left wins. Reset to play again."],
    );
}

pub fn a_key_and_a_button_say_where_the_ball_is(page: &Page) {
    page.open_game("right=easy");
    page.run("await game.load({ ball: { x: 100, y: 60, vx: -120, vy: 0 } })");
    page.run(LISTEN);
    let answer =
        ["Ball high, near and coming. Left paddle in the middle. Resume first. Move up 2."];
    page.button("Where is the ball?").click();
    assert_heard(page, &answer);
    page.press("b");
    assert_heard(page, &answer);
}

pub fn the_answer_lies_under_the_ball_and_goes_when_out_of_date(page: &Page) {
    page.open_game("");
    page.with_clock_stopped(|| {
        page.start_slow_rally();
        page.press("b");
        page.wait_for_text("Ball in the middle");
    });
    let guide = page.find(".pong-guide");
    let is_under = "element.compareDocumentPosition(probe.all('[part=ball]')[0]) === Node.DOCUMENT_POSITION_FOLLOWING";
    assert_eq!(guide.eval(is_under), true);
    page.wait_for("!probe.all('.pong-guide')[0].textContent");
}
