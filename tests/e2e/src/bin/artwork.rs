//! Turns the drawings in `pwa/` into the PNGs that launchers and chat apps need: `./dev screenshots`.

use pong_e2e::{Browser, Page, checkout};

fn main() {
    let page = Page::launch(Browser::Chromium);
    page.site().add_folder("pwa", &checkout("pwa"));
    for (drawing, picture, width, height) in [
        ("icon", "pong-icon-192", 192, 192),
        ("icon", "pong-icon-512", 512, 512),
        ("card", "pong-card", 1200, 630),
    ] {
        page.set_viewport(width, height);
        page.open(&format!("pwa/{drawing}.svg"));
        page.screenshot(checkout(&format!("pwa/{picture}.png")));
    }
}
