//! Loading on a slow phone: 1.6 Mbit/s, a 150 ms round trip and the CPU slowed fourfold.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use pong_e2e::{Page, Site, checkout, document, json};
use tempfile::TempDir;

use crate::figures::{ROUNDS, heading, with_spread};
use crate::peers;

const MILESTONES: &str = include_str!("pages/milestones.js");
const MEASURES: [&str; 6] = [
    "First visit: home takes a tap",
    "First visit: a rally can start",
    "Return visit: home takes a tap",
    "Return visit: a rally can start",
    "Offline: home takes a tap",
    "Offline: a rally can start",
];

/// Copies a site, with Brotli's best copy beside each text and wasm file that lacks one.
fn copy(source: &Path, target: &Path) {
    fs::create_dir_all(target).expect("a writable folder");
    for entry in fs::read_dir(source).expect("a folder").flatten() {
        let (file, name) = (entry.path(), entry.file_name().display().to_string());
        if name.starts_with('.') || name == "node_modules" {
            continue;
        } else if file.is_dir() {
            copy(&file, &target.join(name));
            continue;
        }
        let contents = fs::read(&file).expect("a readable file");
        let kinds = [".html", ".css", ".js", ".mjs", ".json", ".svg", ".wasm"];
        let compressed = format!("{name}.br");
        if kinds.iter().any(|kind| name.ends_with(kind)) && !source.join(&compressed).exists() {
            let output = fs::File::create(target.join(compressed)).expect("a writable folder");
            let mut encoder = brotli::CompressorWriter::new(output, 4096, 11, 22);
            encoder.write_all(&contents).expect("a writable file");
        }
        fs::write(target.join(name), contents).expect("a writable folder");
    }
}

/// A new origin, of which the browser has nothing yet. It has every file revalidated, for every game.
fn host(folder: &Path) -> Site {
    let site = Site::precompressed();
    site.set_header("cache-control", "no-cache");
    copy(folder, &site.file(""));
    site
}

/// Runs `steps` in a new tab of the phone.
fn on_the_phone<T>(page: &Page, steps: impl FnOnce() -> T) -> T {
    let mut result = None;
    page.in_another_tab(|| {
        let screen = json!({ "width": 360, "height": 740, "deviceScaleFactor": 2, "mobile": true });
        let network = json!({ "offline": false, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750 });
        page.devtools("Emulation.setDeviceMetricsOverride", screen);
        page.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
        page.devtools("Network.enable", json!({}));
        page.devtools("Network.emulateNetworkConditions", network);
        result = Some(steps());
    });
    result.expect("the steps to have run")
}

/// Milliseconds until home is drawn and until a rally can start.
fn visit(page: &Page, site: &Site, installs: bool) -> [f64; 2] {
    on_the_phone(page, || {
        // A visit on another day has to start the worker too.
        page.devtools("ServiceWorker.enable", json!({}));
        page.devtools("ServiceWorker.stopAllWorkers", json!({}));
        let script = json!({ "source": MILESTONES });
        page.devtools("Page.addScriptToEvaluateOnNewDocument", script);
        page.open(&site.url(""));
        let times = page.get("await milestones");
        if installs {
            page.run("await navigator.serviceWorker.ready");
        }
        times
    })
}

/// A time for each of [`MEASURES`]. Another game's return visit stands in for its offline one.
fn round(page: &Page, folder: &Path, is_arcade: bool) -> Vec<f64> {
    let site = host(folder);
    let first = visit(page, &site, is_arcade);
    let again = visit(page, &site, is_arcade);
    site.stop();
    let offline = if is_arcade {
        visit(page, &site, true)
    } else {
        again
    };
    [first, again, offline].concat()
}

pub fn visits(page: &Page, folders: &[PathBuf]) {
    let compressed = TempDir::with_prefix("pong-peers-").expect("a temporary folder");
    let mut games = vec![("The arcade".to_owned(), checkout("dist"))];
    for (name, game) in folders.iter().flat_map(|folder| peers::games_in(folder)) {
        let target = compressed.path().join(&name);
        copy(&game, &target);
        games.push((name, target));
    }
    let mut results = vec![Vec::new(); games.len()];
    for _ in 0..ROUNDS {
        for (index, (_, folder)) in games.iter().enumerate() {
            results[index].push(round(page, folder, index == 0));
        }
    }

    let mut columns = vec!["On a slow phone".to_owned(), "The arcade, ms".to_owned()];
    for (name, _) in &games[1..] {
        columns.extend([format!("{name}, ms"), format!("× {name}")]);
    }
    heading(&Vec::from_iter(columns.iter().map(String::as_str)));
    for (measure, name) in MEASURES.iter().enumerate() {
        let times = |game: usize| results[game].iter().map(move |times| times[measure]);
        let mut cells = vec![with_spread(times(0), 0)];
        for peer in 1..games.len() {
            let ratios = times(0).zip(times(peer)).map(|(own, other)| own / other);
            cells.extend([with_spread(times(peer), 0), with_spread(ratios, 2)]);
        }
        println!("| {name} | {} |", cells.join(" | "));
    }
}

/// The scripts fetched so far, their bytes on the wire, and the layout shift.
const COST: &str = "
    for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
    const files = performance.getEntriesByType('resource').filter(({ name }) => !name.endsWith('.ico'));
    const shifts = new PerformanceObserver(() => {});
    shifts.observe({ type: 'layout-shift', buffered: true });
    return [
        files.map(({ name }) => name.split('/').pop()).join(', '),
        files.reduce((sum, file) => sum + file.encodedBodySize, 0),
        shifts.takeRecords().reduce((sum, shift) => sum + shift.value, 0),
    ].join(' | ')";

/// The manual's first snippet, with the lazy script, between two screens of text.
pub fn lazy_article(page: &Page) {
    let manual = fs::read_to_string(checkout("docs/embedding.md")).expect("the manual");
    let snippet = manual.split("```").nth(1).expect("an example");
    let snippet = snippet.trim_start_matches("html");
    let text = "<p>A paragraph of the article.</p>".repeat(80);
    let body = [
        &text,
        &snippet.replace("pong-game.js", "pong-lazy.js"),
        &text,
    ];
    let site = host(&checkout("dist"));
    let article = document(&body.map(String::as_str).concat());
    fs::write(site.file("lazy.html"), article).expect("a writable folder");
    heading(&["A lazy article", "Fetched", "Bytes", "Layout shift"]);
    on_the_phone(page, || {
        let row = |name| println!("| {name} | {} |", page.run(COST).as_str().expect("cells"));
        page.open(&site.url("lazy.html"));
        row("The game below the fold");
        page.run("game.scrollIntoView(); await customElements.whenDefined('pong-game'); await game.ready");
        row("Scrolled to the game");
    });
}
