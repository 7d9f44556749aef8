//! The arcade on a slow CPU, and the waits that a player meets outside play.

use pong_e2e::{Page, Value, json};
use yew_pong::engine::{
    Input, Level, Player, Recorder, Setup, TICKS_PER_SECOND, Variant, WinScore,
};

use crate::figures::{ROUNDS, heading, with_spread};

/// Starts a match of two CPUs with the effects that are on by default.
pub fn play_with_effects(page: &Page) {
    let settings = json!({ "version": 1, "muted": true });
    page.open_html("");
    page.run_with(
        "localStorage.clear(); localStorage['pong.settings'] = JSON.stringify(args[0])",
        json!([settings]),
    );
    page.open("index.html#redux/watch/hard");
    page.find("[class*=trail]");
    page.button("Serve").click();
}

pub fn dropped_frames(page: &Page) {
    const FRAMES: usize = 180;
    let cases: [(&str, &dyn Fn()); 2] = [
        ("Empty loop", &|| page.open("bench/empty.html")),
        ("Arcade with effects", &|| play_with_effects(page)),
    ];
    let mut dropped = [0; 2];
    for _ in 0..ROUNDS {
        for ((_, start), dropped) in cases.iter().zip(&mut dropped) {
            start();
            page.wait_frames(30);
            page.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
            let missed = page.run(&format!(
                "await probe.frames(5);
                 const start = document.timeline.currentTime;
                 await probe.frames({FRAMES});
                 return Math.round((document.timeline.currentTime - start) * 60 / 1000) - {FRAMES}"
            ));
            *dropped += missed.as_i64().expect("a count");
            page.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 1 }));
        }
    }
    heading(&[
        "CPU slowed fourfold",
        &format!("Frames dropped in {}", ROUNDS * FRAMES),
    ]);
    for ((name, _), dropped) in cases.iter().zip(dropped) {
        println!("| {name} | {dropped} |");
    }
}

/// Milliseconds from running `action` to the end of the first frame in which `done` holds.
pub fn time(page: &Page, prepare: &str, action: &str, done: &str, args: Value) -> f64 {
    let script = format!(
        "{prepare};
         await probe.frames(1);
         await scheduler.yield();
         const start = performance.now();
         {action};
         do await probe.frames(1); while (!({done}));
         await scheduler.yield();
         return performance.now() - start"
    );
    page.run_with(&script, args).as_f64().expect("milliseconds")
}

fn open_panel(page: &Page, name: &str) -> f64 {
    page.reload();
    page.button(name);
    let find = "const button = probe.named(args[0])";
    time(
        page,
        find,
        "button.click()",
        "document.querySelector('dialog[open]')",
        json!([name]),
    )
}

/// An export of this many matches.
fn export(matches: usize) -> String {
    let result = |index: usize| {
        let game = Variant::FOR_TWO[index % Variant::FOR_TWO.len()].name();
        json!({ "game": game, "opponent": "hard", "scored": index % 9, "conceded": 4, "rally": 12, "speed": 300, "time": 1e12 + index as f64 })
    };
    json!({
        "format": "yew-pong",
        "version": 1,
        "settings": {},
        "totals": { "records": [], "rugby": [] },
        "results": Vec::from_iter((0..matches).map(result)),
        "matches": [],
    })
    .to_string()
}

pub fn import(page: &Page, matches: usize) -> f64 {
    page.run("localStorage.clear()");
    open_panel(page, "Stats");
    let choose = "const input = probe.all('input[type=file]')[0], transfer = new DataTransfer();
        transfer.items.add(new File([args[0]], 'export.json'));
        input.files = transfer.files";
    let change = "input.dispatchEvent(new Event('change', { bubbles: true }))";
    let answered = "document.querySelector('dialog [role=alert]')?.textContent";
    let elapsed = time(page, choose, change, answered, json!([export(matches)]));
    page.wait_for_text("Imported.");
    elapsed
}

/// Each point of a match is saved in the same way.
fn save_a_setting(page: &Page) -> f64 {
    let find = "const button = document.querySelector('.bar button:last-child')";
    time(page, find, "button.click()", "true", json!([]))
}

fn seeks(page: &Page, minutes: u32) -> Vec<f64> {
    let players = [Player::Cpu(Level::Hard); 2];
    let setup = Setup {
        variant: Variant::Rugby,
        players,
        win_score: WinScore::Endless,
        ..Setup::default()
    };
    let mut recorder = Recorder::new(setup, 1);
    for _ in 0..minutes * 60 * TICKS_PER_SECOND {
        recorder.record(Input {
            serve: true,
            ..Input::default()
        });
    }
    page.open_html("");
    page.open(&format!("index.html#{}", recorder.replay().to_fragment()));
    page.control("Position");
    let seek = |round: usize| {
        let aim = "const slider = probe.named('Position'); slider.value = slider.max * args[0]";
        let share = (round as f64 * 0.618 + 0.9).fract();
        time(
            page,
            aim,
            "slider.dispatchEvent(new Event('input', { bubbles: true }))",
            "true",
            json!([share]),
        )
    };
    (0..ROUNDS).map(seek).collect()
}

pub fn waits(page: &Page) {
    let row = |name: String, times: Vec<f64>| println!("| {name} | {} |", with_spread(times, 0));
    let rounds = |measure: &dyn Fn() -> f64| Vec::from_iter((0..ROUNDS).map(|_| measure()));
    heading(&["Until drawn", "ms"]);
    page.open("index.html");
    row(
        "Nothing: the wait for a frame".into(),
        rounds(&|| time(page, "", "", "true", json!([]))),
    );
    row(
        "Opening settings".into(),
        rounds(&|| open_panel(page, "Settings")),
    );
    for matches in [10, 1_000, 10_000] {
        row(
            format!("Importing {matches} matches"),
            rounds(&|| import(page, matches)),
        );
        row(
            format!("Opening stats with {matches} matches"),
            rounds(&|| open_panel(page, "Stats")),
        );
        row(
            format!("Saving a setting with {matches} matches"),
            rounds(&|| save_a_setting(page)),
        );
    }
    for minutes in [6, 60] {
        row(
            format!("Seeking in a replay of {minutes} minutes"),
            seeks(page, minutes),
        );
    }
}
