//! Holds 500 rooms at 60 messages a second each way, and reports what the relay adds.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod traffic;

use traffic::client::Client;
use traffic::{RATE, direct_pair, play_all, process, report};

const ROOMS: u32 = 500;
const SECONDS: u32 = 10;
const ROUNDS: usize = 3;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let (child, relay, _folder) = process::start(&[]).await;
    let memory = |field| traffic::memory(child.id().unwrap(), field);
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
        let direct = report("direct ", play_all(direct, SECONDS).await);
        let relayed = report("relayed", play_all(relayed, SECONDS).await);
        added.push(relayed.saturating_sub(direct));
    }
    added.sort();
    println!("p99 added by the relay in each round, sorted: {added:.2?} (target: under 5 ms)");
    println!("relay memory at its peak: {}", memory("VmHWM:"));
}
