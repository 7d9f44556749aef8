//! Fuzzing by mutation. The native tests run a fixed number of cases from one seed, and
//! `./dev fuzz` sets `PONG_FUZZ_SECONDS` and `PONG_FUZZ_SEED`.

pub mod envelope;
mod replays;
mod requests;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use fastrand::Rng;

/// What parsers give a meaning to.
const WORDS: [&str; 16] = [
    "\"",
    "\\u0000",
    "\\ud800",
    "%00",
    "%ff",
    "/",
    "../",
    "-",
    ",",
    "[[[[",
    "null",
    "1e999",
    "4294967296",
    "é",
    "replay=",
    "\r\n",
];

struct Fuzzer {
    random: Rng,
    seed: u64,
    cases: u32,
    least_cases: u32,
    deadline: Instant,
    outcomes: BTreeMap<String, u32>,
}

impl Fuzzer {
    fn new(least_cases: u32) -> Self {
        let setting = |name| Some(std::env::var(name).ok()?.parse().expect(name));
        let seed = setting("PONG_FUZZ_SEED").unwrap_or(1);
        let time = Duration::from_secs(setting("PONG_FUZZ_SECONDS").unwrap_or(0));
        Self {
            random: Rng::with_seed(seed),
            seed,
            cases: 0,
            least_cases,
            deadline: Instant::now() + time,
            outcomes: BTreeMap::new(),
        }
    }

    fn next_case(&mut self) -> bool {
        let goes_on = self.cases < self.least_cases || Instant::now() < self.deadline;
        self.cases += u32::from(goes_on);
        goes_on
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.random.usize(..items.len())]
    }

    fn mutate(&mut self, original: &[u8]) -> Vec<u8> {
        let mut bytes = original.to_vec();
        for _ in 0..*self.pick(&[1, 1, 1, 2, 3, 8]) {
            // Half of the changes are near the start, where a format has its fields.
            let reach = *self.pick(&[bytes.len(), bytes.len().min(40)]);
            let at = self.random.usize(..=reach);
            let length = *self.pick(&[0, 1, 1, 1, 2, 16]);
            let span = at..bytes.len().min(at + length);
            let new = match self.random.u8(..12) {
                0 => {
                    bytes.truncate(at);
                    continue;
                }
                1 => Vec::new(),
                2 => bytes[span.clone()].repeat(self.random.usize(..40)),
                3 => envelope::varint(u64::MAX >> self.random.u8(..64)),
                4 | 5 => self.pick(&WORDS).as_bytes().to_vec(),
                6 | 7 => vec![self.random.u8(..)],
                _ => Vec::from_iter(
                    bytes[span.clone()]
                        .iter()
                        .map(|byte| byte ^ 1 << self.random.u8(..8)),
                ),
            };
            bytes.splice(span, new);
        }
        bytes
    }

    fn count(&mut self, outcome: String) {
        *self.outcomes.entry(outcome).or_default() += 1;
    }

    /// Cases that all stop at the first check would prove nothing.
    fn expect_outcomes(&self, outcomes: &[&str]) {
        for outcome in outcomes {
            assert!(self.outcomes.contains_key(*outcome), "never {outcome}");
        }
    }
}

/// After a failure too, so that it can be repeated.
impl Drop for Fuzzer {
    fn drop(&mut self) {
        println!(
            "seed {}, {} cases: {:?}",
            self.seed, self.cases, self.outcomes
        );
    }
}
