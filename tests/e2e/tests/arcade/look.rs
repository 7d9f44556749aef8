//! The Paddles and Ball tabs.

use pong_e2e::{Page, Preference, json};

use super::support::*;

const LEFT: &str = ".stage .pong-paddle.pong-left";
const RIGHT: &str = ".stage .pong-paddle.pong-right";

/// The paint of an element and its parts.
fn appearance(page: &Page, selector: &str) -> String {
    page.get(&format!(
        "probe.all('{selector}, {selector} *').map((part) => {{
            const {{ fill, filter, maskImage }} = getComputedStyle(part);
            return [part.getAttribute('d'), fill, filter, maskImage];
        }}).join()"
    ))
}

fn assert_styles_differ(page: &Page, tab: &str, legend: &str, part: &str, styles: [&str; 4]) {
    open(page, "classic");
    let selector = format!(".stage {part}");
    open_tab_of_settings(page, tab);
    let place = bounds(page, &selector);
    let mut seen = Vec::new();
    for name in styles {
        pick(page, legend, name);
        let look = appearance(page, &selector);
        assert!(!seen.contains(&look), "{name} looks like another style");
        assert_eq!(
            bounds(page, &selector),
            place,
            "{name} is not drawn where it collides"
        );
        seen.push(look);
        let preview = appearance(page, &format!(".preview {part}"));
        assert!(
            !seen[..seen.len() - 1].contains(&preview),
            "the preview does not show {name}"
        );
        seen.push(preview);
    }
}

pub fn each_paddle_style_looks_different_in_the_same_place(page: &Page) {
    assert_styles_differ(
        page,
        "Paddles",
        "Paddle style",
        ".pong-paddle",
        ["Classic", "Retro", "Neon", "Custom"],
    );
}

pub fn each_ball_style_looks_different_in_the_same_place(page: &Page) {
    assert_styles_differ(
        page,
        "Ball",
        "Ball style",
        ".pong-ball",
        ["Classic", "Retro", "Glow", "Soccer"],
    );
}

pub fn each_side_takes_a_preset_or_any_colour(page: &Page) {
    open(page, "classic");
    open_tab_of_settings(page, "Paddles");
    page.wait_for("probe.all('[name=leftColour]').length === 11");
    let own = style(page, RIGHT, "fill");
    pick(page, "Left colour", "Blue");
    assert_eq!(
        [style(page, LEFT, "fill"), style(page, RIGHT, "fill")],
        ["rgb(76, 201, 255)", &own]
    );
    pick(page, "Left colour", "Green");
    // No driver reaches the system's colour dialog.
    page.control("Right colour, custom").eval(
        "(element.value = '#ffaa11', element.dispatchEvent(new Event('input', { bubbles: true })))",
    );
    page.reload();
    assert_eq!(style(page, LEFT, "fill"), "rgb(61, 220, 132)");
    assert_eq!(style(page, RIGHT, "fill"), "rgb(255, 170, 17)");
}

pub fn a_paddle_of_any_colour_contrasts_with_every_court(page: &Page) {
    for preferences in [&[][..], &[Preference::Dark], &[Preference::ForcedColours]] {
        page.prefer(preferences);
        for (style, left, right) in [
            ("custom", "#000000", "#00ffff"),
            ("retro", "#175c34", "#0000ff"),
            ("neon", "#ffffff", "#280c42"),
        ] {
            open_with(
                page,
                "",
                json!({ "paddleStyle": style, "leftColour": left, "rightColour": right, "ballStyle": "soccer" }),
            );
            for game in GAMES {
                page.open(&format!("index.html#{game}"));
                page.find(&format!(".stage [data-rules={game}]"));
                let contrast = page.least_contrast();
                assert!(
                    contrast >= 3.0,
                    "{left} and {right} have {contrast} in {game}"
                );
            }
        }
    }
}

pub fn effects_are_on_until_turned_off(page: &Page) {
    open(page, "classic");
    open_tab_of_settings(page, "Ball");
    for (name, layer) in [
        ("Trail", "trail"),
        ("Flash on contact", "flash"),
        ("Particles at walls and paddles", "particles"),
    ] {
        page.find(&format!(".stage .{layer}"));
        page.find(&format!(".preview .{layer}"));
        page.control(name).click();
        assert_eq!(page.eval(&format!("probe.all('.{layer}').length")), 0);
    }
}

pub fn the_trail_is_as_many_balls_long_as_its_setting(page: &Page) {
    for (key, balls) in [("Home", 3.0), ("End", 10.0)] {
        open_with(page, "classic", json!({ "trail": true }));
        open_tab_of_settings(page, "Ball");
        page.slide("Trail length", key);
        close(page);
        page.button("Resume").click();
        page.run(
            "const trail = document.querySelector('.trail');
             const ball = document.querySelector('.pong-ball').getBoundingClientRect().width;
             window.longest = 0;
             new MutationObserver(() => {
                 const { a, b } = new DOMMatrix(getComputedStyle(trail).transform);
                 window.longest = Math.max(window.longest, Math.hypot(a, b) * trail.offsetWidth / ball);
             }).observe(trail, { attributes: true })",
        );
        page.button("Serve").click();
        page.wait_for_text("Left 1, Right 0.");
        let longest: f64 = page.get("longest");
        assert!((longest - balls).abs() < 0.1, "{longest} is not {balls}");
        assert_eq!(bounds(page, ".trail")[2], 0.0);
    }
}

pub fn a_paused_trail_stays_on_the_ball_when_the_window_is_resized(page: &Page) {
    open_with(page, "classic/watch/hard", json!({ "trail": true }));
    page.button("Serve").click();
    page.wait_frames(20);
    page.button("Pause").click();
    page.set_viewport(800, 700);
    page.wait_for(
        "(([ball, trail]) => ball.width > 0 && Math.hypot(ball.e + ball.width / 2 - trail.e, ball.f + ball.width / 2 - trail.f) < 1)(
            ['.pong-mover:has(.pong-ball)', '.trail'].map((selector) => {
                const layer = document.querySelector(selector);
                const { e, f } = new DOMMatrix(getComputedStyle(layer).transform);
                return { e, f, width: layer.offsetWidth };
            }))",
    );
}

pub fn a_contact_bursts_where_it_is_and_at_most_three_times_a_second(page: &Page) {
    open_with(
        page,
        "super/watch/hard",
        json!({ "flash": true, "particles": true, "ballSpeed": 200 }),
    );
    page.run(
        "const burst = document.querySelector('.burst');
         const field = document.querySelector('.pong-field').getBoundingClientRect();
         Object.assign(window, { bursts: [], animated: new Set() });
         burst.addEventListener('animationstart', (event) => animated.add(event.target.className));
         new MutationObserver(() => {
             const time = performance.now();
             const { x, y } = burst.getBoundingClientRect();
             bursts.push({ time, x: (x - field.x) / field.width * 800, y: (y - field.y) / field.height * 600 });
         }).observe(burst, { attributes: true })",
    );
    page.button("Serve").click();
    page.wait_for("bursts.length >= 8 && animated.size === 2");
    let gaps: Vec<f64> =
        page.get("bursts.slice(1).map(({ time }, index) => time - bursts[index].time)");
    assert!(gaps.iter().all(|gap| *gap > 1000.0 / 3.0), "{gaps:?}");
    let astray =
        "bursts.filter(({ x, y }) => Math.min(x, 800 - x) > 51 && Math.min(y, 600 - y) > 1)";
    assert_eq!(page.eval(astray), json!([]));
}

pub fn a_frame_with_every_effect_on_lays_nothing_out(page: &Page) {
    open_with(
        page,
        "classic/watch/hard",
        json!({ "trail": true, "flash": true, "particles": true, "ballStyle": "glow", "ballSpeed": 200 }),
    );
    page.devtools("Performance.enable", json!({}));
    let layouts = || {
        let metrics = page.devtools("Performance.getMetrics", json!({}));
        let all = metrics["metrics"].as_array().expect("metrics");
        all.iter()
            .find(|metric| metric["name"] == "LayoutCount")
            .expect("a count")["value"]
            .as_f64()
            .expect("a number")
    };
    page.run("window.bursts = 0; addEventListener('animationstart', (event) => (window.bursts += event.target.matches('.flash')))");
    page.button("Serve").click();
    page.wait_for("bursts >= 1");
    let (before, frames) = (layouts(), page.get::<f64>("probe.framesRequested"));
    let bursts: u32 = page.get("bursts");
    page.wait_for(&format!("probe.framesRequested > {frames} + 90"));
    // Only the rally's count changes, at a return.
    let returns = page.get::<u32>("bursts") - bursts + 2;
    assert!(layouts() - before <= returns.into());
}

pub fn reduced_motion_stills_the_page_and_its_effects(page: &Page) {
    page.prefer(&[Preference::ReducedMotion]);
    open_with(
        page,
        "classic",
        json!({ "trail": true, "flash": true, "particles": true }),
    );
    page.run("window.begun = 0; addEventListener('animationstart', () => window.begun++)");
    page.button("Serve").click();
    page.wait_for_text("Left 1, Right 0.");
    let frames = page.eval("probe.framesRequested");
    open_tab_of_settings(page, "Ball");
    page.wait_for_text("these effects are not drawn");
    assert_eq!(page.eval("probe.framesRequested"), frames);
    assert_eq!(page.eval("begun"), 0);
    assert_eq!(style(page, ".stage .effects", "display"), "none");
}
