use tokio::task::JoinSet;
use tokio::time::timeout;
use yew_pong::daily::api::Synced;

use crate::support::client::PATIENCE;
use crate::support::*;

on_both_databases![
    a_write_replaces_only_the_version_that_it_names,
    one_key_cannot_read_change_or_erase_anothers,
    of_writes_at_once_to_two_servers_one_is_taken,
    a_document_is_erased_after_a_year_without_a_read_or_a_write,
];

async fn expect_document(api: Api, key: u128, version: u32, data: &str) {
    let synced: Synced = api.get_sync(key).await.json();
    assert_eq!((synced.version, &*synced.data), (version, data));
}

async fn a_write_replaces_only_the_version_that_it_names(store: &Store) {
    const AWKWARD: &str = "\"nul \0, é and 🏓\\";
    let api = Api::start(store).await;
    api.get_sync(ALICE).await.expect_refusal(404, "no_sync");
    api.put_sync(ALICE, 0, "first").await.expect_done();
    expect_document(api, ALICE, 1, "first").await;
    api.put_sync(ALICE, 1, AWKWARD).await.expect_done();
    for stale in [0, 1, 3] {
        (api.put_sync(ALICE, stale, "stale").await).expect_refusal(409, "conflict");
    }
    expect_document(api, ALICE, 2, AWKWARD).await;

    for _ in 0..2 {
        api.ask(ALICE, "DELETE /api/sync", "").await.expect_done();
    }
    (api.put_sync(ALICE, 2, "late").await).expect_refusal(404, "no_sync");
    api.get_sync(ALICE).await.expect_refusal(404, "no_sync");
    assert_eq!(store.number("SELECT sync_bytes FROM usage").await, 0);
}

async fn one_key_cannot_read_change_or_erase_anothers(store: &Store) {
    let api = Api::start(store).await;
    api.put_sync(ALICE, 0, "hers").await.expect_done();
    for other in [BOB, ALICE ^ 1, ALICE ^ 1 << 127] {
        api.get_sync(other).await.expect_refusal(404, "no_sync");
        (api.put_sync(other, 1, "his").await).expect_refusal(404, "no_sync");
        api.put_sync(other, 0, "his").await.expect_done();
        api.put_sync(other, 1, "his").await.expect_done();
        api.ask(other, "DELETE /api/sync", "").await.expect_done();
    }
    expect_document(api, ALICE, 1, "hers").await;
}

async fn of_writes_at_once_to_two_servers_one_is_taken(store: &Store) {
    let servers: [Api; 2] = tokio::join!(Api::start(store), Api::start(store)).into();
    for version in 0..4 {
        let write = |device: usize| async move {
            let data = device.to_string();
            let answer = servers[device % 2].put_sync(ALICE, version, &data).await;
            (answer.status, data)
        };
        let mut answers = JoinSet::from_iter((0..4).map(write)).join_all().await;
        answers.sort();
        let statuses = Vec::from_iter(answers.iter().map(|(status, _)| *status));
        assert_eq!(statuses, [204, 409, 409, 409]);
        expect_document(servers[0], ALICE, version + 1, &answers[0].1).await;
    }
}

async fn a_document_is_erased_after_a_year_without_a_read_or_a_write(store: &Store) {
    let api = Api::start(store).await;
    let age = async |days| {
        let ageing = format!("UPDATE syncs SET last_used = last_used - {days}");
        store.execute(&ageing).await;
    };
    let [unused, read, written] = [1, 2, 3];
    for key in [unused, read, written] {
        api.put_sync(key, 0, "data").await.expect_done();
    }
    let bytes = store.number("SELECT sync_bytes FROM usage").await;
    age(2).await;
    expect_document(api, read, 1, "data").await;
    api.put_sync(written, 1, "more").await.expect_done();
    age(365).await;

    // A server looks for them when it starts.
    let api = Api::start(store).await;
    let erased = async { while store.number("SELECT COUNT(*) FROM syncs").await == 3 {} };
    timeout(PATIENCE, erased).await.unwrap();
    api.get_sync(unused).await.expect_refusal(404, "no_sync");
    expect_document(api, read, 1, "data").await;
    expect_document(api, written, 2, "more").await;
    let left = store.number("SELECT sync_bytes FROM usage").await;
    assert_eq!(left, bytes / 3 * 2);
}
