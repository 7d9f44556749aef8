//! `./dev bench`: measures the built site in Chromium, and prints Markdown tables.
//! `docs/performance.md` explains the method.

mod arcade;
mod cpu;
mod daily;
mod element;
mod figures;
mod frames;
mod online;
mod peers;
mod phone;

use std::error::Error;
use std::path::PathBuf;

use pong_e2e::{Browser, Page, checkout, json};

const SECTIONS: [&str; 10] = [
    "frames", "figures", "rest", "input", "start", "step", "arcade", "daily", "online", "phone",
];

fn main() -> Result<(), Box<dyn Error>> {
    let (mut sections, folders): (Vec<_>, Vec<_>) = std::env::args()
        .skip(1)
        .partition(|argument| SECTIONS.contains(&argument.as_str()));
    let folders: Vec<_> = folders.iter().map(PathBuf::from).collect();
    if let Some(unknown) = folders.iter().find(|folder| !folder.is_dir()) {
        return Err(format!(
            "{} is neither a folder nor one of {}",
            unknown.display(),
            SECTIONS.join(", ")
        )
        .into());
    }
    if sections.is_empty() {
        sections = SECTIONS.map(String::from).into();
    }
    for section in sections {
        let page = Page::launch(Browser::Chromium);
        page.site()
            .add_folder("bench", &checkout("tests/e2e/src/bin/bench/pages"));
        let screen =
            json!({ "width": 736, "height": 860, "deviceScaleFactor": 2, "mobile": false });
        page.devtools("Emulation.setDeviceMetricsOverride", screen);
        match section.as_str() {
            "frames" => frames::cost(&page, &folders),
            "figures" => frames::cost_of_figures(&page),
            "rest" => element::at_rest(&page),
            "input" => element::input_delay(&page),
            "start" => element::start_up(&page),
            "step" => element::step_rate(&page),
            "daily" => daily::waits(&page),
            "online" => online::overshoots(&page),
            "phone" => {
                phone::visits(&page, &folders);
                phone::lazy_article(&page);
            }
            _ => {
                arcade::dropped_frames(&page);
                arcade::waits(&page);
            }
        }
        page.assert_no_errors();
    }
    Ok(())
}
