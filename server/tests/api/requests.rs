use crate::support::*;

on_both_databases![
    a_malformed_request_is_refused_with_the_cause,
    a_write_that_the_database_fails_is_undone_and_can_be_sent_again,
];

async fn a_malformed_request_is_refused_with_the_cause(store: &Store) {
    let api = Api::start(store).await;
    for (line, body) in [
        ("POST /api/runs", ""),
        ("POST /api/runs", r#"{"day": "2024-02-28", "score": 99}"#),
        ("POST /api/runs", r#"{"day": "2024-02-30", "replay": ""}"#),
        ("PUT /api/sync", r#"{"version": -1, "data": ""}"#),
        ("PUT /api/sync", r#"{"version": 4294967295, "data": ""}"#),
        ("GET /api/boards/today", ""),
        ("GET /api/boards/%ff", ""),
        ("GET /api/boards/all?assisted=perhaps", ""),
    ] {
        (api.ask(ALICE, line, body).await).expect_refusal(400, "bad_request");
    }
    for line in [
        "GET /api",
        "GET /api/",
        "GET /api/boards/all/1",
        "PUT /api/runs",
    ] {
        (api.ask(ALICE, line, "").await).expect_refusal(404, "not_found");
    }
    for id in ["%00", "%ff", &"0".repeat(32)] {
        (api.get(&format!("/api/runs/{id}")).await).expect_refusal(404, "no_run");
    }
}

async fn a_write_that_the_database_fails_is_undone_and_can_be_sent_again(store: &Store) {
    let api = Api::start(store).await;
    let post = run(day(), 1, 0);
    store.execute("ALTER TABLE tallies RENAME TO hidden").await;
    (api.try_post(ALICE, &post).await).expect_refusal(503, "unavailable");
    (api.get("/api/boards/all").await).expect_refusal(503, "unavailable");
    assert_eq!(store.number("SELECT COUNT(*) FROM runs").await, 0);
    store.execute("ALTER TABLE hidden RENAME TO tallies").await;
    assert_eq!(api.post(ALICE, &post).await.rank, 1);
}

#[tokio::test]
async fn a_key_is_32_hexadecimal_digits() {
    let store = Store::sqlite();
    let api = Api::start(&store).await;
    for line in [
        "POST /api/runs",
        "POST /api/player/name",
        "DELETE /api/player",
        "GET /api/sync",
        "PUT /api/sync",
        "DELETE /api/sync",
    ] {
        api.send(line, &[], "").await.expect_refusal(401, "bad_key");
    }
    let key = bearer(ALICE);
    for wrong in [
        &key[..38],
        &key[7..],
        &key.replace("Bearer", "Basic"),
        &key.replace('0', "g"),
    ] {
        for line in ["GET /api/sync", "GET /api/boards/all"] {
            let answer = api.send(line, &[("authorization", wrong)], "").await;
            answer.expect_refusal(401, "bad_key");
        }
    }
}

#[tokio::test]
async fn a_page_of_any_origin_may_ask_without_cookies() {
    let store = Store::sqlite();
    let api = Api::start(&store).await;
    let preflight = [
        ("origin", "https://example.com"),
        ("access-control-request-method", "PUT"),
    ];
    let answer = api.send("OPTIONS /api/sync", &preflight, "").await;
    assert_eq!(answer.status, 200);
    let allowed = |what| answer.headers.get(format!("access-control-allow-{what}"));
    assert_eq!(allowed("origin").unwrap(), "*");
    assert_eq!(allowed("methods").unwrap(), "GET,POST,PUT,DELETE");
    assert_eq!(allowed("headers").unwrap(), "authorization,content-type");
    assert_eq!(allowed("credentials"), None);

    let board = api.get("/api/boards/all").await;
    assert_eq!(board.headers["access-control-allow-origin"], "*");
    assert_eq!(board.headers["cache-control"], "no-store");
}
