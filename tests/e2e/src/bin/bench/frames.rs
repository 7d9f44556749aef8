//! What a second of play costs, against an empty frame loop and a canvas of the same size.

use std::fs;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use pong_e2e::{GAMES, Page};

use crate::cpu::{Reading, Usage};
use crate::figures::{heading, median, with_spread};
use crate::{arcade, peers};

/// More than elsewhere, because these ratios are of differences, which doubles the noise.
const ROUNDS: usize = 21;
const WARM_UP: Duration = Duration::from_millis(700);
const WINDOW: Duration = Duration::from_millis(1500);

/// The canvas baselines, by their place among the cases.
const CANVASES: [(usize, &str); 2] = [(1, "720x432"), (2, "720x540")];

struct Case<'a> {
    name: String,
    /// Which case is the canvas that it is compared with.
    canvas: usize,
    start: Box<dyn Fn() + 'a>,
    /// Each round's use for one second.
    rounds: Vec<Usage>,
    frame_rates: Vec<f64>,
}

impl<'a> Case<'a> {
    fn new(name: impl Into<String>, canvas: usize, start: impl Fn() + 'a) -> Self {
        Self {
            name: name.into(),
            canvas,
            start: Box::new(start),
            rounds: Vec::new(),
            frame_rates: Vec::new(),
        }
    }

    fn measure(&mut self, page: &Page) {
        (self.start)();
        sleep(WARM_UP);
        let frames: f64 = page.get("probe.framesRequested");
        let before = Reading::take(page);
        sleep(WINDOW);
        let used = before.usage_since(page);
        self.frame_rates
            .push((page.get::<f64>("probe.framesRequested") - frames) / used.seconds);
        self.rounds.push(Usage {
            seconds: 1.0,
            browser_ms: used.browser_ms / used.seconds,
            main_thread_ms: used.main_thread_ms / used.seconds,
            layouts: used.layouts / used.seconds,
        });
    }
}

pub fn cost(page: &Page, folders: &[PathBuf]) {
    let mut cases = our_cases(page);
    cases.extend(
        folders
            .iter()
            .flat_map(|folder| outside_cases(page, folder)),
    );
    compare(page, cases);
}

/// Playing figures of the game's size, beside the same baselines.
pub fn cost_of_figures(page: &Page) {
    let mut cases = baselines(page);
    for (name, canvas, attributes) in [
        ("`classic`", 1, "rules=classic"),
        (
            "`super`, with `prediction`, `velocity` and `scrub`",
            2,
            "rules=super show='path prediction velocity' controls=scrub",
        ),
    ] {
        cases.push(Case::new(format!("Figure of {name}"), canvas, move || {
            page.open_html(&format!(
                "<script src=pong-figure.js></script><pong-figure {attributes} left=hard right=hard autoplay loop></pong-figure>"
            ));
            page.wait_for("document.querySelector('pong-figure').state?.tick > 0");
            assert_eq!(page.find("[part=picture]").eval("element.offsetWidth"), 720);
        }));
    }
    compare(page, cases);
}

fn compare(page: &Page, mut cases: Vec<Case>) {
    for round in 1..=ROUNDS {
        eprintln!("Round {round} of {ROUNDS}");
        cases.iter_mut().for_each(|case| case.measure(page));
    }
    heading(&[
        "In play",
        "Browser, ms/s",
        "× canvas",
        "Above empty, × canvas",
        "Main thread, ms/s",
        "× canvas",
        "Layouts/s",
        "Frames/s",
    ]);
    for case in &cases {
        let (own, empty, canvas) = (&case.rounds, &cases[0].rounds, &cases[case.canvas].rounds);
        let above_empty =
            |rounds: &[Usage], round: usize| rounds[round].browser_ms - empty[round].browser_ms;
        println!(
            "| {} | {:.0} | {} | {} | {:.1} | {} | {:.1} | {:.0} |",
            case.name,
            median(own.iter().map(|used| used.browser_ms)),
            with_spread(
                (0..ROUNDS).map(|round| own[round].browser_ms / canvas[round].browser_ms),
                2
            ),
            with_spread(
                (0..ROUNDS).map(|round| above_empty(own, round) / above_empty(canvas, round)),
                2
            ),
            median(own.iter().map(|used| used.main_thread_ms)),
            with_spread(
                (0..ROUNDS).map(|round| own[round].main_thread_ms / canvas[round].main_thread_ms),
                2
            ),
            median(own.iter().map(|used| used.layouts)),
            median(case.frame_rates.iter().copied()),
        );
    }
}

fn baselines(page: &Page) -> Vec<Case<'_>> {
    let mut cases = vec![Case::new("Empty loop", 1, || page.open("bench/empty.html"))];
    for (index, size) in CANVASES {
        let open = move || page.open(&format!("bench/canvas.html?{size}"));
        cases.push(Case::new(
            format!("Canvas, {}", size.replace('x', " × ")),
            index,
            open,
        ));
    }
    cases
}

fn our_cases(page: &Page) -> Vec<Case<'_>> {
    let mut cases = baselines(page);
    for rules in GAMES {
        let (canvas, _) = CANVASES[usize::from(rules != "classic")];
        cases.push(Case::new(format!("`{rules}`"), canvas, move || {
            page.open_game(&format!(
                "rules={rules} left=hard right=hard win-score=endless seed=1"
            ));
            assert_eq!(page.find("[part=court]").eval("element.offsetWidth"), 720);
            page.run("await game.serve()");
        }));
    }
    cases.push(Case::new("Arcade, Redux with effects", 2, || {
        arcade::play_with_effects(page)
    }));
    cases
}

/// Each folder with an `index.html`. Its `start.js`, if it has one, is run to start play.
fn outside_cases<'a>(page: &'a Page, folder: &std::path::Path) -> Vec<Case<'a>> {
    let case = |(name, game): (String, PathBuf)| {
        page.site().add_folder(&name, &game);
        let script = fs::read_to_string(game.join("start.js")).unwrap_or_default();
        Case::new(name.clone(), 1, move || {
            page.open(&format!("{name}/index.html"));
            page.run(&script);
        })
    };
    peers::games_in(folder).into_iter().map(case).collect()
}
