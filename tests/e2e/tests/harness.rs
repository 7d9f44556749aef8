//! The harness really does what the other tests rely on, in each browser.

use pong_e2e::{MouseButton, Page, Preference, document, json};

const RECORDER: &str = r#"<div id="host"></div><script>
    const root = host.attachShadow({ mode: "open" });
    root.innerHTML = `<button style="touch-action: none">One</button> <button aria-label="Two" style="touch-action: none">2</button>`;
    window.seen = [];
    for (const type of ["keydown", "keyup", "pointerdown", "pointerup"])
        root.addEventListener(type, (event) => event.isTrusted &&
            seen.push(`${type} ${event.code ?? event.pointerType} ${event.target.textContent}`));
</script>"#;

fn every_kind_of_page_error_is_caught(page: &Page) {
    page.open_html(
        "<script>console.error('logged'); Promise.reject('rejected'); throw 'thrown'</script>
         <script src='missing.js'></script>",
    );
    page.wait_for("probe.errors.length === 4");
    let errors = page.take_errors().join("\n");
    for cause in ["logged", "rejected", "thrown", "missing.js"] {
        assert!(errors.contains(cause), "{cause} is not in {errors}");
    }
}

fn a_header_reaches_the_page(page: &Page) {
    page.site()
        .set_header("content-security-policy", "script-src 'self'");
    page.open_html("<script>window.ran = true</script>");
    page.wait_for("probe.errors.length > 0");
    assert!(page.take_errors()[0].contains("script-src"));
    assert_eq!(page.eval("'ran' in window"), false);
}

fn keys_and_the_mouse_are_real(page: &Page) {
    page.open_html(RECORDER);
    page.mouse_down(page.button("Two").centre(), MouseButton::Left);
    page.key_down("w");
    page.mouse_up(MouseButton::Left);
    page.press("Enter");
    let expected = json!([
        "pointerdown mouse 2",
        "keydown KeyW 2",
        "pointerup mouse 2",
        "keydown Enter 2",
        "keyup Enter 2"
    ]);
    assert_eq!(page.eval("seen"), expected);
    assert_eq!(
        (page.focused().name(), page.focused().role()),
        ("Two".into(), "button".into())
    );
}

fn fingers_are_separate(page: &Page) {
    page.open_html(RECORDER);
    page.finger_down(0, page.button("One").centre());
    page.finger_down(1, page.button("Two").centre());
    page.finger_up(0);
    page.wait_for("seen.length === 3");
    assert_eq!(
        page.eval("seen"),
        json!([
            "pointerdown touch One",
            "pointerdown touch 2",
            "pointerup touch One"
        ])
    );
}

fn the_viewport_can_be_as_small_as_a_phone(page: &Page) {
    for (width, height) in [(640, 360), (360, 640), (320, 568)] {
        page.set_viewport(width, height);
        page.open_html("");
        assert_eq!(
            page.eval("[innerWidth, innerHeight]"),
            json!([width, height])
        );
    }
}

fn preferences_last_across_pages(page: &Page) {
    page.prefer(&[Preference::Dark, Preference::ReducedMotion]);
    page.open_html("");
    let query = "(prefers-color-scheme: dark) and (prefers-reduced-motion)";
    assert_eq!(page.eval(&format!("matchMedia('{query}').matches")), true);
    page.prefer(&[Preference::ForcedColours]);
    assert_eq!(page.eval("matchMedia('(forced-colors)').matches"), true);
}

fn a_tab_can_be_hidden(page: &Page) {
    page.open_html("");
    page.hide_tab(|| ());
    assert_eq!(page.eval("probe.timesHidden"), 1);
}

fn tabs_stay_open_side_by_side_and_share_storage(page: &Page) {
    let show = |name: &str| page.run(&format!("document.title = '{name}'"));
    let shown = || page.eval("document.title");
    page.site().add("tab.html", document(""));
    page.open("tab.html");
    show("first");
    // WebKit tells only a page that has read its storage.
    assert_eq!(page.eval("localStorage.length"), 0);
    page.run("addEventListener('storage', (event) => (window.heard = event.newValue))");
    let first = page.tab();
    let second = page.open_tab("tab.html");
    show("second");
    page.run("addEventListener('pagehide', () => (localStorage.note = 'closed'))");
    page.run("localStorage.note = 'open'");
    let third = page.open_tab("tab.html");
    show("third");

    page.switch_to(&first);
    assert_eq!(shown(), "first");
    page.wait_for("window.heard === 'open'");
    page.close_tab(second);
    assert_eq!(shown(), "first");
    page.wait_for("window.heard === 'closed'");
    page.close_tab(first);
    assert_eq!((page.tab(), shown()), (third, json!("third")));
    page.open_html(RECORDER);
    page.button("One").click();
    page.press("w");
    page.wait_for("seen.includes('keydown KeyW One')");
}

fn a_script_waits_for_work_that_was_put_off(page: &Page) {
    page.open_html("<script>left = 20; work = () => --left && setTimeout(work)</script>");
    page.run("window.work()");
    assert_eq!(page.eval("window.left"), 0);
}

fn a_stopped_clock_holds_the_ball(page: &Page) {
    page.open_game("");
    page.start_slow_rally();
    page.with_clock_stopped(|| page.assert_steady("game.state.ball.x"));
    page.wait_for(&format!(
        "game.state.ball.x > {}",
        page.eval("game.state.ball.x")
    ));
}

fn frames_timers_and_listeners_are_counted(page: &Page) {
    page.open_html("");
    page.assert_at_rest();
    let counts = "[probe.pendingFrames, probe.pendingTimers, probe.listeners.filter((each) => each.includes('blur'))]";
    page.run(
        "window.loop = () => window.id = window.requestAnimationFrame(window.loop); window.loop();
         window.timer = window.setInterval(() => {}, 50); window.addEventListener('blur', window.loop)",
    );
    assert_eq!(page.eval(counts), json!([1, 1, ["Window blur"]]));
    page.run(
        "window.cancelAnimationFrame(window.id); window.clearInterval(window.timer);
         window.removeEventListener('blur', window.loop)",
    );
    assert_eq!(page.eval(counts), json!([0, 0, []]));
}

fn axe_passes_a_sound_page_and_finds_a_nameless_button(page: &Page) {
    page.open_html("<p>Text</p>");
    page.assert_accessible();
    page.run("document.querySelector('p').innerHTML = '<button></button>'");
    let violations = page.axe_violations().join("\n");
    assert!(violations.contains("button-name at button"), "{violations}");
}

pong_e2e::tests![
    every_kind_of_page_error_is_caught => everywhere,
    a_header_reaches_the_page => everywhere,
    keys_and_the_mouse_are_real => everywhere,
    fingers_are_separate => everywhere,
    the_viewport_can_be_as_small_as_a_phone => everywhere,
    preferences_last_across_pages => everywhere,
    a_tab_can_be_hidden => everywhere,
    tabs_stay_open_side_by_side_and_share_storage => everywhere,
    a_script_waits_for_work_that_was_put_off => everywhere,
    a_stopped_clock_holds_the_ball,
    frames_timers_and_listeners_are_counted => everywhere,
    axe_passes_a_sound_page_and_finds_a_nameless_button,
];
