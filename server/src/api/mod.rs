//! The leaderboard and sync over HTTP. `docs/server.md` lists the requests.

mod address;
mod admission;
mod clients;
mod key;
mod leaderboard;
mod limits;
mod sync;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderValue, Method, header};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::Response;
use axum::routing::{delete, get, post};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tower_http::cors::{Any, CorsLayer};

use crate::database::Database;
use crate::failure::Failure;
use clients::Clients;
pub use limits::ApiLimits;

/// Enough to keep a thread at work, and few enough that the site's files get their turn on it.
const COMPUTATIONS: usize = 8;

struct Api {
    database: Database,
    limits: ApiLimits,
    clients: Clients,
    computations: Semaphore,
}

impl Api {
    /// Runs what may take milliseconds away from the threads that serve connections.
    async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let _turn = self.computations.acquire().await;
        (spawn_blocking(work).await).unwrap_or(Err(Failure::Unavailable))
    }
}

/// What lies under `/api`.
pub fn router(database: Option<Database>, limits: ApiLimits) -> Router {
    let router = match database {
        Some(database) => routes(Arc::new(Api {
            database,
            limits,
            clients: Clients::new(limits),
            computations: Semaphore::new(COMPUTATIONS),
        })),
        None => Router::new().fallback(admission::refuse_all),
    };
    // A key is sent only by a page that knows it, so any origin may ask.
    let any_origin = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(Duration::from_secs(24 * 60 * 60));
    router.layer(any_origin).layer(map_response(forbid_caching))
}

fn routes(api: Arc<Api>) -> Router {
    let sync = get(sync::read).put(sync::write).delete(sync::erase);
    Router::new()
        .route("/runs", post(leaderboard::post))
        .route("/runs/{id}", get(leaderboard::replay))
        .route("/boards/{day}", get(leaderboard::board))
        .route("/player", delete(leaderboard::delete_player))
        .route("/player/name", post(leaderboard::redraw_name))
        .route(sync::PATH, sync)
        .fallback(async || Failure::NotFound)
        .method_not_allowed_fallback(async || Failure::NotFound)
        // Admission has limits of its own.
        .layer(DefaultBodyLimit::disable())
        .layer(from_fn_with_state(Arc::clone(&api), admission::admit))
        .with_state(api)
}

async fn forbid_caching(mut response: Response) -> Response {
    for (name, value) in [
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        (response.headers_mut()).insert(name, HeaderValue::from_static(value));
    }
    response
}
