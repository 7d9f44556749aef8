//! The one task that writes. Changes that wait together share a transaction, and so one flush to
//! the disk, and none is answered before that has been committed.

use std::io;
use std::pin::Pin;
use std::time::Duration;

use sqlx::{Any, AnyPool, Transaction, query, query_as};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::tallies::Tallies;
use crate::failure::Failure;

const WAITING_CHANGES: usize = 1024;
const CHANGES_PER_COMMIT: usize = 128;
const TIME_PER_COMMIT: Duration = Duration::from_secs(30);

/// A transaction, beside which no server is writing.
pub struct Batch {
    pub transaction: Transaction<'static, Any>,
    pub usage: Usage,
    pub tallies: Tallies,
}

pub struct Usage {
    /// Counts up, and gives each post a number.
    pub posts: i64,
    pub leaderboard_bytes: i64,
    pub sync_bytes: i64,
}

type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;
type Answer = Box<dyn FnOnce() + Send>;
type Change = Box<dyn FnOnce(&mut Batch) -> Pending<'_, sqlx::Result<Answer>> + Send>;

#[derive(Clone)]
pub struct Writer {
    changes: mpsc::Sender<Change>,
    pool: AnyPool,
}

impl Writer {
    pub fn start(pool: AnyPool) -> Self {
        let (changes, waiting) = mpsc::channel(WAITING_CHANGES);
        tokio::spawn(write_all(pool.clone(), waiting));
        Self { changes, pool }
    }

    /// Returns once `change` is committed. It must make any refusal before it writes, since only
    /// an error from the database undoes a batch.
    pub async fn write<T, F>(&self, change: F) -> Result<T, Failure>
    where
        T: Send + 'static,
        F: FnOnce(&mut Batch) -> Pending<'_, Result<T, Failure>> + Send + 'static,
    {
        let (sender, answer) = oneshot::channel();
        let change: Change = Box::new(|batch| {
            Box::pin(async {
                match change(batch).await {
                    Err(Failure::Database(error)) => Err(error),
                    outcome => Ok(Box::new(|| drop(sender.send(outcome))) as Answer),
                }
            })
        });
        self.changes.try_send(change).map_err(|_| Failure::Busy)?;
        answer.await.unwrap_or(Err(Failure::Unavailable))
    }

    pub async fn close(self) {
        self.pool.close().await;
    }
}

async fn write_all(pool: AnyPool, mut waiting: mpsc::Receiver<Change>) {
    let mut changes = Vec::new();
    while waiting.recv_many(&mut changes, CHANGES_PER_COMMIT).await > 0 {
        let committing = timeout(TIME_PER_COMMIT, commit(&pool, std::mem::take(&mut changes)));
        match (committing.await).unwrap_or_else(|late| Err(io::Error::from(late).into())) {
            Ok(answers) => answers.into_iter().for_each(|answer| answer()),
            Err(error) => tracing::error!(%error, "cannot write to the database"),
        }
    }
}

async fn commit(pool: &AnyPool, changes: Vec<Change>) -> sqlx::Result<Vec<Answer>> {
    let mut transaction = pool.begin().await?;
    // An update takes the lock in both databases.
    let (posts, leaderboard_bytes, sync_bytes) =
        query_as("UPDATE usage SET posts = posts RETURNING posts, leaderboard_bytes, sync_bytes")
            .fetch_one(&mut *transaction)
            .await?;
    let usage = Usage {
        posts,
        leaderboard_bytes,
        sync_bytes,
    };
    let mut batch = Batch {
        transaction,
        usage,
        tallies: Tallies::default(),
    };
    let mut answers = Vec::new();
    for change in changes {
        answers.push(change(&mut batch).await?);
    }
    batch.write_tallies().await?;
    query("UPDATE usage SET posts = $1, leaderboard_bytes = $2, sync_bytes = $3")
        .bind(batch.usage.posts)
        .bind(batch.usage.leaderboard_bytes)
        .bind(batch.usage.sync_bytes)
        .execute(&mut *batch.transaction)
        .await?;
    batch.transaction.commit().await?;
    Ok(answers)
}
