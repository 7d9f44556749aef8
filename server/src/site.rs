//! The site's files, as the build compressed them.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use percent_encoding::percent_decode_str;
use tokio::task::spawn_blocking;
use tower_http::services::ServeDir;

pub fn router(folder: &Path) -> Router {
    let files = ServeDir::new(folder)
        .precompressed_br()
        .precompressed_gzip();
    Router::new()
        .fallback_service(files)
        .layer(from_fn_with_state(Arc::from(folder), serve))
}

async fn serve(State(folder): State<Arc<Path>>, mut request: Request, files: Next) -> Response {
    let path = request.uri().path();
    if let Some(address) = with_fragment_restored(path) {
        return Redirect::temporary(&address).into_response();
    }
    if names_a_database(path) {
        return StatusCode::NOT_FOUND.into_response();
    }
    let hashed = has_hashed_name(path);
    if !hashed {
        let file = file_at(&folder, path);
        let current = spawn_blocking(move || has_current_copies(&file?)).await;
        if current.ok().flatten() != Some(true) {
            request.headers_mut().remove(header::ACCEPT_ENCODING);
        }
    }
    let mut response = files.run(request).await;
    // Browsers revalidate the rest, so that after a release two players have the same version.
    let caching = match hashed && response.status().as_u16() < 400 {
        true => "max-age=31536000, immutable",
        false => "no-cache",
    };
    for (name, value) in [
        (header::CACHE_CONTROL, caching),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        (response.headers_mut()).insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Some apps turn a link's `#` into `%23`, which makes its fragment part of the path. The address
/// is relative, so it holds behind a proxy's prefix and cannot name another host.
fn with_fragment_restored(path: &str) -> Option<String> {
    let (page, fragment) = path.split_once("%23")?;
    let name = page.rsplit('/').next()?;
    let up = "../".repeat(fragment.matches('/').count());
    Some(format!("./{up}{name}#{fragment}"))
}

/// The server keeps its own database out of the site, but another server may have left one there,
/// with its `-wal`, `-shm` and `-journal` files.
fn names_a_database(path: &str) -> bool {
    let path = percent_decode_str(path).decode_utf8_lossy();
    path.to_ascii_lowercase().contains("/pong.db")
}

/// Whether the packager named the file by its contents.
fn has_hashed_name(path: &str) -> bool {
    let hash = (path.rsplit_once("/arcade-")).and_then(|(_, name)| name.split_once('.'));
    hash.is_some_and(|(hash, _)| {
        hash.len() == 16 && hash.bytes().all(|digit| digit.is_ascii_hexdigit())
    })
}

fn file_at(folder: &Path, path: &str) -> Option<PathBuf> {
    let index = if path.ends_with('/') {
        "index.html"
    } else {
        ""
    };
    let name = percent_decode_str(path).decode_utf8().ok()? + index;
    let name = Path::new(name.trim_start_matches('/'));
    let inside = (name.components()).all(|part| matches!(part, Component::Normal(_)));
    inside.then(|| folder.join(name))
}

/// A file may be edited after the build, as `index.html` is to name a relay. Its compressed copies
/// are then out of date, which shows in the checksum of the original that a gzip file ends with.
fn has_current_copies(file: &Path) -> Option<bool> {
    let mut copy = file.as_os_str().to_owned();
    copy.push(".gz");
    let copy = std::fs::read(copy).ok()?;
    let checksum = crc32fast::hash(&std::fs::read(file).ok()?);
    Some(copy.last_chunk::<8>()?.starts_with(&checksum.to_le_bytes()))
}
