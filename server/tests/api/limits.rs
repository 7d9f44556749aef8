use std::time::Duration;

use pong_server::ApiLimits;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;

use crate::support::client::PATIENCE;
use crate::support::*;

on_both_databases![
    the_largest_sync_is_taken_and_a_byte_more_is_not,
    a_full_database_refuses_only_what_would_add_to_it,
];

async fn the_largest_sync_is_taken_and_a_byte_more_is_not(store: &Store) {
    let api = Api::with_limits(store, ApiLimits::default()).await;
    let body = |bytes: usize| format!(r#"{{"version":0,"data":"{}"}}"#, "x".repeat(bytes - 23));
    let put = |bytes| api.ask(ALICE, "PUT /api/sync", body(bytes));
    put(6_000_001).await.expect_refusal(413, "too_large");
    put(6_000_000).await.expect_done();
    assert_eq!(api.get_sync(ALICE).await.body.len(), 6_000_000);

    let post = |bytes| api.ask(ALICE, "POST /api/runs", body(bytes));
    post(200_001).await.expect_refusal(413, "too_large");
    post(200_000).await.expect_refusal(400, "bad_request");
}

async fn a_full_database_refuses_only_what_would_add_to_it(store: &Store) {
    let (hers, his) = (run(day(), 1, 0), run(day(), 2, 0));
    let limits = ApiLimits {
        leaderboard_bytes: 1000 + hers.replay.len().max(his.replay.len()) as i64,
        sync_bytes: 1500,
        ..lenient()
    };
    let api = Api::with_limits(store, limits).await;
    api.post(ALICE, &hers).await;
    api.try_post(BOB, &his).await.expect_refusal(507, "full");
    api.post(ALICE, &hers).await;
    api.ask(ALICE, "DELETE /api/player", "").await.expect_done();
    api.post(BOB, &his).await;

    api.put_sync(ALICE, 0, "first").await.expect_done();
    api.put_sync(BOB, 0, "").await.expect_refusal(507, "full");
    (api.put_sync(ALICE, 1, &"x".repeat(500)).await).expect_refusal(507, "full");
    api.put_sync(ALICE, 1, "second").await.expect_done();
}

/// Sends a post by hand, and returns the response up to the end of its JSON.
async fn post_by_hand(api: Api, rest: &str) -> String {
    let mut stream = TcpStream::connect(api.0).await.unwrap();
    let request = format!("POST /api/runs HTTP/1.1\r\nHost: pong\r\n{rest}");
    stream.write_all(request.as_bytes()).await.unwrap();
    let mut response = String::new();
    while !response.ends_with('}') {
        let byte = timeout(PATIENCE, stream.read_u8()).await;
        response.push(byte.unwrap().unwrap().into());
    }
    response
}

#[tokio::test]
async fn a_body_is_refused_without_waiting_for_its_end() {
    let limits = ApiLimits {
        post_body: 10,
        body_time: Duration::from_millis(100),
        ..lenient()
    };
    let store = Store::sqlite();
    let api = Api::with_limits(&store, limits).await;
    for (rest, status, cause) in [
        ("Content-Length: 11\r\n\r\n", "413", "too_large"),
        (
            "Transfer-Encoding: chunked\r\n\r\n6\r\nabcdef\r\n6\r\nabcdef\r\n",
            "413",
            "too_large",
        ),
        (
            "Transfer-Encoding: chunked\r\n\r\nnonsense\r\n",
            "400",
            "bad_request",
        ),
        ("Content-Length: 10\r\n\r\nabc", "503", "timeout"),
    ] {
        let response = post_by_hand(api, rest).await;
        assert!(
            response[9..].starts_with(status) && response.contains(cause),
            "{response}"
        );
    }
}

#[tokio::test]
async fn bodies_in_memory_are_bounded_both_ways() {
    let store = Store::sqlite();
    let large = "x".repeat(2000);
    (Api::start(&store).await.put_sync(ALICE, 0, &large).await).expect_done();
    for (address_memory, total_memory, status, cause) in
        [(1000, 9000, 429, "rate"), (9000, 1000, 503, "busy")]
    {
        let limits = ApiLimits {
            address_memory,
            total_memory,
            ..lenient()
        };
        let api = Api::with_limits(&store, limits).await;
        api.get_sync(ALICE).await.expect_refusal(status, cause);
        (api.put_sync(BOB, 0, &large).await).expect_refusal(status, cause);
        for version in 0..3 {
            (api.put_sync(status.into(), version, &large[..900]).await).expect_done();
        }
    }
}

async fn with_two_requests_each(store: &Store, proxies: usize) -> Api {
    let limits = ApiLimits {
        proxies,
        request_rate: 1,
        request_burst: 2,
        ..lenient()
    };
    Api::with_limits(store, limits).await
}

async fn ask_from(api: Api, forwarded: &str) -> Answer {
    let headers = [("x-forwarded-for", forwarded)];
    api.send("GET /api/boards/all", &headers, "").await
}

#[tokio::test]
async fn behind_a_proxy_each_client_has_a_rate_that_it_cannot_disguise() {
    let store = Store::sqlite();
    let api = with_two_requests_each(&store, 1).await;
    for [first, second, third] in [
        ["192.0.2.1", "192.0.2.1", "192.0.2.9, 192.0.2.1"],
        ["192.0.2.2", "192.0.2.1, 192.0.2.2", "::ffff:192.0.2.2"],
        ["2001:db8::1", "2001:db8::2", "2001:db8::3"],
    ] {
        assert_eq!(ask_from(api, first).await.status, 200);
        assert_eq!(ask_from(api, second).await.status, 200);
        ask_from(api, third).await.expect_refusal(429, "rate");
    }
}

#[tokio::test]
async fn with_no_proxy_a_forwarded_address_is_ignored() {
    let store = Store::sqlite();
    let api = with_two_requests_each(&store, 0).await;
    assert_eq!(ask_from(api, "192.0.2.1").await.status, 200);
    assert_eq!(ask_from(api, "192.0.2.2").await.status, 200);
    ask_from(api, "192.0.2.3").await.expect_refusal(429, "rate");
    assert_eq!(api.get("/health").await.status, 200);
}

#[tokio::test]
async fn a_large_body_counts_as_several_requests() {
    let store = Store::sqlite();
    let api = with_two_requests_each(&store, 0).await;
    (api.put_sync(ALICE, 0, &"x".repeat(100_000)).await).expect_done();
    api.get_sync(ALICE).await.expect_refusal(429, "rate");
}

#[tokio::test]
async fn one_address_can_add_only_so_much_in_a_day() {
    let limits = ApiLimits {
        daily_kilobytes: 10,
        ..lenient()
    };
    let store = Store::sqlite();
    let api = Api::with_limits(&store, limits).await;
    // A document that does not grow adds nothing.
    for version in 0..5 {
        (api.put_sync(ALICE, version, &"x".repeat(6500)).await).expect_done();
    }
    api.post(ALICE, &run(day(), 1, 0)).await;
    api.put_sync(BOB, 0, "").await.expect_refusal(429, "rate");
    (api.try_post(BOB, &run(day(), 2, 0)).await).expect_refusal(429, "rate");
    assert_eq!(api.get_sync(ALICE).await.status, 200);
    api.ask(ALICE, "DELETE /api/sync", "").await.expect_done();
}
