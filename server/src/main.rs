//! The `pong-server` command.

mod operator;

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use clap::builder::RangedU64ValueParser;
use pong_server::{ApiLimits, Database, Limits, Location, Server};
use tokio::runtime::{Builder, Handle, Runtime};
use tokio::time::timeout;
use tracing::Level;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

const MEGABYTE: i64 = 1_000_000;
/// Nothing is lost if closing is cut short.
const CLOSING_TIME: Duration = Duration::from_secs(1);

/// Serves the yew-pong site, its leaderboard and sync, and relays online matches.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The address to listen on; 0.0.0.0:8080 admits other machines
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    listen: String,
    /// The folder to serve; without it, no files are served
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// The most rooms; past it, the one that has stood empty longest is given up
    #[arg(long, value_name = "COUNT", value_parser = count(), default_value_t = Limits::default().rooms)]
    max_rooms: usize,
    /// The most players connected at once
    #[arg(long, value_name = "COUNT", value_parser = count(), default_value_t = Limits::default().connections)]
    max_connections: usize,
    /// Where the leaderboard and sync are kept: sqlite:PATH or postgres://… [default: sqlite:pong.db]
    #[arg(long, value_name = "URL", global = true)]
    database: Option<String>,
    /// How many proxies stand in front, each adding an address to X-Forwarded-For
    #[arg(long, value_name = "COUNT", default_value_t = 0)]
    proxies: u8,
    /// The most megabytes of runs to keep
    #[arg(long, value_name = "MB", default_value_t = megabytes(ApiLimits::default().leaderboard_bytes))]
    max_leaderboard_mb: u32,
    /// The most megabytes of synced documents to keep
    #[arg(long, value_name = "MB", default_value_t = megabytes(ApiLimits::default().sync_bytes))]
    max_sync_mb: u32,
    #[command(subcommand)]
    command: Option<operator::Command>,
}

fn count() -> RangedU64ValueParser<usize> {
    (1..=1_000_000).into()
}

fn megabytes(bytes: i64) -> u32 {
    (bytes / MEGABYTE) as u32
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    // sqlx would log parts of the database's URL.
    let own_events = Targets::new()
        .with_default(Level::INFO)
        .with_target("sqlx", LevelFilter::OFF);
    let log = tracing_subscriber::fmt().with_writer(io::stderr).finish();
    log.with(own_events).init();
    match run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("pong-server: {error}");
            ExitCode::FAILURE
        }
    }
}

/// How far the site and the API give way to the matches, when both want a core.
#[cfg(target_os = "linux")]
const SITE_NICENESS: i32 = 5;

/// The matches have every core. The site and the API have one thread, and one more to read files
/// and prove runs.
fn run(mut arguments: Arguments) -> io::Result<()> {
    let matches = Runtime::new()?;
    if let Some(command) = arguments.command.take() {
        let url = arguments.database.as_deref().unwrap_or(Location::DEFAULT);
        return matches.block_on(command.run(Location::parse(url)?));
    }
    // On Linux this lowers only this thread, and those that it goes on to start.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(SITE_NICENESS);
    let mut site = Builder::new_current_thread();
    let site = site.max_blocking_threads(1).enable_all().build()?;
    site.block_on(serve(arguments, matches.handle().clone()))
}

async fn serve(arguments: Arguments, matches: Handle) -> io::Result<()> {
    let limits = Limits {
        rooms: arguments.max_rooms,
        connections: arguments.max_connections,
        api: ApiLimits {
            proxies: arguments.proxies.into(),
            leaderboard_bytes: i64::from(arguments.max_leaderboard_mb) * MEGABYTE,
            sync_bytes: i64::from(arguments.max_sync_mb) * MEGABYTE,
            ..ApiLimits::default()
        },
        ..Limits::default()
    };
    // Each connection is an open file, and many systems start a process with only 1,024.
    rlimit::increase_nofile_limit(u64::MAX)?;
    let stop = stop_signal()?;
    let server = Server::bind(&arguments.listen, arguments.site.clone(), limits).await?;
    let site = arguments.site.as_deref();
    let database = match &arguments.database {
        Some(url) => Some(open(url, site).await?),
        // Whoever did not ask for a database may want only a relay, and in a read-only folder.
        None => (open(Location::DEFAULT, site).await)
            .inspect_err(|error| tracing::warn!("no leaderboard or sync: {error}"))
            .ok(),
    };
    let server = server.with_database(database.clone());
    println!("Listening on http://{}", server.address());
    server.run(matches, stop).await;
    if let Some(database) = database {
        let _ = timeout(CLOSING_TIME, database.close()).await;
    }
    tracing::info!("stopped");
    Ok(())
}

async fn open(url: &str, site: Option<&Path>) -> io::Result<Database> {
    let location = Location::parse(url)?;
    if site.is_some_and(|site| location.is_inside(site)) {
        let cause = format!("{location} is inside the site, where anyone could fetch it");
        return Err(io::Error::other(cause));
    }
    Database::open(&location).await
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
