use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
use pong_server::ApiLimits;

use super::Fuzzer;
use crate::support::*;

on_both_databases![every_request_gets_a_success_or_a_refusal_that_blames_it];

/// What a client cannot put in a URL.
const OUTSIDE_URLS: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'#')
    .add(b'<')
    .add(b'>')
    .add(b'`');

async fn every_request_gets_a_success_or_a_refusal_that_blames_it(store: &Store) {
    let limits = ApiLimits {
        proxies: 1,
        ..lenient()
    };
    let mut connection = Connection::open(Api::with_limits(store, limits).await.0).await;
    let post = serde_json::to_string(&run(day(), 1, 0)).unwrap();
    let originals = [
        ("POST", "runs", &*post),
        ("POST", "runs", &*post),
        ("GET", "runs/0123456789abcdef0123456789abcdef", ""),
        ("GET", "boards/2024-02-28?assisted=true", ""),
        ("GET", "boards/all", ""),
        ("POST", "player/name", ""),
        ("DELETE", "player", ""),
        ("PUT", "sync", r#"{"version":0,"data":"{\"é\":[1]}"}"#),
        ("PUT", "sync", r#"{"data":"some words","version":1}"#),
        ("GET", "sync", ""),
        ("DELETE", "sync", ""),
    ];
    let mut fuzzer = Fuzzer::new(600);
    while fuzzer.next_case() {
        let (method, path, body) = *fuzzer.pick(&originals);
        let key = bearer(*fuzzer.pick(&[ALICE, BOB]));
        let mut parts = [path, &key, "192.0.2.1, [2001:db8::1]:80", body].map(Vec::from);
        let part = *fuzzer.pick(&[0, 1, 2, 3, 3, 3]);
        let part = if part == 3 && body.is_empty() {
            0
        } else {
            part
        };
        parts[part] = fuzzer.mutate(&parts[part]);

        let [path, key, forwarded, body] = parts;
        let line = format!("{method} /api/{}", percent_encode(&path, OUTSIDE_URLS));
        let [key, forwarded] = [key, forwarded].map(|value| {
            String::from_utf8_lossy(&value).replace(|c: char| c.is_ascii_control(), " ")
        });
        let headers = [("authorization", &*key), ("x-forwarded-for", &*forwarded)];
        let answer = connection.send(&line, &headers, body.clone()).await;
        fuzzer.count(match answer.status {
            200 | 204 => "success".into(),
            400 | 401 | 404 | 409 | 413 | 422 => answer.cause(),
            _ => panic!("{line} {headers:?} {}: {answer:?}", body.escape_ascii()),
        });
    }
    fuzzer.expect_outcomes(&["success", "bad_request", "bad_key", "not_found", "no_sync"]);
}
