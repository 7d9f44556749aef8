//! Writes the screenshots in `docs/images/`, and the frames of the moving one: `./dev screenshots`.

use pong_e2e::{Browser, Page, Point, Preference, checkout, json};
use yew_pong::engine::{Game, Level, Player, Position, Score, Setup, Variant};

const FRAME_MS: u32 = 40;
const FRAMES: u32 = 210;

/// Time then passes only by `advance(ms)`, for the game and for its animations alike.
const TAKE_OVER_TIME: &str = "
    const waiting = new Map();
    let [now, last] = [0, 0];
    window.requestAnimationFrame = (callback) => (waiting.set(++last, callback), last);
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    const start = performance.now();
    performance.now = () => start + now;
    window.advance = (ms) => {
        now += ms;
        const due = [...waiting.values()];
        waiting.clear();
        due.forEach((callback) => callback(now));
        for (const animation of document.getAnimations()) {
            animation.pause();
            animation.currentTime += ms;
        }
    }";

/// An unfinished match of one player, as storage holds it.
fn unfinished(variant: Variant, level: Level, score: Score, seed: u64) -> pong_e2e::Value {
    let players = [Player::Human, Player::Cpu(level)];
    let mut game = Game::new(
        Setup {
            variant,
            players,
            ball_speed: 1.8,
            ..Setup::default()
        },
        seed,
    );
    game.load(Position {
        score: Some(score),
        ..Position::default()
    })
    .expect("a score");
    json!({ "game": game.to_code(), "stamp": seed })
}

fn open(page: &Page, fragment: &str, (width, height): (u32, u32)) {
    let matches = [unfinished(Variant::Super, Level::Easy, Score::new(5, 3), 4)];
    let stored =
        json!({ "version": 2, "settings": {}, "results": [], "archives": [], "matches": matches });
    page.open_html("");
    page.run_with(
        "localStorage.clear(); localStorage['pong.data.0'] = JSON.stringify(args[0])",
        json!([stored]),
    );
    page.set_viewport(width, height);
    page.open(&format!("index.html#{fragment}"));
    page.find(".pong");
}

fn save(page: &Page, name: &str) {
    page.wait_for("document.getAnimations().every(({ playState }) => playState !== 'running')");
    page.screenshot(checkout(&format!("docs/images/{name}.png")));
}

/// Resumes and serves the match that is open, with time stopped.
fn serve(page: &Page) {
    page.button("Resume").click();
    let serve = page.button("Serve").centre();
    page.run(TAKE_OVER_TIME);
    page.click_at(serve);
}

/// Lets a frame pass, and says where the ball's middle is.
fn advance(page: &Page) -> Point {
    page.run(&format!("advance({FRAME_MS})"));
    page.get("(({ x, y }) => ({ x: Math.round(x + 6), y: Math.round(y + 6) }))(probe.all('[part=ball]')[0].getBoundingClientRect())")
}

fn main() {
    let page = Page::launch(Browser::Chromium);
    page.prefer(&[Preference::Dark]);
    open(&page, "", (1200, 760));
    save(&page, "home");
    page.button("Settings").click();
    page.control("Paddles").click();
    save(&page, "settings");

    open(&page, "super/1p/easy", (1200, 750));
    serve(&page);
    // The mouse follows the ball, until it is on its way back from the paddle.
    let (mut ball, mut returned) = (advance(&page), false);
    while !(returned && ball.x > 330) {
        let next = advance(&page);
        returned = next.x > ball.x && (returned || ball.x < 200);
        ball = next;
        page.mouse_move(Point {
            x: 600,
            y: ball.y + 25,
        });
    }
    save(&page, "play");

    open(&page, "super/1p/easy", (320, 620));
    serve(&page);
    page.finger_down(0, Point { x: 160, y: 440 });
    for frame in 0..FRAMES {
        let ball = advance(&page);
        page.finger_move(
            0,
            Point {
                x: (ball.x + 8).clamp(1, 319),
                y: 440,
            },
        );
        page.screenshot(checkout(&format!("target/frames/{frame:03}.png")));
    }
    page.assert_no_errors();
}
