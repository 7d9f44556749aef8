//! The real `pong-server`.

use tempfile::TempDir;

use crate::checkout::checkout;
use crate::ports::{free_port, wait_for_port};
use crate::process::Process;
use crate::site::Site;

/// `pong-server` on a port of its own, serving a copy of `dist/` whose pages have the probe.
pub struct Relay {
    /// The port that it listens on, on 127.0.0.1.
    pub port: u16,
    process: Option<Process>,
    arguments: &'static [&'static str],
    site: Site,
    /// Where it keeps its database.
    folder: TempDir,
}

impl Relay {
    /// Starts the debug build, which `./dev test e2e` makes, with any further arguments.
    pub fn start(arguments: &'static [&'static str]) -> Self {
        let mut relay = Self {
            port: free_port(),
            process: None,
            arguments,
            site: Site::start(),
            folder: TempDir::with_prefix("pong-server-").expect("a temporary folder"),
        };
        relay.restart();
        relay
    }

    pub fn stop(&mut self) {
        self.process = None;
    }

    /// Starts it anew on the same port, so that it knows of no room.
    pub fn restart(&mut self) {
        self.stop();
        let target = std::env::var("CARGO_TARGET_DIR").unwrap_or("target".into());
        let program = checkout(&format!("{target}/debug/pong-server"));
        self.process = Some(Process::spawn(&program.to_string_lossy(), |command| {
            command.current_dir(&self.folder);
            command.args(["--listen", &format!("127.0.0.1:{}", self.port), "--site"]);
            command.arg(self.site.file("")).args(self.arguments)
        }));
        wait_for_port("pong-server", self.port);
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}/{path}", self.port)
    }
}
