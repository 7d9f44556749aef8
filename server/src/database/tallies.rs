//! How many entries have each score, which gives ranks. A batch writes its changes in one statement.

use std::collections::btree_map::{BTreeMap, Entry};

use sqlx::{AssertSqlSafe, query, query_scalar};

use super::writer::Batch;
use super::{BoardId, small};

/// Keeps a statement within both databases' limits on parameters.
const ROWS_PER_STATEMENT: usize = 256;
const COUNT_HIGHER: &str =
    "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM tallies WHERE board = $1 AND score > $2";

/// Each is by board and score.
#[derive(Default)]
pub struct Tallies {
    /// What the batch has yet to write.
    changes: BTreeMap<(String, i64), i64>,
    /// How many higher scores are written, which holds for the whole batch.
    higher: BTreeMap<(String, i64), i64>,
}

impl Batch {
    pub fn tally(&mut self, board: String, score: i64, change: i64) {
        *self.tallies.changes.entry((board, score)).or_default() += change;
    }

    pub async fn rank(&mut self, board: BoardId, score: i64) -> sqlx::Result<u32> {
        let board = board.to_string();
        let above = (board.clone(), score + 1)..(board.clone(), i64::MAX);
        let unwritten: i64 = self
            .tallies
            .changes
            .range(above)
            .map(|(_, change)| change)
            .sum();
        let written = match self.tallies.higher.entry((board.clone(), score)) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(unknown) => {
                let count = query_scalar(COUNT_HIGHER).bind(board).bind(score);
                *unknown.insert(count.fetch_one(&mut *self.transaction).await?)
            }
        };
        Ok(small(written + unwritten + 1))
    }

    pub async fn write_tallies(&mut self) -> sqlx::Result<()> {
        let changes = Vec::from_iter(std::mem::take(&mut self.tallies).changes);
        for rows in changes.chunks(ROWS_PER_STATEMENT) {
            let mut statement = query(upsert(rows.len()));
            for ((board, score), change) in rows {
                statement = statement.bind(board).bind(score).bind(change);
            }
            statement.execute(&mut *self.transaction).await?;
        }
        for ((board, score), _) in changes.iter().filter(|(_, change)| *change <= 0) {
            query("DELETE FROM tallies WHERE board = $1 AND score = $2 AND players = 0")
                .bind(board)
                .bind(score)
                .execute(&mut *self.transaction)
                .await?;
        }
        Ok(())
    }
}

fn upsert(rows: usize) -> AssertSqlSafe<String> {
    let row = |index| {
        format!(
            "(${}, ${}, ${})",
            3 * index + 1,
            3 * index + 2,
            3 * index + 3
        )
    };
    AssertSqlSafe(format!(
        "INSERT INTO tallies VALUES {}
         ON CONFLICT (board, score) DO UPDATE SET players = tallies.players + excluded.players",
        Vec::from_iter((0..rows).map(row)).join(", ")
    ))
}
