//! The waits of the daily run, the leaderboard and sync, through the real server on loopback.

use pong_e2e::{Page, Relay, json};
use yew_pong::daily::Day;
use yew_pong::engine::{Axis, Input, Recorder, Side, TICKS_PER_SECOND};

use crate::arcade::{import, time};
use crate::figures::{ROUNDS, heading, with_spread};

const DAY: &str = "2026-12-24";

/// The replay of a run, made so many minutes long by a wait before its serve.
fn run(minutes: u32, offset: f64) -> String {
    let mut game = DAY.parse::<Day>().expect("a day").game();
    let mut recorder = Recorder::for_game(&game);
    while game.winner().is_none() {
        let aim = game.arrival().filter(|_| game.tally().returns < 15);
        let axis = aim.map_or(Axis::STILL, |y| game.axis_toward(Side::Left, y + offset));
        let serve = recorder.ticks() >= (minutes - 1) * 60 * TICKS_PER_SECOND;
        let input = Input {
            axes: [axis, Axis::STILL],
            serve,
            ..Input::default()
        };
        game.tick(input);
        recorder.record(input);
    }
    recorder.replay().to_fragment()
}

pub fn waits(page: &Page) {
    let server = Relay::start(&[]);
    let row = |name: String, measure: &dyn Fn() -> f64| {
        println!(
            "| {name} | {} |",
            with_spread((0..ROUNDS).map(|_| measure()), 0)
        );
    };
    let shows = |text: &str| format!("document.body.textContent.includes('{text}')");
    let go = |fragment: &str, text: &str| {
        page.run("location.hash = ''");
        page.find(".home");
        time(
            page,
            "",
            "location.hash = args[0]",
            &shows(text),
            json!([fragment]),
        )
    };
    heading(&["Until drawn", "ms"]);
    page.open(&server.url(""));
    row("Opening the daily run".into(), &|| {
        go("daily", "Hit the target")
    });
    for minutes in [1, 10] {
        let (replay, name) = (run(minutes, 0.0), format!("a run of {minutes} min"));
        row(format!("Checking a challenge, {name}"), &|| {
            go(&format!("daily/{DAY}/{replay}"), "Can you beat")
        });
        row(format!("Opening the replay of {name}"), &|| {
            go(&replay, "Wall replay")
        });
    }
    for players in [5, 50] {
        for player in 0..players {
            let post = json!({ "day": DAY, "replay": run(1, f64::from(player) / 2.0) });
            let send = "await fetch('api/runs', { method: 'POST', headers: { Authorization: args[0] }, body: JSON.stringify(args[1]) })";
            page.run_with(send, json!([format!("Bearer {player:032x}"), post]));
        }
        row(format!("Opening a board of {players}"), &|| {
            go(&format!("leaderboard/{DAY}"), &format!("{players} players"))
        });
    }
    for matches in [1_000, 10_000] {
        page.run("location.hash = ''");
        import(page, matches);
        page.run("location.hash = 'sync'");
        page.button("Turn on sync").click();
        let link = page.control("Sync link").eval("element.value");
        row(format!("Joining a sync of {matches} matches"), &|| {
            page.run("localStorage.clear()");
            page.open("about:blank");
            page.open(link.as_str().expect("a link"));
            page.button("Join");
            time(
                page,
                "const join = probe.named('Join')",
                "join.click()",
                &shows("up to date"),
                json!([]),
            )
        });
    }
}
