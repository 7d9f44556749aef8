//! Players: a key's hash and a name, from their first post until they ask to be deleted.

use sqlx::{query, query_as, query_scalar};

use super::writer::Batch;
use super::{Database, OVERHEAD_BYTES};
use crate::failure::Failure;
use crate::names;
use crate::secret::KeyHash;

pub struct Player {
    pub id: i64,
    pub name: String,
}

impl Database {
    pub(crate) async fn redraw_name(&self, key: KeyHash) -> Result<String, Failure> {
        let writer = &self.writer;
        writer.write(|batch| Box::pin(batch.redraw_name(key))).await
    }

    pub(crate) async fn delete_player(&self, key: KeyHash) -> Result<(), Failure> {
        let writer = &self.writer;
        (writer.write(|batch| Box::pin(batch.delete_player(key)))).await
    }
}

impl Batch {
    pub async fn player(&mut self, key: &KeyHash) -> sqlx::Result<Option<Player>> {
        query_as("SELECT id, name FROM players WHERE key_hash = $1")
            .bind(key.as_str())
            .fetch_optional(&mut *self.transaction)
            .await
            .map(|columns| columns.map(|(id, name)| Player { id, name }))
    }

    /// Their id is the number of the post in hand.
    pub async fn add_player(&mut self, key: &KeyHash) -> sqlx::Result<Player> {
        let (id, name) = (self.usage.posts, names::draw());
        query("INSERT INTO players VALUES ($1, $2, $3)")
            .bind(id)
            .bind(key.as_str())
            .bind(&name)
            .execute(&mut *self.transaction)
            .await?;
        Ok(Player { id, name })
    }

    async fn redraw_name(&mut self, key: KeyHash) -> Result<String, Failure> {
        let player = self.player(&key).await?.ok_or(Failure::NoPlayer)?;
        let name = names::redraw(&player.name);
        query("UPDATE players SET name = $2 WHERE id = $1")
            .bind(player.id)
            .bind(&name)
            .execute(&mut *self.transaction)
            .await?;
        Ok(name)
    }

    async fn delete_player(&mut self, key: KeyHash) -> Result<(), Failure> {
        let Some(player) = self.player(&key).await? else {
            return Ok(());
        };
        self.withdraw_runs(player.id, None).await?;
        let replays: Vec<i64> = query_scalar(
            "DELETE FROM runs WHERE player = $1 RETURNING COALESCE(OCTET_LENGTH(replay), 0)",
        )
        .bind(player.id)
        .fetch_all(&mut *self.transaction)
        .await?;
        for bytes in replays {
            self.usage.leaderboard_bytes -= bytes + OVERHEAD_BYTES;
        }
        query("DELETE FROM players WHERE id = $1")
            .bind(player.id)
            .execute(&mut *self.transaction)
            .await?;
        Ok(())
    }
}
