//! The leaderboard's and sync's storage. SQLite and PostgreSQL run the same statements.

mod boards;
mod connect;
mod entries;
mod location;
mod players;
mod runs;
mod syncs;
mod tallies;
mod writer;

use std::io;

use sqlx::AnyPool;

pub use boards::BoardId;
pub use location::Location;
pub(crate) use syncs::Replacement;
use writer::Writer;

/// What a run or a synced document is counted as beside its text: about its rows and their indexes.
pub(crate) const OVERHEAD_BYTES: i64 = 1000;
const READERS: u32 = 4;

/// An open database. Its clones share its connections.
#[derive(Clone)]
pub struct Database {
    readers: AnyPool,
    writer: Writer,
}

impl Database {
    /// Opens the database, makes it if it is a missing file, and brings its tables up to date.
    ///
    /// # Errors
    ///
    /// If it cannot be reached or written to, or a later version has changed its tables.
    pub async fn open(location: &Location) -> io::Result<Self> {
        let failed = |error| io::Error::other(format!("cannot open {location}: {error}"));
        let options = connect::prepare(location).await.map_err(failed)?;
        Ok(Self {
            readers: connect::pool(options.clone(), READERS),
            writer: Writer::start(connect::pool(options, 1)),
        })
    }

    /// Closes the connections, upon which SQLite moves its log into the database's one file.
    pub async fn close(self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// Reads a `BIGINT` that was written from a `u32`, or that counts rows.
fn small(number: i64) -> u32 {
    u32::try_from(number).unwrap_or(u32::MAX)
}
