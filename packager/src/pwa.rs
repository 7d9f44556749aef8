//! The files that make the arcade an app, and its picture for chat apps.

use anyhow::Result;

use crate::files;

pub fn publish() -> Result<()> {
    for name in [
        "pong-worker.js",
        "pong.webmanifest",
        "pong-icon-192.png",
        "pong-icon-512.png",
        "pong-card.png",
    ] {
        files::publish(name, files::read(format!("pwa/{name}"))?)?;
    }
    Ok(())
}
