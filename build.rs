//! Joins the component's styles, less their indents and one-line comments, to be compiled in.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=styles/pong");
    let mut styles = String::new();
    for name in [
        "layout", "court", "controls", "colours", "screen", "moments", "menu", "ts2068",
    ] {
        styles += &fs::read_to_string(format!("styles/pong/{name}.css"))?;
    }
    let lines = styles.lines().map(str::trim);
    let joined: Vec<_> = lines
        .filter(|line| !(line.starts_with("/*") && line.ends_with("*/")))
        .collect();
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("pong.css"),
        joined.join(" "),
    )?)
}
