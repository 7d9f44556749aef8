//! An empty database.

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;

pub struct Store {
    pub url: String,
    pub folder: TempDir,
}

impl Store {
    pub fn sqlite() -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let url = format!("sqlite:{}/scores.db?mode=rwc", folder.path().display());
        Self { url, folder }
    }

    /// A schema of its own, which is made far faster than a database.
    pub async fn postgres() -> Self {
        let cluster = std::env::var("PONG_TEST_POSTGRES");
        let cluster = cluster.expect("the URL of a PostgreSQL, which `./dev test native` starts");
        let schema = format!("test_{}", fastrand::u64(..));
        let separator = if cluster.contains('?') { '&' } else { '?' };
        let store = Self {
            url: format!("{cluster}{separator}options[search_path]={schema}"),
            folder: TempDir::new().unwrap(),
        };
        store.execute(&format!("CREATE SCHEMA {schema}")).await;
        store
    }

    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    pub async fn execute(&self, sql: &str) {
        let mut connection = self.connect().await;
        connection.execute(AssertSqlSafe(sql)).await.unwrap();
        connection.close().await.unwrap();
    }

    pub async fn number(&self, sql: &str) -> i64 {
        let mut connection = self.connect().await;
        let query = sqlx::query_scalar(AssertSqlSafe(sql));
        let number = query.fetch_one(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        number
    }
}
