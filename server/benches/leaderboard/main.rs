//! Posts runs to a crowded board and reads it, over HTTP, beside live matches.
//!
//! Matches with no relay run at the same time, so that they meet the same load on the machine.
//! The arguments may name one database, `sqlite` or `postgres`, and one number of entries.

mod fill;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/api/support/http.rs"]
mod http;
#[path = "../../tests/api/support/runs.rs"]
mod runs;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/api/support/store.rs"]
mod store;
#[path = "../traffic/mod.rs"]
mod traffic;

use std::net::{Ipv4Addr, SocketAddr};
use std::ops::Range;
use std::time::Duration;

use axum::body::Bytes;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, interval, sleep_until};
use yew_pong::daily::api::{Board, Post, Receipt};
use yew_pong::engine::{Replay, TICKS_PER_SECOND};

use http::{Answer, Connection, bearer};
use runs::{day, run};
use store::Store;
use traffic::client::Client;
use traffic::{Delay, direct_pair, play_all, process, report};

const ENTRIES: [u64; 2] = [100_000, 1_000_000];
const SECONDS: u32 = 4;
const TARGET_RATE: u32 = 1000;
const RUNS_PER_LOAD: u32 = TARGET_RATE * SECONDS;
const POSTERS: u32 = 64;
const BOARDS_A_SECOND: u32 = 100;
const ROOMS: u32 = 50;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let chosen = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    let posts = play_runs(3 * RUNS_PER_LOAD);
    for database in ["sqlite", "postgres"] {
        for entries in ENTRIES {
            if (chosen.iter()).all(|word| word == database || word.parse() == Ok(entries)) {
                println!("\n{database}, {entries} entries");
                let store = match database {
                    "sqlite" => Store::sqlite(),
                    _ => Store::postgres().await,
                };
                measure(&store, entries, posts).await;
            }
        }
    }
}

fn play_runs(count: u32) -> &'static [Post] {
    let play = |style| run(day(), style, 55 * TICKS_PER_SECOND);
    let posts = Vec::from_iter((0..count.into()).map(play));
    let ticks = |post: &Post| Replay::from_link(&post.replay).unwrap().ticks();
    let seconds = posts.iter().map(ticks).sum::<u32>() / count / TICKS_PER_SECOND;
    let bytes = posts.iter().map(|post| post.replay.len()).sum::<usize>() / posts.len();
    println!("{count} different runs, of {seconds} s and {bytes} bytes on average");
    posts.leak()
}

async fn measure(store: &Store, entries: u64, posts: &'static [Post]) {
    let (child, server, _folder) = process::start(&["--proxies=1", "--database", &store.url]).await;
    fill::fill(store, entries).await;
    let boards = move || spawn_blocking(move || read_boards(server, entries));
    report("board, alone", boards().await.unwrap());

    let id = child.id().unwrap();
    let (alone, posts) = posts.split_at(RUNS_PER_LOAD as usize);
    let cpu_before = traffic::cpu_time(id);
    let posting = spawn_blocking(move || post_all(server, alone, Duration::ZERO));
    report_rate("alone", &posting.await.unwrap().0);
    let cpu = (traffic::cpu_time(id) - cpu_before) / RUNS_PER_LOAD;
    println!("  the server's CPU time for each: {cpu:.2?}");

    let (paced, unpaced) = posts.split_at(RUNS_PER_LOAD as usize);
    let loads = [
        (
            format!("at {TARGET_RATE} a second"),
            paced,
            Duration::from_secs(1) / TARGET_RATE,
        ),
        (
            format!("as fast as {POSTERS} connections can"),
            unpaced,
            Duration::ZERO,
        ),
    ];
    for (round, (label, posts, gap)) in (0..).zip(loads) {
        let (mut direct, mut relayed) = (Vec::new(), Vec::new());
        for room in 0..ROOMS {
            direct.push(direct_pair().await);
            relayed.push(Client::pair(server, (round * ROOMS + room).into()).await);
        }
        let (posted, boards, direct, relayed) = tokio::join!(
            spawn_blocking(move || post_all(server, posts, gap)),
            boards(),
            play_all(direct, SECONDS),
            play_all(relayed, SECONDS),
        );
        let (time, posted) = posted.unwrap();
        report_rate(&format!("beside boards and matches, {label}"), &time);
        let meanwhile = |(sent, _): &Delay| time.contains(sent);
        report("  post   ", posted);
        report("  board  ", boards.unwrap().into_iter().filter(meanwhile));
        let direct = report("  direct ", direct.into_iter().filter(meanwhile));
        let relayed = report("  relayed", relayed.into_iter().filter(meanwhile));
        let added = relayed.saturating_sub(direct);
        println!("  p99 added by the relay: {added:.2?} (target for it and a board: under 10 ms)");
    }
    let memory = traffic::memory(id, "VmHWM:");
    println!("server memory at its peak: {memory}");
}

fn report_rate(label: &str, time: &Range<Instant>) {
    let rate = f64::from(RUNS_PER_LOAD) / (time.end - time.start).as_secs_f64();
    println!("posting {label}: {rate:.0} runs a second (target on SQLite: {TARGET_RATE})");
}

/// Asks as a player with an address of their own, so that the limits are at work but not reached.
async fn ask(connection: &mut Connection, key: u128, line: &str, body: Bytes) -> (Answer, Delay) {
    let address = Ipv4Addr::from_bits(key as u32).to_string();
    let headers = [
        ("authorization", &*bearer(key)),
        ("x-forwarded-for", &address),
    ];
    let start = Instant::now();
    let answer = connection.send(line, &headers, body).await;
    (answer, (start, start.elapsed()))
}

/// Each run is a new player's, and they come `gap` apart.
#[tokio::main(flavor = "current_thread")]
async fn post_all(
    server: SocketAddr,
    posts: &'static [Post],
    gap: Duration,
) -> (Range<Instant>, Vec<Delay>) {
    let start = Instant::now();
    let poster = |first| async move {
        let (mut connection, mut delays) = (Connection::open(server).await, Vec::new());
        for (number, post) in (0..).zip(posts).skip(first).step_by(POSTERS as usize) {
            sleep_until(start + gap * number).await;
            let (key, body) = (fastrand::u128(..), serde_json::to_vec(post).unwrap());
            let (answer, delay) = ask(&mut connection, key, "POST /api/runs", body.into()).await;
            answer.json::<Receipt>();
            delays.push(delay);
        }
        delays
    };
    let posters = JoinSet::from_iter((0..POSTERS as usize).map(poster));
    let delays = posters.join_all().await.concat();
    (start..Instant::now(), delays)
}

/// Each request is by another of the board's players.
#[tokio::main(flavor = "current_thread")]
async fn read_boards(server: SocketAddr, entries: u64) -> Vec<Delay> {
    let (mut connection, mut delays) = (Connection::open(server).await, Vec::new());
    let line = format!("GET /api/boards/{}", day());
    let mut times = interval(Duration::from_secs(1) / BOARDS_A_SECOND);
    for _ in 0..SECONDS * BOARDS_A_SECOND {
        times.tick().await;
        let key = fastrand::u128(..u128::from(entries));
        let (answer, delay) = ask(&mut connection, key, &line, Bytes::new()).await;
        let board: Board = answer.json();
        assert!(u64::from(board.players) >= entries && board.rows.iter().any(|row| row.own));
        delays.push(delay);
    }
    delays
}
