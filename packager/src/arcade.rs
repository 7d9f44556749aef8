//! The arcade as Trunk built it, and the same as one file.

use std::path::Path;

use anyhow::{Context, Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use regex_lite::{Captures, Regex};

use crate::{Mode, files, size, wasm};

pub fn package(compiled: &Path, mode: Mode) -> Result<()> {
    let mut download = 0;
    for name in files::list(compiled)? {
        let contents = files::read(compiled.join(&name))?;
        if mode == Mode::Release {
            download += size::after_brotli(&contents)?;
        }
        files::publish(name, contents)?;
    }
    files::publish("arcade.html", one_file(compiled, mode)?)?;
    if mode == Mode::Release {
        println!("The arcade: {download} bytes after Brotli");
    }
    Ok(())
}

fn one_file(compiled: &Path, mode: Mode) -> Result<String> {
    let page = files::read_text(compiled.join("index.html"))?;
    let tags = Regex::new(r#"(?s)<link [^>]*>|<script type="module"[^>]*>.*?</script>"#)?;
    let mut inlined = String::new();
    let mut copied = 0;
    for tag in tags.find_iter(&page) {
        inlined += &page[copied..tag.start()];
        inlined += &if tag.as_str().starts_with("<link") {
            inline_link(tag.as_str(), compiled)?
        } else {
            inline_program(compiled, mode)?
        };
        copied = tag.end();
    }
    Ok(inlined + &page[copied..])
}

fn inline_program(compiled: &Path, mode: Mode) -> Result<String> {
    let glue = files::read_text(compiled.join("arcade.js"))?;
    let module = files::read(compiled.join("arcade_bg.wasm"))?;
    let bundle = wasm::bundle(&glue, &module, "loadCore();", mode)?;
    // As a module it waits for the document, like the script that it replaces.
    Ok(format!("<script type=\"module\">{bundle}</script>"))
}

fn inline_link(tag: &str, compiled: &Path) -> Result<String> {
    let href = attribute(tag, "href")?;
    Ok(match attribute(tag, "rel")?.as_str() {
        _ if href.contains(':') => tag.to_owned(),
        "preload" | "modulepreload" => String::new(),
        "stylesheet" => format!("<style>{}</style>", files::read_text(compiled.join(href))?),
        "icon" if href.ends_with(".svg") => {
            let icon = BASE64_STANDARD.encode(files::read(compiled.join(href))?);
            format!("<link rel=\"icon\" href=\"data:image/svg+xml;base64,{icon}\">")
        }
        _ => bail!("cannot put {tag} inside arcade.html"),
    })
}

fn attribute(tag: &str, name: &str) -> Result<String> {
    Regex::new(&format!(r#"\s{name}="([^"]*)""#))?
        .captures(tag)
        .map(|found: Captures| found[1].to_owned())
        .with_context(|| format!("{tag} has no {name}"))
}
