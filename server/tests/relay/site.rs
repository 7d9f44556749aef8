use std::fs;
use std::net::SocketAddr;

use pong_server::Limits;
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::{relay, serve};

const FILE_BYTES: usize = 20_000;

/// A site, beside a file that is not part of it.
async fn site() -> (SocketAddr, TempDir) {
    let parent = TempDir::new().unwrap();
    let site = parent.path().join("dist");
    fs::create_dir(&site).unwrap();
    fs::write(parent.path().join("private.txt"), "private").unwrap();
    for name in ["index.html", "game.js", "game.wasm", "game.css"] {
        fs::write(site.join(name), "x".repeat(FILE_BYTES)).unwrap();
    }
    (serve(Some(site), Limits::default()).await, parent)
}

/// The whole response, with the path sent exactly as given.
async fn get(server: SocketAddr, path: &str, encoding: &str) -> String {
    let mut stream = TcpStream::connect(server).await.unwrap();
    let request = format!(
        "GET {path} HTTP/1.1\r\nHost: pong\r\nAccept-Encoding: {encoding}\r\nConnection: close\r\n\r\n"
    );
    stream.write_all(request.as_bytes()).await.unwrap();
    let mut response = Vec::new();
    stream.read_to_end(&mut response).await.unwrap();
    String::from_utf8_lossy(&response).into_owned()
}

#[tokio::test]
async fn files_have_their_types_and_are_revalidated() {
    let (server, _folder) = site().await;
    for (path, kind) in [
        ("/", "text/html"),
        ("/game.js", "text/javascript"),
        ("/game.wasm", "application/wasm"),
        ("/game.css", "text/css"),
    ] {
        let response = get(server, path, "identity").await;
        assert!(
            response.contains(&format!("content-type: {kind}")),
            "{path}"
        );
        assert!(response.contains("cache-control: no-cache"), "{path}");
        assert!(response.ends_with(&"x".repeat(FILE_BYTES)), "{path}");
    }
}

#[tokio::test]
async fn files_are_compressed_as_the_browser_asks() {
    let (server, _folder) = site().await;
    for encoding in ["br", "gzip"] {
        let response = get(server, "/game.wasm", encoding).await;
        assert!(response.contains(&format!("content-encoding: {encoding}")));
        assert!(response.len() < FILE_BYTES / 10);
    }
}

#[tokio::test]
async fn nothing_outside_the_site_is_served() {
    let (server, _folder) = site().await;
    for path in ["/../private.txt", "/%2e%2e/private.txt", "/missing"] {
        let response = get(server, path, "identity").await;
        assert!(response.starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[tokio::test]
async fn a_relay_without_a_site_answers_only_its_health_check() {
    let relay = relay().await;
    let health = get(relay, "/health", "identity").await;
    assert!(health.starts_with("HTTP/1.1 200") && health.ends_with("ok\n"));
    let file = get(relay, "/Cargo.toml", "identity").await;
    assert!(file.starts_with("HTTP/1.1 404"));
}
