//! The arcade as Trunk built it, and the same as one file.

use std::env;
use std::path::Path;

use anyhow::{Context, Result};
use crc::{CRC_64_XZ, Crc};

use crate::mode::Mode;
use crate::{files, page, program, pwa, script, wasm};

/// How the names of the script and the wasm begin.
const HASHED: &str = "arcade-";
/// The environment variable that says where the site will be published.
const SITE_URL: &str = "PONG_SITE_URL";

pub fn package(compiled: &Path, mode: Mode) -> Result<()> {
    let shrink = |script: String| match mode {
        Mode::Release => script::minify(&script),
        Mode::Quick => Ok(script),
    };
    let inline = |script: String| shrink(script).map(|script| script::portable(&script));
    let page = page::trim(&files::read_text(compiled.join("index.html"))?)?;
    let home = files::read_text(compiled.join("home.html"))?;
    let early = format!("(() => {{ {} }})();", program::join(&program::PRERENDERED)?);
    let page = page::with_home(&page, &home, &inline(early)?)?;

    let compiled = wasm::read(compiled, "arcade")?;
    let program = program::join(&program::ARCADE)?;
    let bundle = wasm::bundle(&compiled, &program, mode)?;
    let alone = page::without_other_files(&page)?;
    files::publish("arcade.html", page::with_program(&alone, &bundle)?)?;

    files::withdraw(|name| name.starts_with(HASHED))?;
    let glue = publish_hashed("js", shrink(compiled.glue)?.as_bytes())?;
    let module = publish_hashed("wasm", &compiled.module)?;
    let install = program::join(&program::INSTALL)?;
    let loader = inline(format!(
        "async function loadCore() {{
            const core = await import('./{glue}');
            await core.default({{ module_or_path: './{module}' }});
            return core;
        }}
        {program}
        {install}"
    ))?;
    let mut page = page::with_early_preloads(&page)?
        .replace("arcade.js", &glue)
        .replace("arcade_bg.wasm", &module);
    if let Some(site) = env::var(SITE_URL).ok().filter(|site| !site.is_empty()) {
        page = page::published_at(&page, &site).context(SITE_URL)?;
    }
    files::publish("index.html", page::with_program(&page, &loader)?)?;
    files::publish("404.html", files::read("pages/404.html")?)?;
    pwa::publish()
}

/// Whether a visitor to the arcade downloads this file.
pub fn needs(name: &str) -> bool {
    name == "index.html" || name.starts_with(HASHED)
}

/// Names a file by its contents, so that no cache can give a page the file of another release.
fn publish_hashed(extension: &str, contents: &[u8]) -> Result<String> {
    let hash = Crc::<u64>::new(&CRC_64_XZ).checksum(contents);
    let name = format!("{HASHED}{hash:016x}.{extension}");
    files::publish(&name, contents).map(|()| name)
}
