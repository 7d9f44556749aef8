//! What the tests share.

#[expect(dead_code, reason = "the relay's tests use the rest")]
#[path = "../../relay/client.rs"]
pub mod client;
pub mod http;
#[expect(dead_code, reason = "the relay's tests use the rest")]
#[path = "../../relay/process.rs"]
pub mod process;
pub mod runs;
#[cfg_attr(not(feature = "postgres-tests"), expect(dead_code))]
pub mod store;

use std::net::SocketAddr;

use axum::body::Bytes;
use pong_server::{ApiLimits, Database, Limits, Location, Server};
use tokio::runtime::Handle;
use yew_pong::daily::api::{Board, Post, Receipt, Synced};

pub use http::{Answer, Connection, bearer};
pub use runs::{day, run};
pub use store::Store;

pub const ALICE: u128 = 0xa11ce_a11ce_a11ce;
pub const BOB: u128 = 0xb0b_b0b_b0b_b0b;

/// Makes a test for each database out of each function that takes a [`Store`].
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod sqlite {$(
            #[tokio::test]
            async fn $test() {
                super::$test(&super::Store::sqlite()).await;
            }
        )*}
        #[cfg(feature = "postgres-tests")]
        mod postgres {$(
            #[tokio::test]
            async fn $test() {
                super::$test(&super::Store::postgres().await).await;
            }
        )*}
    };
}
pub(crate) use on_both_databases;

/// Limits on rate that no test reaches by accident.
pub fn lenient() -> ApiLimits {
    ApiLimits {
        request_rate: u32::MAX,
        request_burst: u32::MAX,
        daily_kilobytes: u32::MAX,
        ..ApiLimits::default()
    }
}

/// A server's API.
#[derive(Clone, Copy)]
pub struct Api(pub SocketAddr);

impl Api {
    /// Starts a server that lasts as long as the test's runtime.
    pub async fn start(store: &Store) -> Self {
        Self::with_limits(store, lenient()).await
    }

    pub async fn with_limits(store: &Store, api: ApiLimits) -> Self {
        let limits = Limits {
            api,
            ..Limits::default()
        };
        let database = Database::open(&Location::parse(&store.url).unwrap()).await;
        let server = Server::bind("127.0.0.1:0", None, limits).await.unwrap();
        let server = server.with_database(Some(database.unwrap()));
        let address = server.address();
        tokio::spawn(server.run(Handle::current(), std::future::pending()));
        Self(address)
    }

    pub async fn send(
        self,
        line: &str,
        headers: &[(&str, &str)],
        body: impl Into<Bytes>,
    ) -> Answer {
        let mut connection = Connection::open(self.0).await;
        connection.send(line, headers, body).await
    }

    pub async fn ask(self, key: u128, line: &str, body: impl Into<Bytes>) -> Answer {
        let headers = [("authorization", &*bearer(key))];
        self.send(line, &headers, body).await
    }

    pub async fn get(self, path: &str) -> Answer {
        self.send(&format!("GET {path}"), &[], "").await
    }

    pub async fn try_post(self, key: u128, post: &Post) -> Answer {
        let body = serde_json::to_vec(post).unwrap();
        self.ask(key, "POST /api/runs", body).await
    }

    pub async fn post(self, key: u128, post: &Post) -> Receipt {
        self.try_post(key, post).await.json()
    }

    pub async fn board(self, key: u128, board: impl std::fmt::Display) -> Board {
        let line = format!("GET /api/boards/{board}");
        self.ask(key, &line, "").await.json()
    }

    pub async fn put_sync(self, key: u128, version: u32, data: &str) -> Answer {
        let data = data.to_owned();
        let body = serde_json::to_vec(&Synced { version, data }).unwrap();
        self.ask(key, "PUT /api/sync", body).await
    }

    pub async fn get_sync(self, key: u128) -> Answer {
        self.ask(key, "GET /api/sync", "").await
    }
}
