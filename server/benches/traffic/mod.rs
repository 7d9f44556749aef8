//! The traffic of live matches, timed. A message that is lost or out of order is a failure.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/relay/client.rs"]
pub mod client;
#[path = "../../tests/relay/process.rs"]
pub mod process;

use std::time::Duration;

use futures_util::StreamExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{Instant, interval_at, timeout};
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::protocol::Role;

use client::{Client, PATIENCE, settings};

pub const RATE: u32 = 60;
const MESSAGE_BYTES: usize = 64;

/// Two players with no relay between them, to measure the load generator and the machine.
pub async fn direct_pair() -> (Client, Client) {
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

/// When a message was sent, and how long it took.
pub type Delay = (Instant, Duration);

/// Plays every pair at once for `seconds`.
pub async fn play_all(pairs: Vec<(Client, Client)>, seconds: u32) -> Vec<Delay> {
    let start = Instant::now() + Duration::from_millis(100);
    let count = 2 * pairs.len() as u32;
    let mut players = JoinSet::new();
    for (index, client) in (0..).zip(pairs.into_iter().flat_map(<[Client; 2]>::from)) {
        // Real players' frames are not in step.
        let offset = Duration::from_secs(1) / RATE * index / count;
        players.spawn(play(client, start, offset, (seconds * RATE) as usize));
    }
    let deadline = Duration::from_secs(seconds.into()) + PATIENCE;
    let results = timeout(deadline, players.join_all()).await;
    let (_open, delays): (Vec<_>, Vec<_>) =
        results.expect("a message was lost").into_iter().unzip();
    delays.concat()
}

/// Prints the delays, and returns their 99th percentile.
pub fn report(label: &str, delays: impl IntoIterator<Item = Delay>) -> Duration {
    let mut delays = Vec::from_iter(delays.into_iter().map(|(_, delay)| delay));
    delays.sort();
    let percentile = |percent: usize| delays[(delays.len() - 1) * percent / 100];
    println!(
        "{label}: {} messages; median {:.2?}, p99 {:.2?}, worst {:.2?}",
        delays.len(),
        percentile(50),
        percentile(99),
        percentile(100),
    );
    percentile(99)
}

/// Sends numbered, timed messages and returns the delay of each that the other player sent.
async fn play(
    mut client: Client,
    start: Instant,
    offset: Duration,
    messages: usize,
) -> (Client, Vec<Delay>) {
    let mut ticks = interval_at(start + offset, Duration::from_secs(1) / RATE);
    let mut delays = Vec::with_capacity(messages);
    let mut sent = 0;
    while sent < messages || delays.len() < messages {
        tokio::select! {
            _ = ticks.tick(), if sent < messages => {
                let nanos = start.elapsed().as_nanos() as u64;
                let mut bytes = [sent as u64, nanos].map(u64::to_le_bytes).concat();
                bytes.resize(MESSAGE_BYTES, 0);
                client.send(bytes).await;
                sent += 1;
            }
            frame = client.0.next() => match frame.unwrap().unwrap() {
                Message::Binary(bytes) => {
                    let word = |at: usize| u64::from_le_bytes(bytes[at..at + 8].try_into().unwrap());
                    assert_eq!(word(0), delays.len() as u64, "a message was lost or reordered");
                    let sent_at = start + Duration::from_nanos(word(8));
                    delays.push((sent_at, sent_at.elapsed()));
                }
                Message::Ping(_) => {}
                other => panic!("the relay interrupted a room: {other:?}"),
            },
        }
    }
    (client, delays)
}

/// A line of the process's status, such as `VmRSS:`.
pub fn memory(process: u32, field: &str) -> String {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let value = status.lines().find_map(|line| line.strip_prefix(field));
    value.unwrap_or("measured only on Linux").trim().to_owned()
}

/// User and system time. Linux counts them in hundredths of a second.
pub fn cpu_time(process: u32) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap_or_default();
    let times = stat.split(' ').skip(13).take(2);
    Duration::from_millis(times.map(|time| time.parse::<u64>().unwrap() * 10).sum())
}
