//! The limits that every request passes before it is looked at.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{ConnectInfo, Request, State};
use axum::middleware::Next;
use axum::response::Response;
use http_body_util::BodyExt;
use tokio::time::timeout;

use super::address::client_address;
use super::clients::{Client, Reservation};
use super::{Api, sync};
use crate::failure::Failure;

const DISCARD_TIME: Duration = Duration::from_secs(5);
const DISCARD_BYTES: usize = 10_000_000;

pub async fn admit(
    State(api): State<Arc<Api>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let (mut head, mut body) = request.into_parts();
    let limits = api.limits;
    let client = (api.clients).get(client_address(peer.ip(), &head.headers, limits.proxies));
    let limit = match head.uri.path() {
        sync::PATH => limits.sync_body,
        _ => limits.post_body,
    };
    let reading = timeout(limits.body_time, read(&client, &mut body, limit));
    let read = reading.await.unwrap_or(Err(Failure::Timeout));
    let (bytes, reservation) = read.inspect_err(|_| discard(body))?;

    head.extensions.insert(client);
    // In a task of its own, the request is counted to its end even if the client hangs up.
    let answering = tokio::spawn(async move {
        let _reservation = reservation;
        next.run(Request::from_parts(head, bytes.into())).await
    });
    answering.await.map_err(|_| Failure::Unavailable)
}

pub async fn refuse_all(body: Body) -> Failure {
    discard(body);
    Failure::NoDatabase
}

async fn read(
    client: &Client,
    body: &mut Body,
    limit: usize,
) -> Result<(Vec<u8>, Reservation), Failure> {
    client.count_request()?;
    if body.size_hint().lower() > limit as u64 {
        return Err(Failure::TooLarge);
    }
    // Memory is reserved as the bytes arrive, so that a promise of bytes holds none.
    let (mut bytes, mut reservation) = (Vec::new(), client.reserve(0)?);
    while let Some(frame) = body.frame().await {
        let frame = frame.map_err(|_| Failure::BadRequest("The request was cut short."))?;
        let more = frame.into_data().unwrap_or_default();
        if bytes.len() + more.len() > limit {
            return Err(Failure::TooLarge);
        }
        reservation.add(client.reserve(more.len())?);
        bytes.extend_from_slice(&more);
    }
    client.count_body(bytes.len());
    Ok((bytes, reservation))
}

/// Reads on while the refusal is sent. Closing with bytes unread resets the connection, and a
/// client that is still sending would see that in place of the cause.
fn discard(mut body: Body) {
    tokio::spawn(timeout(DISCARD_TIME, async move {
        let mut bytes = 0;
        while bytes < DISCARD_BYTES
            && let Some(Ok(frame)) = body.frame().await
        {
            bytes += frame.data_ref().map_or(0, |data| data.len());
        }
    }));
}
