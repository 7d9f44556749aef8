//! One round of sync: read what is shared, add this device's part, and write it back.

use gloo::net::http::Method;
use serde_json::json;

use crate::arcade::failure::Failure;
use crate::arcade::server;
use crate::arcade::shared_data::SharedData;
use crate::daily::api::Synced;
use crate::online::Token;

/// How often a round starts again because another device wrote first.
const RESTARTS: u32 = 5;

pub async fn create(key: Token, own: &SharedData) -> Result<(), Failure> {
    write(key, 0, own.text()).await
}

pub async fn exchange(key: Token, own: &SharedData) -> Result<SharedData, Failure> {
    for _ in 0..RESTARTS {
        match try_exchange(key, own).await {
            Err(failure) if failure.has_cause("conflict") => {}
            outcome => return outcome,
        }
    }
    try_exchange(key, own).await
}

pub async fn erase(key: Token) -> Result<(), Failure> {
    server::ask(Method::DELETE, "sync", Some(key), None).await
}

async fn try_exchange(key: Token, own: &SharedData) -> Result<SharedData, Failure> {
    let Synced { version, data } = server::ask(Method::GET, "sync", Some(key), None).await?;
    let mut shared = SharedData::read(&data).map_err(Failure::Unreadable)?;
    shared.merge(own);
    let merged = shared.text();
    if merged != data {
        write(key, version, merged).await?;
    }
    Ok(shared)
}

async fn write(key: Token, version: u32, data: String) -> Result<(), Failure> {
    server::ask(
        Method::PUT,
        "sync",
        Some(key),
        Some(json!(Synced { version, data })),
    )
    .await
}
