//! Writes the screenshots in `docs/images/`: `./dev screenshots`.

use pong_e2e::{Browser, Page, Preference, checkout, json};

/// Holds the next burst of particles at its best moment, and stops the frame loop there.
const FREEZE_AT_A_RETURN: &str = "
    const field = document.querySelector('.pong-field').getBoundingClientRect();
    const burst = document.querySelector('.burst');
    let returns = 0;
    while (returns < 3) {
        await new Promise((resolve) => burst.firstElementChild.addEventListener('animationstart', resolve, { once: true }));
        returns += Math.abs(burst.getBoundingClientRect().x - field.x - field.width / 2) > 0.44 * field.width;
    }
    await probe.frames(10);
    window.requestAnimationFrame = () => 0;
    for (const animation of burst.getAnimations({ subtree: true })) {
        animation.pause();
        animation.currentTime = 130;
    }";

fn main() {
    let page = Page::launch(Browser::Chromium);
    let click = |name| page.control(name).click();
    let save = |name| {
        page.mouse_move(pong_e2e::Point { x: 0, y: 0 });
        page.wait_for("document.getAnimations().every(({ playState }) => playState !== 'running') && !probe.pendingFrames");
        page.screenshot(checkout(&format!("docs/images/{name}.png")));
        println!("docs/images/{name}.png");
    };

    page.open_html("");
    let settings = json!({
        "version": 1, "welcomed": true, "paddleStyle": "neon", "ballStyle": "glow",
        "trail": true, "trailLength": 10, "flash": true, "particles": true,
    });
    page.run_with(
        "localStorage['pong.settings'] = JSON.stringify(args[0])",
        json!([settings]),
    );
    page.set_viewport(1100, 660);
    page.prefer(&[Preference::Dark]);
    page.open("index.html#super/watch/hard");
    click("Serve");
    page.run(FREEZE_AT_A_RETURN);
    save("arcade");

    page.prefer(&[]);
    page.open("index.html#rugby/1p/medium");
    page.reload();
    page.find(".picker").click();
    save("games");

    click("Close");
    click("Settings");
    click("Paddles");
    save("settings");

    page.run("localStorage['pong.settings'] = JSON.stringify({ version: 1, welcomed: true })");
    page.set_viewport(360, 640);
    page.reload();
    page.button("Serve");
    save("phone");
    page.assert_no_errors();
}
