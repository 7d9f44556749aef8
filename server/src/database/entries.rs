//! Changing the boards. Nothing else writes to `entries`, which the tallies must agree with.

use sqlx::{query, query_as};

use super::BoardId;
use super::writer::Batch;
use crate::proof::ProvedRun;

/// More than the number of any post, so that a point outweighs any head start.
const STANDING_PER_POINT: i64 = 1 << 36;

/// A player's best run on a board.
pub struct Entry {
    standing: i64,
    pub score: i64,
    day: String,
    pub run: String,
}

impl Entry {
    pub fn new(run: &ProvedRun, post_number: i64) -> Self {
        let score = i64::from(run.score);
        Self {
            standing: post_number - score * STANDING_PER_POINT,
            score,
            day: run.day.to_string(),
            run: run.id.clone(),
        }
    }

    fn from_columns((standing, score, day, run): (i64, i64, String, String)) -> Self {
        Self {
            standing,
            score,
            day,
            run,
        }
    }

    pub fn beats(&self, best: Option<&Self>) -> bool {
        best.is_none_or(|best| self.standing < best.standing)
    }
}

impl Batch {
    pub async fn entry(&mut self, player: i64, board: BoardId) -> sqlx::Result<Option<Entry>> {
        query_as("SELECT standing, score, day, run FROM entries WHERE player = $1 AND board = $2")
            .bind(player)
            .bind(board.to_string())
            .fetch_optional(&mut *self.transaction)
            .await
            .map(|columns| columns.map(Entry::from_columns))
    }

    /// The best of the player's entries of one kind, from any day.
    pub async fn best_entry(&mut self, player: i64, assisted: bool) -> sqlx::Result<Option<Entry>> {
        query_as(
            "SELECT standing, score, day, run FROM entries JOIN runs ON runs.id = entries.run
             WHERE entries.player = $1 AND assisted = $2 ORDER BY standing LIMIT 1",
        )
        .bind(player)
        .bind(i64::from(assisted))
        .fetch_optional(&mut *self.transaction)
        .await
        .map(|columns| columns.map(Entry::from_columns))
    }

    /// The player must not be on the board.
    pub async fn enter(&mut self, player: i64, board: BoardId, entry: &Entry) -> sqlx::Result<()> {
        query("INSERT INTO entries VALUES ($1, $2, $3, $4, $5, $6)")
            .bind(player)
            .bind(board.to_string())
            .bind(entry.standing)
            .bind(entry.score)
            .bind(&entry.day)
            .bind(&entry.run)
            .execute(&mut *self.transaction)
            .await?;
        self.tally(board.to_string(), entry.score, 1);
        Ok(())
    }

    /// Takes the player off `board`.
    pub async fn withdraw(&mut self, player: i64, board: BoardId) -> sqlx::Result<()> {
        let deletion =
            query_as("DELETE FROM entries WHERE player = $1 AND board = $2 RETURNING board, score");
        let deletion = deletion.bind(player).bind(board.to_string());
        let deleted = deletion.fetch_all(&mut *self.transaction).await?;
        self.untally(deleted);
        Ok(())
    }

    /// Takes one run off every board that it is on, or else all of the player's runs.
    pub async fn withdraw_runs(&mut self, player: i64, only: Option<&str>) -> sqlx::Result<()> {
        let deleted = query_as(
            "DELETE FROM entries WHERE player = $1 AND run = COALESCE($2, run)
             RETURNING board, score",
        )
        .bind(player)
        .bind(only)
        .fetch_all(&mut *self.transaction)
        .await?;
        self.untally(deleted);
        Ok(())
    }

    fn untally(&mut self, entries: Vec<(String, i64)>) {
        for (board, score) in entries {
            self.tally(board, score, -1);
        }
    }
}
