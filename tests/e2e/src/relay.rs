//! The real `pong-server`.

use crate::checkout::checkout;
use crate::ports::{free_port, wait_for_port};
use crate::process::Process;
use crate::site::Site;

/// `pong-server` on a port of its own, serving a copy of `dist/` whose pages have the probe.
pub struct Relay {
    /// The port that it listens on, on 127.0.0.1.
    pub port: u16,
    _process: Process,
    _site: Site,
}

impl Relay {
    /// Starts the debug build, which `./dev test e2e` makes, with any further arguments.
    pub fn start(arguments: &[&str]) -> Self {
        let target = std::env::var("CARGO_TARGET_DIR").unwrap_or("target".into());
        let program = checkout(&format!("{target}/debug/pong-server"));
        let (site, port) = (Site::start(), free_port());
        let process = Process::spawn(&program.to_string_lossy(), |command| {
            command.args(["--listen", &format!("127.0.0.1:{port}"), "--site"]);
            command.arg(site.file("")).args(arguments)
        });
        wait_for_port("pong-server", port);
        Self {
            port,
            _process: process,
            _site: site,
        }
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}/{path}", self.port)
    }
}
