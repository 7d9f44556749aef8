//! Connections and migrations: all that differs between SQLite and PostgreSQL.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{
    AnyConnection, AnyPool, AssertSqlSafe, ConnectOptions, Connection, Executor, SqlSafeStr,
};
use tokio::time::{Instant, timeout};

use super::Location;

/// In order. Add to the end, and change none.
const MIGRATIONS: [(&str, &str); 1] = [(
    "leaderboard and sync",
    include_str!("../../migrations/0001_leaderboard_and_sync.sql"),
)];

const PATIENCE: Duration = Duration::from_secs(5);

/// A commit is on the disk before it returns, and what is deleted is overwritten.
const SQLITE_SETTINGS: &str = "
    PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON;
    PRAGMA cache_size = -16000;
    PRAGMA journal_size_limit = 64000000";
/// A server that freezes while it is writing must not stop the others for ever.
const POSTGRES_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '20s'";

/// Makes the database ready, even while another server is doing the same.
pub async fn prepare(location: &Location) -> sqlx::Result<AnyConnectOptions> {
    sqlx::any::install_default_drivers();
    let options: AnyConnectOptions = location.url().parse()?;
    if let Location::Sqlite(file) = location {
        create_privately(file)?;
    }
    let connecting = timeout(PATIENCE, options.connect()).await;
    let mut connection = connecting.map_err(io::Error::from)??;
    match location {
        Location::Postgres(_) => migrator(str::to_owned).run(&mut connection).await?,
        Location::Sqlite(_) => {
            use_write_ahead_log(&mut connection).await?;
            // The migrator takes a lock of its own only on PostgreSQL.
            let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
            migrator(for_sqlite).run(&mut *transaction).await?;
            transaction.commit().await?;
        }
    }
    // Fails now, and not at the first post, if the database can only be read.
    connection.execute("UPDATE usage SET posts = posts").await?;
    connection.close().await?;
    Ok(options)
}

pub fn pool(options: AnyConnectOptions, connections: u32) -> AnyPool {
    let settings = match options.database_url.scheme() {
        "sqlite" => SQLITE_SETTINGS,
        _ => POSTGRES_SETTINGS,
    };
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(PATIENCE)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(settings).await.map(drop) })
        })
        .connect_lazy_with(options)
}

/// Such a table is stored in the order of its key, so a range of it is read without a search for each row.
fn for_sqlite(sql: &str) -> String {
    sql.replace("/* WITHOUT ROWID */", "WITHOUT ROWID")
}

fn migrator(dialect: fn(&str) -> String) -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
        let sql = AssertSqlSafe(dialect(sql)).into_sql_str();
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    });
    Migrator::with_migrations(migrations.collect())
}

/// SQLite would let every user of the machine read the file.
fn create_privately(file: &Path) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(file) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// Lets boards be read during a write. When two connections switch at once, SQLite refuses one
/// of them without waiting, since waiting could deadlock.
async fn use_write_ahead_log(connection: &mut AnyConnection) -> sqlx::Result<()> {
    const BUSY: &str = "5";
    let deadline = Instant::now() + PATIENCE;
    loop {
        match connection.execute("PRAGMA journal_mode = WAL").await {
            Err(sqlx::Error::Database(error))
                if error.code().as_deref() == Some(BUSY) && Instant::now() < deadline => {}
            result => return result.map(drop),
        }
    }
}
