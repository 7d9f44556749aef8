//! Databases that released versions have written must go on opening.

use sha2::{Digest, Sha384};
use yew_pong::daily::api::{Row, RunReplay, Synced};

use crate::support::*;

on_both_databases![
    a_database_in_the_first_format_opens,
    a_database_from_a_later_version_is_refused
];

const FIRST_TABLES: &str = include_str!("../../migrations/0001_leaderboard_and_sync.sql");
const FIRST_CHECKSUM: &str = "d85e2472460779d479761b7fc5ecd1d12f863f847889cbd2\
                              68622d55b4d223c7cc32a9759fde93c881c20c59c8015835";
const RUN: &str = "0123456789abcdef0123456789abcdef";

async fn write_first_format(store: &Store) {
    let checksum = format!("{:x}", Sha384::digest(FIRST_TABLES));
    assert_eq!(checksum, FIRST_CHECKSUM, "a change needs a new migration");
    let is_sqlite = store.url.starts_with("sqlite:");
    let tables = match is_sqlite {
        true => FIRST_TABLES.replace("/* WITHOUT ROWID */", "WITHOUT ROWID"),
        false => FIRST_TABLES.to_owned(),
    };
    let checksum = format!("{:x}", Sha384::digest(&tables));
    let (bytes, checksum) = match is_sqlite {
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
    store
        .execute(&[tables.as_str(), &record, rows].concat())
        .await;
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
