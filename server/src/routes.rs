//! What each path answers.

use std::path::Path;
use std::sync::Arc;

use axum::Router;
use axum::extract::{self, State, WebSocketUpgrade};
use axum::http::{HeaderValue, header};
use axum::response::Response;
use axum::routing::{get, get_service};
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::relay::Relay;
use crate::secret::Secret;

pub fn router(relay: Arc<Relay>, site: Option<&Path>) -> Router {
    let router = Router::new()
        .route("/health", get(async || "ok\n"))
        .route("/rooms/{*address}", get(upgrade))
        .with_state(relay);
    let Some(site) = site else {
        return router;
    };
    let always =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    // Browsers revalidate each file, so that after a release two players have the same version.
    let files = get_service(ServeDir::new(site)).layer((
        always(header::CACHE_CONTROL, "no-cache"),
        always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        CompressionLayer::new(),
    ));
    router.fallback_service(files)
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
