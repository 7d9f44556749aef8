//! Holds 500 rooms at 60 messages a second each way, and reports what the relay adds.
//!
//! The same traffic first runs between pairs of sockets with no relay, which measures the
//! load generator and the machine. Fails if a message is lost or out of order.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/relay/client.rs"]
mod client;
#[path = "../tests/relay/process.rs"]
mod process;

use std::time::Duration;

use futures_util::StreamExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::protocol::Role;

use client::{Client, PATIENCE, settings};

const ROOMS: u32 = 500;
const RATE: u32 = 60;
const SECONDS: u32 = 10;
const ROUNDS: usize = 3;
const MESSAGES: u32 = RATE * SECONDS;
const MESSAGE_BYTES: usize = 64;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let (child, relay) = process::start().await;
    let memory = |field| memory(child.id().unwrap(), field);
    println!("{ROOMS} rooms, {RATE} messages a second each way, {ROUNDS} rounds of {SECONDS} s");
    println!("relay memory at rest: {}", memory("VmRSS:"));

    let mut added = Vec::new();
    for round in 0..ROUNDS {
        let mut direct = Vec::new();
        let mut relayed = Vec::new();
        for room in 0..ROOMS {
            direct.push(direct_pair().await);
            relayed.push(Client::pair(relay, (round as u128) << 32 | u128::from(room)).await);
        }
        let direct = measure("direct ", direct).await;
        let relayed = measure("relayed", relayed).await;
        added.push(relayed.saturating_sub(direct));
    }
    added.sort();
    println!("p99 added by the relay in each round, sorted: {added:.2?} (target: under 5 ms)");
    println!("relay memory at its peak: {}", memory("VmHWM:"));
}

async fn direct_pair() -> (Client, Client) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let near = TcpStream::connect(listener.local_addr().unwrap()).await;
    let far = listener.accept().await.unwrap().0;
    let wrap = async |stream: TcpStream, role| {
        stream.set_nodelay(true).unwrap();
        Client(WebSocketStream::from_raw_socket(stream, role, settings()).await)
    };
    (
        wrap(near.unwrap(), Role::Client).await,
        wrap(far, Role::Server).await,
    )
}

/// Plays every pair at once, prints the delays and returns their 99th percentile.
async fn measure(label: &str, pairs: Vec<(Client, Client)>) -> Duration {
    let start = Instant::now() + Duration::from_millis(100);
    let mut players = JoinSet::new();
    for (index, client) in (0..).zip(pairs.into_iter().flat_map(<[Client; 2]>::from)) {
        // Real players' frames are not in step.
        let offset = Duration::from_secs(1) / RATE * index / (2 * ROOMS);
        players.spawn(play(client, start, offset));
    }
    let deadline = Duration::from_secs(SECONDS.into()) + PATIENCE;
    let results = timeout(deadline, players.join_all()).await;
    let (_open, delays): (Vec<_>, Vec<_>) =
        results.expect("a message was lost").into_iter().unzip();
    let mut delays = delays.concat();
    delays.sort();
    let percentile = |percent: usize| delays[(delays.len() - 1) * percent / 100];
    println!(
        "{label}: {} of {} delivered in {:.1?}; median {:.2?}, p99 {:.2?}, worst {:.2?}",
        delays.len(),
        2 * ROOMS * MESSAGES,
        start.elapsed(),
        percentile(50),
        percentile(99),
        percentile(100),
    );
    percentile(99)
}

/// Sends numbered, timed messages and returns the delay of each that the other player sent.
async fn play(mut client: Client, start: Instant, offset: Duration) -> (Client, Vec<Duration>) {
    let mut ticks = interval_at(start + offset, Duration::from_secs(1) / RATE);
    let mut delays = Vec::with_capacity(MESSAGES as usize);
    let mut sent = 0;
    while sent < MESSAGES || delays.len() < MESSAGES as usize {
        tokio::select! {
            _ = ticks.tick(), if sent < MESSAGES => {
                let nanos = start.elapsed().as_nanos() as u64;
                let mut bytes = [u64::from(sent), nanos].map(u64::to_le_bytes).concat();
                bytes.resize(MESSAGE_BYTES, 0);
                client.send(bytes).await;
                sent += 1;
            }
            frame = client.0.next() => match frame.unwrap().unwrap() {
                Message::Binary(bytes) => {
                    let word = |at: usize| u64::from_le_bytes(bytes[at..at + 8].try_into().unwrap());
                    assert_eq!(word(0), delays.len() as u64, "a message was lost or reordered");
                    delays.push(start.elapsed() - Duration::from_nanos(word(8)));
                }
                Message::Ping(_) => {}
                other => panic!("the relay interrupted a room: {other:?}"),
            },
        }
    }
    (client, delays)
}

fn memory(process: u32, field: &str) -> String {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let value = status.lines().find_map(|line| line.strip_prefix(field));
    value.unwrap_or("measured only on Linux").trim().to_owned()
}
