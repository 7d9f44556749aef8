//! The commands with which an operator looks after the leaderboard. They work beside a running server.

use std::io::{self, Write};

use clap::Subcommand;
use pong_server::{BoardId, Database, Location};

#[derive(Subcommand)]
pub enum Command {
    /// List a board, with each run's id
    Board {
        /// A date such as 2027-01-31, or "all"
        day: String,
        /// The board for slower pace and turns
        #[arg(long)]
        assisted: bool,
        /// How many rows to list
        #[arg(long, value_name = "COUNT", default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..))]
        rows: u32,
    },
    /// Take a run off the leaderboard, and keep it from being posted again
    Remove {
        /// The run's id, as "board" lists it
        run: String,
    },
}

impl Command {
    pub async fn run(self, location: Location) -> io::Result<()> {
        if location.is_missing() {
            return Err(io::Error::other(format!("{location} does not exist")));
        }
        let database = Database::open(&location).await?;
        let outcome = match self {
            Self::Board {
                day,
                assisted,
                rows,
            } => list(&database, &day, assisted, rows).await,
            Self::Remove { run } => database.remove(run).await.map(|()| println!("Removed.")),
        };
        database.close().await;
        outcome
    }
}

async fn list(database: &Database, day: &str, assisted: bool, rows: u32) -> io::Result<()> {
    let board = BoardId::parse(day, assisted).map_err(io::Error::other)?;
    let board = database.list(board, rows).await?;
    let mut out = io::stdout().lock();
    writeln!(out, "   Rank  Score  {:10}  {:32}  Name", "Day", "Run")?;
    for row in &board.rows {
        let (rank, score, day) = (row.rank, row.score, row.day);
        writeln!(out, "{rank:7} {score:6}  {day}  {}  {}", row.run, row.name)?;
    }
    writeln!(out, "{} of {} players", board.rows.len(), board.players)
}
