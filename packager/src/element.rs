//! `pong-game.js` and the pages that use it.

use std::path::Path;

use anyhow::{Result, ensure};
use regex_lite::Regex;

use crate::{Mode, files, size, wasm};

/// The most that an author's readers download, after Brotli.
const SIZE_LIMIT: usize = 130_000;

pub fn package(compiled: &Path, mode: Mode) -> Result<()> {
    let (glue, module) = wasm::read(compiled, "element", mode)?;
    // A server that renders the page has no custom elements, and a second copy has nothing to do.
    let program = format!(
        "if (!globalThis.customElements || customElements.get('pong-game')) return;\n{}",
        files::read_text("src/element/pong-game.js")?
    );
    let bundle = wasm::bundle(&glue, &module, &program, mode)?;
    files::publish("pong-game.js", &bundle)?;
    publish_pages(&bundle)?;
    if mode == Mode::Release {
        let size = size::after_brotli(bundle.as_bytes())?;
        println!("pong-game.js: {} bytes, {size} after Brotli", bundle.len());
        ensure!(
            size <= SIZE_LIMIT,
            "pong-game.js is over its limit of {SIZE_LIMIT} bytes"
        );
    }
    Ok(())
}

/// Copies `pages/` with the style sheets that it links to. `pong.html` gets the element inside it.
fn publish_pages(bundle: &str) -> Result<()> {
    let pages = Path::new("pages");
    let style_sheet = Regex::new(r#"href="(?:\./)?(styles/[^"]+)""#)?;
    for name in files::list(pages)? {
        let contents = files::read(pages.join(&name))?;
        let text = String::from_utf8_lossy(&contents);
        if name == Path::new("pong.html") {
            files::publish(name, inline(&text, bundle)?)?;
            continue;
        }
        for link in style_sheet.captures_iter(&text) {
            files::publish(&link[1], files::read(&link[1])?)?;
        }
        files::publish(name, &contents)?;
    }
    Ok(())
}

fn inline(page: &str, bundle: &str) -> Result<String> {
    let tag = Regex::new(r#"<script[^>]* src="pong-game\.js"[^>]*></script>"#)?;
    ensure!(
        tag.is_match(page),
        "pages/pong.html does not load pong-game.js"
    );
    let inlined = format!("<script>{bundle}</script>");
    Ok(tag
        .replace(page, regex_lite::NoExpand(&inlined))
        .into_owned())
}
