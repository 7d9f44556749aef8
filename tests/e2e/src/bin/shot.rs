//! Saves a screenshot of a page of `dist/`: `./dev shot`.

use std::error::Error;

use pong_e2e::{Browser, Page, Preference};

const USAGE: &str = "usage: ./dev shot PAGE WIDTH[xHEIGHT] light|dark FILE [SCRIPT]";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [address, size, scheme, file, script @ ..] = &arguments[..] else {
        return Err(USAGE.into());
    };
    let (width, height) = size.split_once('x').unwrap_or((size, "800"));
    let (width, height) = width.parse().ok().zip(height.parse().ok()).ok_or(USAGE)?;
    let preferences: &[Preference] = match scheme.as_str() {
        "light" => &[],
        "dark" => &[Preference::Dark],
        _ => return Err(USAGE.into()),
    };

    let page = Page::launch(*Browser::chosen().first().ok_or("BROWSERS is empty")?);
    page.set_viewport(width, height);
    page.prefer(preferences);
    if address.starts_with('<') {
        page.open_with_element(address);
    } else {
        page.open(address);
    }
    page.find("button");
    page.run(&script.join(";"));
    page.wait_frames(30);
    page.screenshot(file);
    page.assert_no_errors();
    Ok(())
}
