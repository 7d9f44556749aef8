//! CPU time, which a busy machine inflates far less than time on the clock.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::time::Instant;

use pong_e2e::{Page, json};

/// Counters at one moment.
pub struct Reading {
    at: Instant,
    threads: HashMap<OsString, u64>,
    main_thread_seconds: f64,
    layouts: f64,
}

/// What happened between two readings.
#[derive(Clone, Copy)]
pub struct Usage {
    pub seconds: f64,
    pub browser_ms: f64,
    pub main_thread_ms: f64,
    pub layouts: f64,
}

impl Reading {
    pub fn take(page: &Page) -> Self {
        page.devtools("Performance.enable", json!({}));
        let metrics = page.devtools("Performance.getMetrics", json!({}));
        let metric = |name: &str| {
            let mut all = metrics["metrics"].as_array().into_iter().flatten();
            all.find(|metric| metric["name"] == name)
                .and_then(|metric| metric["value"].as_f64())
                .expect(name)
        };
        Self {
            at: Instant::now(),
            threads: nanoseconds_by_thread(page.process_group()),
            main_thread_seconds: metric("ThreadTime"),
            layouts: metric("LayoutCount"),
        }
    }

    pub fn usage_since(&self, page: &Page) -> Usage {
        let now = Self::take(page);
        let ran = |(thread, total): (&OsString, &u64)| {
            total.saturating_sub(*self.threads.get(thread).unwrap_or(&0))
        };
        Usage {
            seconds: (now.at - self.at).as_secs_f64(),
            browser_ms: now.threads.iter().map(ran).sum::<u64>() as f64 / 1e6,
            main_thread_ms: (now.main_thread_seconds - self.main_thread_seconds) * 1e3,
            layouts: now.layouts - self.layouts,
        }
    }
}

/// How long each thread of a process group has run, from Linux's scheduler.
fn nanoseconds_by_thread(group: u32) -> HashMap<OsString, u64> {
    let processes = fs::read_dir("/proc")
        .expect("the benchmark needs Linux's /proc")
        .flatten();
    processes
        .filter(|process| {
            let stat = fs::read_to_string(process.path().join("stat")).unwrap_or_default();
            // The name, in brackets, is followed by the state, the parent and the group.
            let after_name = stat.rsplit(')').next().unwrap_or_default();
            after_name.split_whitespace().nth(2) == Some(&group.to_string())
        })
        .flat_map(|process| {
            fs::read_dir(process.path().join("task"))
                .into_iter()
                .flatten()
                .flatten()
        })
        .filter_map(|thread| {
            let times = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            Some((thread.file_name(), times.split(' ').next()?.parse().ok()?))
        })
        .collect()
}
