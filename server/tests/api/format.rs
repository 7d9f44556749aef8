//! Databases that released versions have written must go on opening.

use sha2::{Digest, Sha384};
use yew_pong::daily::api::{Row, RunReplay, Synced};

use crate::support::*;

on_both_databases![
    a_database_in_the_first_format_opens,
    a_database_from_a_later_version_is_refused
];

const FIRST_TABLES: &str = include_str!("../../migrations/0001_leaderboard_and_sync.sql");
const FIRST_CHECKSUM: &str = "734c3908214cbe05e23fc1129f54f3c062f80c9c43a7a130\
                              6d6c6c044907d9896069455640bdabb9512e8dca4d1ae422";
const RUN: &str = "0123456789abcdef0123456789abcdef";

async fn write_first_format(store: &Store) {
    let checksum = format!("{:x}", Sha384::digest(FIRST_TABLES));
    assert_eq!(checksum, FIRST_CHECKSUM, "a change needs a new migration");
    let (bytes, checksum) = match store.url.starts_with("sqlite:") {
        true => ("BLOB", format!("x'{checksum}'")),
        false => ("BYTEA", format!("decode('{checksum}', 'hex')")),
    };
    let record = format!(
        "CREATE TABLE _sqlx_migrations (
             version BIGINT PRIMARY KEY, description TEXT NOT NULL,
             installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
             success BOOLEAN NOT NULL, checksum {bytes} NOT NULL, execution_time BIGINT NOT NULL
         );
         INSERT INTO _sqlx_migrations
         VALUES (1, 'leaderboard and sync', CURRENT_TIMESTAMP, TRUE, {checksum}, 0);"
    );
    let rows = include_str!("first_format.sql");
    store.execute(&[FIRST_TABLES, &record, rows].concat()).await;
}

async fn a_database_in_the_first_format_opens(store: &Store) {
    write_first_format(store).await;
    let api = Api::start(store).await;
    let row = Row {
        rank: 1,
        name: "Nimble Otter 42".into(),
        score: 900,
        day: day(),
        run: RUN.into(),
        own: true,
    };
    let mut post = run(day(), 1, 0);
    post.assisted = true;
    assert_eq!(api.post(BOB, &post).await.rank, 2);
    for board in ["2024-02-28?assisted=true", "all?assisted=true"] {
        assert_eq!(api.board(1, board).await.rows[0], row);
    }
    let watched: RunReplay = api.get(&format!("/api/runs/{RUN}")).await.json();
    assert_eq!(watched.replay, "replay=kept");
    let synced: Synced = api.get_sync(1).await.json();
    assert_eq!((synced.version, &*synced.data), (7, "kept"));
    api.put_sync(1, 7, "next").await.expect_done();
}

async fn a_database_from_a_later_version_is_refused(store: &Store) {
    write_first_format(store).await;
    store
        .execute("UPDATE _sqlx_migrations SET version = 9999")
        .await;
    let location = pong_server::Location::parse(&store.url).unwrap();
    let error = pong_server::Database::open(&location).await.err().unwrap();
    assert!(error.to_string().contains("migration 9999"), "{error}");
}
