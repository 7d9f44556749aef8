//! Sync's requests. Devices do the merging; the server keeps one document for each key.

use std::sync::Arc;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use yew_pong::daily::api::Synced;

use super::Api;
use super::clients::{Client, Reservation};
use crate::database::Replacement;
use crate::failure::Failure;
use crate::secret::KeyHash;

pub const PATH: &str = "/sync";

const BAD_SYNC: Failure = Failure::BadRequest("A sync is JSON with a version and data.");

/// Counts against the limits on memory until the client has read it.
struct Download {
    document: String,
    _reservation: Reservation,
}

impl AsRef<[u8]> for Download {
    fn as_ref(&self) -> &[u8] {
        self.document.as_bytes()
    }
}

pub async fn read(
    State(api): State<Arc<Api>>,
    Extension(client): Extension<Arc<Client>>,
    key: KeyHash,
) -> Result<impl IntoResponse, Failure> {
    let document = api.database.read_sync(key).await?;
    client.count_body(document.len());
    let body = Bytes::from_owner(Download {
        _reservation: client.reserve(document.len())?,
        document,
    });
    Ok(([(header::CONTENT_TYPE, "application/json")], body))
}

pub async fn write(
    State(api): State<Arc<Api>>,
    Extension(client): Extension<Arc<Client>>,
    key: KeyHash,
    body: Bytes,
) -> Result<StatusCode, Failure> {
    client.check_storage()?;
    let new = api.compute(move || replacement(key, &body)).await?;
    client.count_storage(api.database.write_sync(new, api.limits.sync_bytes).await?);
    Ok(StatusCode::NO_CONTENT)
}

pub async fn erase(State(api): State<Arc<Api>>, key: KeyHash) -> Result<StatusCode, Failure> {
    api.database.erase_sync(key).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The document is stored as the JSON that a read answers with. That also escapes the character
/// NUL, which PostgreSQL cannot store.
fn replacement(key: KeyHash, body: &[u8]) -> Result<Replacement, Failure> {
    let mut synced: Synced = serde_json::from_slice(body).map_err(|_| BAD_SYNC)?;
    synced.version = synced.version.checked_add(1).ok_or(BAD_SYNC)?;
    Ok(Replacement {
        key,
        version: synced.version,
        document: serde_json::to_string(&synced).map_err(|_| BAD_SYNC)?,
    })
}
