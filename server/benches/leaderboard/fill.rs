//! Fills a board by SQL, since posting a million runs would take too long.

use sha2::{Digest, Sha256};
use sqlx::{AssertSqlSafe, Connection, Executor};

use crate::runs::day;
use crate::store::Store;

const PLAYERS_AT_ONCE: u64 = 2000;

/// Adds the players whose keys are below `players`, each with a run on the day's board and the
/// all-time one. Their scores are from 0 to 999, mostly low, and their replays are empty.
pub async fn fill(store: &Store, players: u64) {
    let is_sqlite = store.url.starts_with("sqlite:");
    let mut connection = store.connect().await;
    let mut execute = async |sql: &str| {
        connection.execute(AssertSqlSafe(sql)).await.unwrap();
    };
    if is_sqlite {
        execute("PRAGMA cache_size = -1000000").await;
    }
    execute("BEGIN").await;
    let (day, mut random) = (day(), fastrand::Rng::with_seed(1));
    for first in (0..players).step_by(PLAYERS_AT_ONCE as usize) {
        let [mut names, mut runs, mut entries] = [const { Vec::new() }; 3];
        for id in first..players.min(first + PLAYERS_AT_ONCE) {
            let hash = Sha256::digest(u128::from(id).to_be_bytes());
            let run = format!("{:032x}", random.u128(..));
            let score = (random.f64() * random.f64() * 1000.0) as i64;
            let standing = id.cast_signed() - (score << 36);
            names.push(format!("({id}, '{hash:x}', 'Nimble Otter 42')"));
            runs.push(format!("('{run}', {id}, 0, '')"));
            for board in [&day.to_string(), "all"] {
                entries.push(format!(
                    "({id}, '{board}', {standing}, {score}, '{day}', '{run}')"
                ));
            }
        }
        for (table, rows) in [("players", names), ("runs", runs), ("entries", entries)] {
            execute(&format!("INSERT INTO {table} VALUES {}", rows.join(","))).await;
        }
    }
    execute(&format!(
        "INSERT INTO tallies SELECT board, score, COUNT(*) FROM entries GROUP BY board, score;
         UPDATE usage SET posts = {players};
         COMMIT"
    ))
    .await;
    // What each database would have done by itself, had the rows come over a day.
    let upkeep: &[&str] = match is_sqlite {
        true => &["PRAGMA wal_checkpoint(TRUNCATE)"],
        false => &[
            "VACUUM ANALYZE players, runs, entries, tallies",
            "CHECKPOINT",
        ],
    };
    for sql in upkeep {
        execute(sql).await;
    }
    connection.close().await.unwrap();
}
