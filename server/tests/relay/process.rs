//! The real `pong-server`, as a child process.

use std::net::SocketAddr;
use std::process::Stdio;

use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pong-server"));
    command.args(arguments).kill_on_drop(true);
    command
}

/// Starts a relay in a folder of its own, which holds its default database.
pub async fn start(arguments: &[&str]) -> (Child, SocketAddr, TempDir) {
    let folder = TempDir::new().unwrap();
    let (child, address) = listen(command(arguments).current_dir(&folder)).await;
    (child, address, folder)
}

/// Starts `command` on a free port, with its log piped.
pub async fn listen(command: &mut Command) -> (Child, SocketAddr) {
    let mut child = command
        .args(["--listen", "127.0.0.1:0"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let line = lines.next_line().await.unwrap().unwrap();
    let address = line.strip_prefix("Listening on http://").unwrap();
    (child, address.parse().unwrap())
}
