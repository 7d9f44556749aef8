//! Turns the compiled element and arcade into the files of `dist/`. `./dev build` runs it from
//! the top of the checkout.

mod arcade;
mod compress;
mod element;
mod encoding;
mod files;
mod mode;
mod page;
mod program;
mod pwa;
mod script;
mod size;
mod wasm;

use std::path::Path;

use anyhow::{Result, bail};

use crate::mode::Mode;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let (part, mode, compiled) = match arguments[..] {
        ["compress"] => return compress::site(),
        [part, "quick", compiled] => (part, Mode::Quick, Path::new(compiled)),
        [part, "release", compiled] => (part, Mode::Release, Path::new(compiled)),
        _ => bail!(
            "usage: pong-packager element|arcade quick|release FOLDER, or pong-packager compress"
        ),
    };
    match part {
        "element" => element::package(compiled, mode),
        "arcade" => arcade::package(compiled, mode),
        _ => bail!("there is no part '{part}': choose element or arcade"),
    }
}
