//! Joins the hand-written scripts that run around the wasm.

use anyhow::Result;
use regex_lite::Regex;

use crate::files;

/// The scripts of `<pong-game>`, each after those that it uses.
pub const GAME: [&str; 8] = [
    "src/element/support.js",
    "src/element/live-text.js",
    "src/element/header.js",
    "src/element/fit.js",
    "src/element/base.js",
    "src/element/arguments.js",
    "src/element/bots.js",
    "src/element/pong-game.js",
];

/// What `<pong-figure>` adds to those.
pub const FIGURE: [&str; 1] = ["src/element/pong-figure.js"];

pub const LAZY: [&str; 1] = ["src/element/lazy.js"];

pub const ARCADE: [&str; 3] = [
    "src/element/support.js",
    "src/element/live-text.js",
    "src/arcade/start.js",
];

/// Runs as soon as the prerendered home screen is in the page.
pub const PRERENDERED: [&str; 1] = ["src/arcade/prerendered.js"];

/// What `index.html` runs and the one-file arcade does not.
pub const INSTALL: [&str; 1] = ["pwa/register.js"];

/// The scripts in one scope, with each `includeStyles("PATH")` replaced by that sheet's text.
pub fn join(scripts: &[&str]) -> Result<String> {
    let mut program = String::new();
    for script in scripts {
        program += &files::read_text(script)?;
    }
    let include = Regex::new(r#"includeStyles\("([^"]+)"\)"#)?;
    let comments = Regex::new(r"(?s)/\*.*?\*/")?;
    while let Some(call) = include.captures(&program) {
        let sheet = files::read_text(&call[1])?;
        let sheet = comments.replace_all(&sheet, "");
        let words = Vec::from_iter(sheet.split_whitespace());
        program = program.replace(&call[0], &format!("{:?}", words.join(" ")));
    }
    Ok(program)
}
