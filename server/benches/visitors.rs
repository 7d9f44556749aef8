//! Has 200 visitors fetch the arcade from `dist/` at once, and reports what that adds to live matches.
//!
//! Matches with no relay run at the same time, so that they meet the same load on the machine.
//! Only the messages sent while visitors were being served are counted.

mod traffic;

use std::net::SocketAddr;
use std::ops::Range;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, interval_at};
use traffic::client::Client;
use traffic::{Delay, cpu_time, direct_pair, play_all, process, report};

const DIST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../dist");
const VISITORS: usize = 200;
const ROOMS: u32 = 50;
/// A crowd comes each second.
const CROWDS: u32 = 10;
const ROUNDS: u32 = 3;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let paths = arcade_paths();
    let (child, relay, _folder) = process::start(&["--site", DIST]).await;
    let id = child.id().unwrap();

    let before = cpu_time(id);
    let bytes = crowd(relay, paths).await;
    let cpu = cpu_time(id) - before;
    println!(
        "{VISITORS} visitors at once: {bytes} bytes each, headers included, for {cpu:.0?} of CPU"
    );

    let mut added = Vec::new();
    for round in 0..ROUNDS {
        let (mut direct, mut relayed) = (Vec::new(), Vec::new());
        for room in 0..ROOMS {
            direct.push(direct_pair().await);
            relayed.push(Client::pair(relay, (round * ROOMS + room).into()).await);
        }
        let visits = std::thread::spawn(move || crowds(relay, paths));
        let (direct, relayed) =
            tokio::join!(play_all(direct, CROWDS + 1), play_all(relayed, CROWDS + 1));
        let visits = visits.join().unwrap();
        let meanwhile = |(sent, _): &Delay| visits.iter().any(|visit| visit.contains(sent));
        let longest = visits.iter().map(|visit| visit.end - visit.start).max();
        println!("the slowest crowd was served in {:.0?}", longest.unwrap());
        let direct = report("direct ", direct.into_iter().filter(meanwhile));
        let relayed = report("relayed", relayed.into_iter().filter(meanwhile));
        added.push(relayed.saturating_sub(direct));
    }
    added.sort();
    println!("p99 added by the relay in each round, sorted: {added:.2?} (target: under 5 ms)");
    println!(
        "relay memory at its peak: {}",
        traffic::memory(id, "VmHWM:")
    );
}

/// The page, its script and its wasm.
fn arcade_paths() -> &'static [String] {
    let files = std::fs::read_dir(DIST).expect("dist/, which `./dev build` writes");
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let program = names.filter_map(|name| {
        let name = name.strip_suffix(".br")?;
        name.starts_with("arcade-").then(|| format!("/{name}"))
    });
    let paths = Vec::from_iter(["/".to_owned()].into_iter().chain(program));
    assert_eq!(paths.len(), 3, "dist/ is not a release build");
    paths.leak()
}

/// Returns the time that each crowd was there.
#[tokio::main(flavor = "current_thread")]
async fn crowds(relay: SocketAddr, paths: &'static [String]) -> Vec<Range<Instant>> {
    let second = Duration::from_secs(1);
    let mut arrivals = interval_at(Instant::now() + second / 2, second);
    let mut visits = Vec::new();
    for _ in 0..CROWDS {
        let start = arrivals.tick().await;
        crowd(relay, paths).await;
        visits.push(start..Instant::now());
    }
    visits
}

/// Returns the bytes that one visitor received.
async fn crowd(relay: SocketAddr, paths: &'static [String]) -> usize {
    let visitors = JoinSet::from_iter((0..VISITORS).map(|_| visit(relay, paths)));
    visitors.join_all().await[0]
}

async fn visit(relay: SocketAddr, paths: &[String]) -> usize {
    let (mut bytes, mut buffer) = (0, vec![0; 1 << 16]);
    for path in paths {
        let mut stream = TcpStream::connect(relay).await.unwrap();
        let request = format!(
            "GET {path} HTTP/1.1\r\nHost: pong\r\nAccept-Encoding: gzip, br\r\nConnection: close\r\n\r\n"
        );
        stream.write_all(request.as_bytes()).await.unwrap();
        let mut length = stream.read(&mut buffer).await.unwrap();
        assert!(buffer.starts_with(b"HTTP/1.1 200"), "{path}");
        while length > 0 {
            bytes += length;
            length = stream.read(&mut buffer).await.unwrap();
        }
    }
    bytes
}
