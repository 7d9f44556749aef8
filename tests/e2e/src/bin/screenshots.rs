//! Writes the screenshots in `docs/images/`: `./dev screenshots`.

use pong_e2e::{Browser, Page, Preference, checkout, json};
use yew_pong::engine::{Axis, Event, Game, Input, Level, Player, Recorder, Setup, Side, Variant};

/// Stops the frame loop soon after the next contact, and holds its particles in the air.
const FREEZE_AFTER_A_CONTACT: &str = "
    const burst = document.querySelector('.burst');
    burst.firstElementChild.addEventListener('animationstart', async () => {
        for (const animation of burst.getAnimations({ subtree: true })) {
            animation.pause();
            animation.currentTime = 130;
        }
        await probe.frames(24);
        window.requestAnimationFrame = () => 0;
    })";

/// A close match of Super, recorded up to just before a return that makes a good picture.
fn before_a_fine_return() -> Recorder {
    let setup = Setup {
        variant: Variant::Super,
        players: [Player::Human, Player::Cpu(Level::Medium)],
        ..Setup::default()
    };
    let find = |seed| {
        let (mut game, mut recorder) = (Game::new(setup, seed), Recorder::new(setup, seed));
        while game.winner().is_none() {
            let axis = game
                .arrival()
                .map_or(Axis::STILL, |_| game.axis_toward(Side::Left, game.ball().y));
            let input = Input {
                axes: [axis, Axis::STILL],
                serve: true,
                ..Input::default()
            };
            let returned = game.tick(input).iter().any(|event| {
                matches!(
                    event,
                    Event::Return {
                        side: Side::Right,
                        ..
                    }
                )
            });
            let (ball, score) = (game.ball(), game.score());
            if returned
                && score.left.min(score.right) >= 3
                && (320.0..450.0).contains(&ball.y)
                && ball.vy < -100.0
            {
                return Some(recorder);
            }
            recorder.record(input);
        }
        None
    };
    (0..10_000)
        .find_map(find)
        .expect("a seed with such a return")
}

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
    let unfinished =
        json!({ "version": 1, "choice": "super/1p/medium", "recording": before_a_fine_return() });
    page.run_with(
        "localStorage['pong.settings'] = JSON.stringify(args[0]);
         localStorage['pong.match.super/1p/medium'] = JSON.stringify(args[1])",
        json!([settings, unfinished]),
    );
    page.set_viewport(1100, 660);
    page.prefer(&[Preference::Dark]);
    page.open("index.html#super/1p/medium");
    page.button("Resume");
    // Bursts are spaced out, counting from the page's start.
    page.wait_for("performance.now() > 1000");
    page.run(FREEZE_AFTER_A_CONTACT);
    click("Resume");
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
