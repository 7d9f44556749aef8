//! Joins the components' styles, less their indents and one-line comments, to be compiled in.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=styles/pong");
    println!("cargo::rerun-if-changed=styles/figure.css");
    let read = |name| fs::read_to_string(format!("styles/pong/{name}.css"));
    let mut styles = read("layout")?;
    // CSS cannot join these two with `or`: a short window, and a short box that the element is in.
    for query in ["@media", "@container room"] {
        let rules = read("short")?;
        styles += &format!("{query} (height < 32em) and (orientation: landscape) {{\n{rules}}}\n");
    }
    for name in [
        "court", "controls", "colours", "screen", "moments", "menu", "ts2068", "print",
    ] {
        styles += &read(name)?;
    }
    write("pong.css", &styles)?;
    write("figure.css", &fs::read_to_string("styles/figure.css")?)
}

fn write(name: &str, styles: &str) -> Result<(), Box<dyn Error>> {
    let lines = styles.lines().map(str::trim);
    let joined: Vec<_> = lines
        .filter(|line| !(line.starts_with("/*") && line.ends_with("*/")))
        .collect();
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join(name),
        ["; ", ": ", ", ", "{ ", "} "]
            .into_iter()
            .fold(joined.join(" "), |text, spaced| {
                text.replace(spaced, spaced.trim())
            }),
    )?)
}
