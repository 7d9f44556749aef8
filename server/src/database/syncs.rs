//! The documents that players' devices share.

use std::time::Duration;

use sqlx::{query, query_as, query_scalar};

use super::writer::Batch;
use super::{Database, OVERHEAD_BYTES};
use crate::clock::days_since_1970;
use crate::failure::Failure;
use crate::secret::KeyHash;

const UNUSED_DAYS: i64 = 366;
const TIME_BETWEEN_EXPIRIES: Duration = Duration::from_secs(60 * 60);

/// A document, to take the place of the version before it.
pub struct Replacement {
    pub key: KeyHash,
    /// From 1.
    pub version: u32,
    pub document: String,
}

impl Database {
    pub(crate) async fn read_sync(&self, key: KeyHash) -> Result<String, Failure> {
        let last_used: i64 = query_scalar("SELECT last_used FROM syncs WHERE key_hash = $1")
            .bind(key.as_str())
            .fetch_optional(&self.readers)
            .await?
            .ok_or(Failure::NoSync)?;
        // Before the document is fetched, so that it does not wait for the writer in memory.
        if last_used < days_since_1970() {
            let (writer, key) = (&self.writer, key.clone());
            writer.write(|batch| Box::pin(batch.mark_used(key))).await?;
        }
        query_scalar("SELECT document FROM syncs WHERE key_hash = $1")
            .bind(key.as_str())
            .fetch_optional(&self.readers)
            .await?
            .ok_or(Failure::NoSync)
    }

    /// Returns the bytes that this adds, unless they would take all documents past `capacity`.
    pub(crate) async fn write_sync(&self, new: Replacement, capacity: i64) -> Result<i64, Failure> {
        let writer = &self.writer;
        (writer.write(move |batch| Box::pin(batch.write_sync(new, capacity)))).await
    }

    pub(crate) async fn erase_sync(&self, key: KeyHash) -> Result<(), Failure> {
        let writer = &self.writer;
        writer.write(|batch| Box::pin(batch.erase_sync(key))).await
    }

    /// Erases the documents that have gone unused, now and then every hour. It never returns.
    pub(crate) async fn expire_syncs(self) {
        let mut times = tokio::time::interval(TIME_BETWEEN_EXPIRIES);
        loop {
            times.tick().await;
            let expire = || self.writer.write(|batch| Box::pin(batch.expire_syncs()));
            while let Ok(1..) = expire().await {}
        }
    }
}

impl Batch {
    async fn write_sync(&mut self, new: Replacement, capacity: i64) -> Result<i64, Failure> {
        let old: Option<(i64, i64)> =
            query_as("SELECT version, OCTET_LENGTH(document) FROM syncs WHERE key_hash = $1")
                .bind(new.key.as_str())
                .fetch_optional(&mut *self.transaction)
                .await?;
        let bytes = new.document.len() as i64;
        let growth = match old {
            None if new.version == 1 => bytes + OVERHEAD_BYTES,
            None => return Err(Failure::NoSync),
            Some((version, old_bytes)) if version + 1 == i64::from(new.version) => {
                bytes - old_bytes
            }
            Some(_) => return Err(Failure::Conflict),
        };
        if growth > 0 && self.usage.sync_bytes + growth > capacity {
            return Err(Failure::Full);
        }
        self.usage.sync_bytes += growth;
        query(
            "INSERT INTO syncs VALUES ($1, $2, $3, $4) ON CONFLICT (key_hash) DO UPDATE SET
             version = excluded.version, last_used = excluded.last_used, document = excluded.document",
        )
        .bind(new.key.as_str())
        .bind(i64::from(new.version))
        .bind(days_since_1970())
        .bind(new.document)
        .execute(&mut *self.transaction)
        .await?;
        Ok(growth)
    }

    async fn mark_used(&mut self, key: KeyHash) -> Result<(), Failure> {
        query("UPDATE syncs SET last_used = $2 WHERE key_hash = $1")
            .bind(key.as_str())
            .bind(days_since_1970())
            .execute(&mut *self.transaction)
            .await?;
        Ok(())
    }

    async fn erase_sync(&mut self, key: KeyHash) -> Result<(), Failure> {
        let erased =
            query_scalar("DELETE FROM syncs WHERE key_hash = $1 RETURNING OCTET_LENGTH(document)")
                .bind(key.as_str())
                .fetch_all(&mut *self.transaction)
                .await?;
        self.count_erased(&erased);
        Ok(())
    }

    /// Erases only a few, so that posts do not wait long, and returns how many.
    async fn expire_syncs(&mut self) -> Result<usize, Failure> {
        let erased = query_scalar(
            "DELETE FROM syncs
             WHERE key_hash IN (SELECT key_hash FROM syncs WHERE last_used < $1 LIMIT 20)
             RETURNING OCTET_LENGTH(document)",
        )
        .bind(days_since_1970() - UNUSED_DAYS)
        .fetch_all(&mut *self.transaction)
        .await?;
        self.count_erased(&erased);
        Ok(erased.len())
    }

    fn count_erased(&mut self, documents: &[i64]) {
        for bytes in documents {
            self.usage.sync_bytes -= bytes + OVERHEAD_BYTES;
        }
    }
}
