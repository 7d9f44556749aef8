//! The elements' scripts, and the pages that use them.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::mode::Mode;
use crate::{files, program, script, size, wasm};

pub fn package(compiled: &Path, mode: Mode) -> Result<()> {
    let game = program::join(&program::GAME)?;
    let figure = game.clone() + &program::join(&program::FIGURE)?;
    let bundle = |program: &str, element: &str, scripts: &str| {
        let compiled = wasm::read(compiled, program)?;
        // A server that renders the page has no custom elements, and a second copy has nothing to do.
        let guard =
            format!("if (!globalThis.customElements || customElements.get('{element}')) return;");
        wasm::bundle(&compiled, &format!("{guard}\n{scripts}"), mode)
    };
    let game = bundle("element", "pong-game", &game)?;
    let figure = bundle("figure", "pong-figure", &figure)?;
    let lazy = script::minify(&format!(
        "(() => {{ {} }})();",
        program::join(&program::LAZY)?
    ))?;

    // Each with the most that an author's readers download, after Brotli.
    for (name, script, limit) in [
        ("pong-game.js", &game, 115_000),
        ("pong-figure.js", &figure, 150_000),
        ("pong-lazy.js", &script::portable(&lazy), 2_000),
    ] {
        files::publish(name, script)?;
        if mode == Mode::Release {
            let size = size::after_brotli(script.as_bytes())?;
            println!("{name}: {} bytes, {size} after Brotli", script.len());
            ensure!(size <= limit, "{name} is over its limit of {limit} bytes");
        }
    }
    publish_pages(&game)
}

/// The article as it is written, and `pong.html` with the element inside it.
fn publish_pages(bundle: &str) -> Result<()> {
    for (source, name) in [
        ("pages/article.html", "article.html"),
        ("pages/article.js", "article.js"),
        ("styles/article.css", "styles/article.css"),
    ] {
        files::publish(name, files::read(source)?)?;
    }
    let page = files::read_text("pages/pong.html")?;
    let tag = r#"<script src="pong-game.js"></script>"#;
    ensure!(page.contains(tag), "pages/pong.html has no {tag}");
    let inlined = format!("<script>{bundle}</script>");
    files::publish("pong.html", page.replace(tag, &inlined))
}
