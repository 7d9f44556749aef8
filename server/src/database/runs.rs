//! Posting, fetching and removing a run.

use std::io;

use sqlx::{query, query_as, query_scalar};
use yew_pong::daily::api::Receipt;

use super::entries::Entry;
use super::writer::Batch;
use super::{BoardId, Database, OVERHEAD_BYTES, small};
use crate::failure::Failure;
use crate::proof::ProvedRun;

/// What is known of a run that has been posted before.
struct Posted {
    /// `None` if the operator has removed it.
    owner: Option<i64>,
    assisted: bool,
}

impl Database {
    /// Stores the run, unless that would take the leaderboard past `capacity` bytes.
    pub(crate) async fn post(&self, run: ProvedRun, capacity: i64) -> Result<Receipt, Failure> {
        let writer = &self.writer;
        (writer.write(move |batch| Box::pin(batch.post(run, capacity)))).await
    }

    pub(crate) async fn replay(&self, run: &str) -> Result<String, Failure> {
        query_scalar("SELECT replay FROM runs WHERE id = $1 AND replay IS NOT NULL")
            .bind(run)
            .fetch_optional(&self.readers)
            .await?
            .ok_or(Failure::NoRun)
    }

    /// Takes a run off the boards, and keeps it from being posted again.
    ///
    /// # Errors
    ///
    /// If there is no such run, or the database cannot be written to.
    pub async fn remove(&self, run: String) -> io::Result<()> {
        let removing = self.writer.write(|batch| Box::pin(batch.remove(run)));
        removing.await.map_err(|failure| {
            io::Error::other(match failure {
                Failure::NoRun => "there is no run with that id",
                Failure::Removed => "that run has been removed already",
                _ => "cannot remove the run",
            })
        })
    }
}

impl Batch {
    async fn post(&mut self, run: ProvedRun, capacity: i64) -> Result<Receipt, Failure> {
        let player = self.player(&run.player).await?;
        let posted = self.posted(&run.id).await?;
        let assisted = match (&posted, &player) {
            (Some(Posted { owner: None, .. }), _) => return Err(Failure::Removed),
            // A run that is sent again stays on its board, whatever is declared this time.
            (Some(posted), Some(player)) if posted.owner == Some(player.id) => posted.assisted,
            (Some(_), _) => return Err(Failure::Copy),
            (None, _) => run.assisted,
        };
        let day = Some(run.day);
        let board = BoardId { day, assisted };
        let (best, best_ever) = match &player {
            Some(player) => (
                self.entry(player.id, board).await?,
                self.entry(player.id, BoardId::all_time(assisted)).await?,
            ),
            None => (None, None),
        };

        self.usage.posts += 1;
        let entry = Entry::new(&run, self.usage.posts);
        let is_best = entry.beats(best.as_ref());
        let replay = is_best.then_some(run.replay.as_str());
        let overhead = if posted.is_none() { OVERHEAD_BYTES } else { 0 };
        let growth = overhead + replay.map_or(0, str::len) as i64;
        if growth > 0 && self.usage.leaderboard_bytes + growth > capacity {
            return Err(Failure::Full);
        }
        self.usage.leaderboard_bytes += growth;

        let player = match player {
            Some(player) => player,
            None => self.add_player(&run.player).await?,
        };
        if let Some(beaten) = best.as_ref().filter(|_| is_best) {
            self.withdraw(player.id, board).await?;
            self.drop_replay(&beaten.run).await?;
        }
        if growth > 0 {
            self.store(&run.id, player.id, assisted, replay).await?;
        }
        if is_best {
            self.enter(player.id, board, &entry).await?;
        }
        if entry.beats(best_ever.as_ref()) {
            let all_time = BoardId::all_time(assisted);
            if best_ever.is_some() {
                self.withdraw(player.id, all_time).await?;
            }
            self.enter(player.id, all_time, &entry).await?;
        }

        let best = best.map_or(entry.score, |best| best.score.max(entry.score));
        Ok(Receipt {
            name: player.name,
            score: run.score,
            assisted,
            best: small(best),
            rank: self.rank(board, best).await?,
        })
    }

    async fn remove(&mut self, run: String) -> Result<(), Failure> {
        let Posted { owner, assisted } = self.posted(&run).await?.ok_or(Failure::NoRun)?;
        let player = owner.ok_or(Failure::Removed)?;
        let all_time = BoardId::all_time(assisted);
        self.withdraw_runs(player, Some(&run)).await?;
        self.withdraw(player, all_time).await?;
        if let Some(best) = self.best_entry(player, assisted).await? {
            self.enter(player, all_time, &best).await?;
        }
        self.drop_replay(&run).await?;
        query("UPDATE runs SET player = NULL WHERE id = $1")
            .bind(&run)
            .execute(&mut *self.transaction)
            .await?;
        query(
            "DELETE FROM players
             WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM runs WHERE player = $1)",
        )
        .bind(player)
        .execute(&mut *self.transaction)
        .await?;
        Ok(())
    }

    async fn posted(&mut self, run: &str) -> sqlx::Result<Option<Posted>> {
        let columns = query_as("SELECT player, assisted FROM runs WHERE id = $1")
            .bind(run)
            .fetch_optional(&mut *self.transaction)
            .await?;
        Ok(columns.map(|(owner, assisted): (_, i64)| Posted {
            owner,
            assisted: assisted != 0,
        }))
    }

    /// A known run gets its replay back if the operator has removed the run that beat it.
    async fn store(
        &mut self,
        run: &str,
        player: i64,
        assisted: bool,
        replay: Option<&str>,
    ) -> sqlx::Result<()> {
        query(
            "INSERT INTO runs VALUES ($1, $2, $3, $4)
             ON CONFLICT (id) DO UPDATE SET replay = excluded.replay",
        )
        .bind(run)
        .bind(player)
        .bind(i64::from(assisted))
        .bind(replay)
        .execute(&mut *self.transaction)
        .await
        .map(drop)
    }

    async fn drop_replay(&mut self, run: &str) -> sqlx::Result<()> {
        let bytes: i64 =
            query_scalar("SELECT COALESCE(OCTET_LENGTH(replay), 0) FROM runs WHERE id = $1")
                .bind(run)
                .fetch_one(&mut *self.transaction)
                .await?;
        self.usage.leaderboard_bytes -= bytes;
        query("UPDATE runs SET replay = NULL WHERE id = $1")
            .bind(run)
            .execute(&mut *self.transaction)
            .await
            .map(drop)
    }
}
