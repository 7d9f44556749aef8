use std::fs;

use pong_e2e::{Browser, MouseButton, PATIENCE, Page, json, poll};

use super::support::{
    DRAG, FILLER, LAZY_SCRIPT, PATH, PICTURE, SPEED, STEPS, TUNNEL, description, example, manual,
    open,
};

const RETURNED: &str = "figure.contacts.some(({ kind }) => kind === 'return')";

pub fn the_still_ones_show_what_happens_and_ask_for_no_frames(page: &Page) {
    open(page, &[PATH, TUNNEL].map(example).concat());
    let said = description(page, "pong-figure");
    assert!(manual().contains(&format!("> {said}\n")), "{said}");
    assert_eq!(
        page.eval("figure.contacts.map(({ x, y, nx, ny }) => [x, y, nx, ny].map(Math.round))"),
        json!([[251, 6, 0, 1], [368, 84, -1, 0]])
    );
    page.find("[data-mark=normals]");
    page.wait_for_text("tick 47");

    let tunnel = "pong-figure[sweep]";
    assert!(description(page, tunnel).contains("passes through Right’s paddle"));
    page.find(tunnel).eval("element.sweep = 'on'");
    assert!(description(page, tunnel).contains("Right returns it"));
    assert_eq!(page.eval("probe.framesRequested"), 0);
    page.assert_at_rest();
}

pub fn the_ball_is_dragged_and_aimed_by_mouse(page: &Page) {
    open(page, &example(DRAG));
    assert_eq!(page.eval(RETURNED), true);
    let from = page.control("Ball").centre();
    let to = from.offset(-60, -120);
    page.mouse_down(from, MouseButton::Left);
    page.mouse_move(to);
    page.mouse_up(MouseButton::Left);
    page.wait_for(&format!("figure.state.ball.y < 420 && !{RETURNED}"));
    page.mouse_move(from);
    let ball = page.control("Ball").centre();
    assert!(
        ball.x.abs_diff(to.x) + ball.y.abs_diff(to.y) <= 2,
        "{ball:?} for {to:?}"
    );

    page.mouse_down(page.control("Direction").centre(), MouseButton::Left);
    page.mouse_move(ball.offset(-100, 100));
    page.mouse_up(MouseButton::Left);
    page.wait_for(
        "Math.abs(Math.atan2(figure.state.ball.vy, figure.state.ball.vx) - 0.75 * Math.PI) < 0.02",
    );
    assert!(page.find("p[aria-live]").text().contains("Right scores"));
}

pub fn keys_move_each_handle_and_are_otherwise_the_pages(page: &Page) {
    open(page, &(example(DRAG) + FILLER));
    page.run("window.heard = []; addEventListener('keydown', ({ key }) => heard.push(key))");
    page.control("Left paddle").focus();
    page.press("ArrowUp");
    for (name, key) in [
        ("Right paddle", "ArrowDown"),
        ("Direction", "ArrowRight"),
        ("Ball", "Shift+ArrowLeft"),
    ] {
        page.press("Tab");
        assert_eq!(page.focused().eval("element.ariaLabel"), name);
        page.press(key);
    }
    assert_eq!(
        page.eval("probe.all('[role=slider]').map((each) => each.ariaValueText)"),
        json!(["410", "210", "−14.9°", "(329, 420)"])
    );
    assert_eq!(page.eval("[figure.state.ball.x, scrollY]"), json!([329, 0]));
    page.press("PageDown");
    page.wait_for("scrollY > 0");
    assert_eq!(
        page.eval("heard"),
        json!(["Tab", "Tab", "Tab", "Shift", "PageDown"])
    );
}

pub fn a_finger_drags_a_handle_and_scrolls_from_anywhere_else(page: &Page) {
    page.skip_in(Browser::Firefox, "only Chromium scrolls by touch");
    page.set_viewport(360, 640);
    open(page, &(example(DRAG) + FILLER));
    let swipe = |from| {
        page.finger_down(0, from);
        (1..=4).for_each(|step| page.finger_move(0, from.offset(0, -15 * step)));
        page.finger_up(0);
    };
    let ball = page.control("Ball").centre();
    swipe(ball);
    page.wait_for("figure.state.ball.y < 300");
    assert_eq!(page.eval("scrollY"), 0);
    swipe(ball.offset(60, 20));
    page.wait_for("scrollY > 0");
}

pub fn the_slider_changes_the_balls_speed(page: &Page) {
    open(page, &example(SPEED));
    let returned_at = "figure.contacts.find(({ kind }) => kind === 'return')?.tick";
    assert_eq!(page.eval(returned_at), 55);
    page.slide("Speed", "End");
    assert_eq!(page.eval(returned_at), 6);
    page.wait_for_text("6000");
    page.control("Speed").click();
    page.wait_for("Math.round(Math.hypot(figure.state.ball.vx, figure.state.ball.vy)) === 900");
}

pub fn steps_are_the_authors_own_elements(page: &Page) {
    let style = "<style>pong-step em { color: rgb(1, 2, 3) }</style>";
    open(page, &(example(STEPS) + style));
    let height = page.eval("figure.offsetHeight");
    assert!(page.text().ends_with("1 of 2 Next The first serve."));
    page.button("Next").click();
    page.wait_for_text("2 of 2 Next The ball meets the paddle, and only its horizontal speed");
    page.wait_for_text("Tick 84 Ball (368, 232) Velocity (−120, 80)");
    assert_eq!(page.eval("figure.offsetHeight"), height);
    assert_eq!(
        page.find("em").eval("getComputedStyle(element).color"),
        "rgb(1, 2, 3)"
    );
    page.assert_at_rest();

    page.run("figure.insertAdjacentHTML('beforeend', '<pong-step at=120>Added late.</pong-step>')");
    page.wait_for_text("2 of 3");
    page.press("Enter");
    page.wait_for_text("3 of 3 Next Added late.");
    page.button("Back").click();
    page.wait_for("figure.state.tick === 84");
}

pub fn setting_at_again_brings_the_reader_back(page: &Page) {
    open(page, &example(STEPS));
    for _ in 0..2 {
        page.button("Next").click();
        page.wait_for_text("2 of 2");
        page.run("figure.at = 0");
        page.wait_for_text("1 of 2");
        assert_eq!(page.eval("figure.state.tick"), 0);
    }
}

pub fn the_script_prints_what_its_comments_say(page: &Page) {
    page.open_html(&[LAZY_SCRIPT, PATH].map(example).concat());
    let script = example("Scripting");
    let comments = script.lines().filter_map(|line| line.split(" // ").nth(1));
    let printed = page.run(&format!(
        "const lines = [], console = {{ log: (line) => lines.push(String(line)) }}; {script} return lines"
    ));
    assert_eq!(printed, json!(Vec::from_iter(comments)));
}

pub fn the_picture_moves_in_an_img_and_is_the_fallback(page: &Page) {
    let tag = example(PICTURE);
    open(page, &tag.replace("src=\"return.svg\"", ""));
    let picture: String = page.get("await figure.svg()");
    page.site().add("return.svg", picture);
    open(page, &tag);
    let said = "The right paddle returns the first serve.";
    assert_eq!(page.find("[role=img]").eval("element.ariaLabel"), said);
    assert_eq!(page.find("img").eval("element.checkVisibility()"), false);

    // This policy blocks WebAssembly.
    page.site()
        .set_header("content-security-policy", "script-src 'self'");
    page.open_html(&(example(LAZY_SCRIPT) + tag.as_str()));
    page.wait_for_text("needs WebAssembly");
    page.wait_for(
        "document.images[0].checkVisibility() && document.images[0].naturalWidth === 640",
    );
    // Nothing but a photograph can see into an image, and WebKitGTK's driver may hang over one.
    if page.browser() != Browser::WebKit {
        let photograph = || {
            let file = page.site().file("photograph.png");
            page.screenshot(&file);
            fs::read(file).unwrap()
        };
        let mut seen = std::collections::HashSet::new();
        let moved = poll(PATIENCE, || {
            seen.insert(photograph());
            (seen.len() > 2).then_some(())
        });
        assert!(moved.is_some(), "the picture stands still");
    }
    page.wait_frames(3);
    let errors = page.take_errors();
    assert!(
        errors.iter().all(|error| error.starts_with("script-src")),
        "{errors:?}"
    );
}
