//! What each path answers.

use std::path::Path;
use std::sync::Arc;

use axum::Router;
use axum::extract::{self, State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;

use crate::database::Database;
use crate::relay::Relay;
use crate::secret::Secret;
use crate::{api, site};

pub fn router(relay: Arc<Relay>, site: Option<&Path>, database: Option<Database>) -> Router {
    let router = Router::new()
        .route("/health", get(async || "ok\n"))
        .route("/rooms/{*address}", get(upgrade))
        .nest_service("/api", api::router(database, relay.limits.api))
        .with_state(relay);
    match site {
        Some(folder) => router.fallback_service(site::router(folder)),
        None => router,
    }
}

/// Refusals come after the upgrade: a page can read a close code, but not an HTTP status.
async fn upgrade(
    State(relay): State<Arc<Relay>>,
    extract::Path(address): extract::Path<String>,
    request: WebSocketUpgrade,
) -> Response {
    // Anything may follow the id: the game numbers its attempts there.
    let room = address.split('/').next().and_then(Secret::parse);
    let bytes = relay.limits.message_bytes;
    let running = relay.tasks.token();
    request
        .max_message_size(bytes)
        .max_frame_size(bytes)
        .read_buffer_size(bytes)
        .write_buffer_size(0)
        .on_upgrade(async move |socket| {
            relay.serve_player(socket, room).await;
            drop(running);
        })
}
