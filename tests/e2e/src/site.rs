//! A static host for `dist/` and for a test's own pages. Every page is given the probe.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::sync::Notify;
use tokio::task::JoinHandle;
use tower_http::services::{ServeDir, ServeFile};

use crate::checkout::checkout;
use crate::ports::{listen, port_of};
use crate::runtime::RUNTIME;
use crate::wait::{PATIENCE, poll};

const PROBE: &str = concat!(
    include_str!("probe/watch.js"),
    include_str!("probe/patience.js"),
    include_str!("probe/query.js"),
    include_str!("probe/contrast.js")
);
const SKIP_START_UP: &str = include_str!("probe/skip-start-up.js");

/// A complete, accessible page around `body`.
pub fn document(body: &str) -> String {
    format!(
        "<!doctype html><html lang=\"en\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <meta name=\"color-scheme\" content=\"light dark\"><title>Test</title></head>\
         <body><main><h1>Test</h1>{body}</main></body></html>"
    )
}

#[derive(Default)]
struct Traffic {
    headers: HeaderMap,
    requests: Vec<String>,
}

/// A copy of `dist/`, served on a port of its own. So each site is a new origin, with empty storage.
pub struct Site {
    folder: TempDir,
    port: u16,
    traffic: Arc<Mutex<Traffic>>,
    stopping: Arc<Notify>,
    server: JoinHandle<()>,
}

impl Site {
    pub fn start() -> Self {
        let site = Self::serving(|files| files);
        site.add_folder("", &checkout("dist"));
        site
    }

    /// A site with no files yet, which sends `NAME.br` for `NAME` where it has both.
    pub fn precompressed() -> Self {
        Self::serving(ServeDir::precompressed_br)
    }

    fn serving(configure: fn(ServeDir) -> ServeDir) -> Self {
        let folder = TempDir::with_prefix("pong-site-").expect("a temporary folder");
        let traffic = Arc::default();
        let not_found = ServeFile::new(folder.path().join("404.html"));
        let router = axum::Router::new()
            .route("/favicon.ico", get(StatusCode::NO_CONTENT))
            .fallback_service(configure(ServeDir::new(folder.path())).not_found_service(not_found))
            .layer(from_fn_with_state(Arc::clone(&traffic), record));
        let listener = listen();
        let port = port_of(&listener);
        listener.set_nonblocking(true).expect("an open socket");
        let stopping = Arc::new(Notify::new());
        let stop = Arc::clone(&stopping).notified_owned();
        let server = RUNTIME.spawn(async {
            let listener = TcpListener::from_std(listener).expect("an open socket");
            let serving = axum::serve(listener, router).with_graceful_shutdown(stop);
            serving.await.expect("it serves");
        });
        Self {
            folder,
            port,
            traffic,
            stopping,
            server,
        }
    }

    /// Closes every connection and takes no more, so that a browser is offline for this site.
    pub fn stop(&self) {
        self.stopping.notify_one();
        poll(PATIENCE, || self.server.is_finished().then_some(())).expect("the site to stop");
    }

    /// Copies `source` to `path`. Pages get the probe ahead of their own scripts.
    pub fn add_folder(&self, path: &str, source: &Path) {
        let entries = fs::read_dir(source).unwrap_or_else(|error| {
            panic!(
                "cannot list {}: {error}. `./dev build` writes dist/.",
                source.display()
            )
        });
        for entry in entries.flatten() {
            let name = Path::new(path).join(entry.file_name());
            let name = name.to_string_lossy();
            if entry.path().is_dir() {
                self.add_folder(&name, &entry.path());
            } else {
                self.add(&name, fs::read(entry.path()).expect("a readable file"));
            }
        }
    }

    /// Adds a file. A page gets the probe ahead of its own scripts.
    pub fn add(&self, path: &str, contents: impl AsRef<[u8]>) {
        let file = self.file(path);
        let mut contents = contents.as_ref().to_vec();
        fs::create_dir_all(file.parent().expect("a folder")).expect("a writable folder");
        if path.ends_with(".html") {
            let probe = [PROBE, SKIP_START_UP].concat();
            fs::write(file.with_file_name("probe.js"), probe).expect("a writable folder");
            let probed = r#"<head><script src="probe.js"></script>"#;
            contents = String::from_utf8_lossy(&contents)
                .replacen("<head>", probed, 1)
                .into();
        }
        fs::write(file, contents).expect("a writable folder");
    }

    /// Writes a page that starts as it does for a visitor: with service workers, and with scripts free
    /// to run before the arcade has loaded. The probe is inside it, and so works offline.
    pub fn add_with_start_up(&self, path: &str, page: &str) {
        let probed = page.replacen("</head>", &format!("<script>{PROBE}</script></head>"), 1);
        fs::write(self.file(path), probed).expect("a writable folder");
    }

    /// Sends a header with every response from now on.
    pub fn set_header(&self, name: &str, value: &str) {
        let name: HeaderName = name.parse().expect("a header name");
        let value = value.parse().expect("a header value");
        self.traffic.lock().unwrap().headers.insert(name, value);
    }

    /// How often each path has been asked for, apart from the probe and the browser's icon.
    pub fn requests(&self) -> HashMap<String, usize> {
        let mut counts = HashMap::new();
        for path in &self.traffic.lock().unwrap().requests {
            if !path.ends_with("/probe.js") && path != "/favicon.ico" {
                *counts.entry(path.clone()).or_default() += 1;
            }
        }
        counts
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}/{path}", self.port)
    }

    pub fn file_url(&self, path: &str) -> String {
        format!("file://{}", self.file(path).display())
    }

    /// Where `path` is on disk.
    pub fn file(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.server.abort();
    }
}

async fn record(
    State(traffic): State<Arc<Mutex<Traffic>>>,
    request: Request,
    next: Next,
) -> Response {
    let headers = {
        let mut traffic = traffic.lock().unwrap();
        traffic.requests.push(request.uri().path().to_owned());
        traffic.headers.clone()
    };
    (headers, next.run(request).await).into_response()
}
