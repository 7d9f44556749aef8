//! Accepting connections, and stopping.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

use crate::database::Database;
use crate::limits::Limits;
use crate::relay::Relay;
use crate::routes::router;

/// The longest that a connection may spend on the site, so that a stalled download frees its slot.
const HTTP_LIFETIME: Duration = Duration::from_secs(5 * 60);
/// How long a shutdown waits for downloads and close frames.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);

/// A relay, and optionally a site and a database, on one address.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    relay: Arc<Relay>,
    site: Option<PathBuf>,
    database: Option<Database>,
}

impl Server {
    /// Listens on `address`, such as `127.0.0.1:8080`. Port 0 picks a free port.
    ///
    /// # Errors
    ///
    /// If the address cannot be listened on, or `site` is not a folder that can be read.
    pub async fn bind(address: &str, site: Option<PathBuf>, limits: Limits) -> io::Result<Self> {
        if let Some(site) = &site {
            site.read_dir()
                .map_err(explain(format!("cannot serve {}", site.display())))?;
        }
        let listener = TcpListener::bind(address)
            .await
            .map_err(explain(format!("cannot listen on {address}")))?;
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            relay: Arc::new(Relay::new(limits)),
            site,
            database: None,
        })
    }

    /// Serves the leaderboard and sync from `database`. With none, their requests are refused.
    #[must_use]
    pub fn with_database(self, database: Option<Database>) -> Self {
        Self { database, ..self }
    }

    /// The address being listened on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `shutdown` completes, then tells every player and returns.
    ///
    /// Players are served on the runtime `matches`, and the rest on this one. If they differ, a
    /// crowd of visitors holds up no match.
    pub async fn run(mut self, matches: Handle, shutdown: impl Future<Output = ()>) {
        let relay = Arc::clone(&self.relay);
        let _expiring = (self.database.clone())
            .map(|database| AbortOnDropHandle::new(tokio::spawn(database.expire_syncs())));
        tokio::select! {
            () = self.accept(matches) => {}
            () = shutdown => {}
        }
        drop(self);
        relay.stopping.cancel();
        relay.tasks.close();
        if timeout(SHUTDOWN_GRACE, relay.tasks.wait()).await.is_err() {
            tracing::warn!(count = relay.tasks.len(), "cut off unfinished connections");
        }
    }

    /// Stands in for `axum::serve`, which neither counts connections nor times out their headers.
    async fn accept(&mut self, matches: Handle) {
        let (site, database) = (self.site.as_deref(), self.database.clone());
        let router = router(Arc::clone(&self.relay), site, database);
        let slots = Arc::new(Semaphore::new(self.relay.limits.connections));
        while let Ok(slot) = Arc::clone(&slots).acquire_owned().await {
            let (stream, _) = Listener::accept(&mut self.listener).await;
            let (router, relay) = (router.clone(), Arc::clone(&self.relay));
            let serving = assign(stream, router, relay, matches.clone());
            self.relay.tasks.spawn(async move {
                // A client that errs or dawdles has only lost its own connection.
                let _ = timeout(HTTP_LIFETIME, serving).await;
                drop(slot);
            });
        }
    }
}

/// Serves a connection on the runtime that its first request calls for. Either can answer any request.
async fn assign(
    stream: TcpStream,
    router: Router,
    relay: Arc<Relay>,
    matches: Handle,
) -> Result<(), axum::BoxError> {
    const PLAYER: &[u8] = b"GET /rooms/";
    let mut start = [0; PLAYER.len()];
    let peeked = timeout(relay.limits.greeting, stream.peek(&mut start));
    let Some(peeked) = relay.stopping.run_until_cancelled(peeked).await else {
        return Ok(());
    };
    if start[..peeked??] != *PLAYER {
        return serve(stream, router, relay).await;
    }
    // A socket is woken by the runtime that it was made in, so it is made anew.
    let stream = stream.into_std()?;
    let serving = async { serve(TcpStream::from_std(stream)?, router, relay).await };
    AbortOnDropHandle::new(matches.spawn(serving)).await?
}

async fn serve(stream: TcpStream, router: Router, relay: Arc<Relay>) -> Result<(), axum::BoxError> {
    // Nagle's algorithm would hold one tick's input back until the last was acknowledged.
    stream.set_nodelay(true)?;
    let (peer, router) = (stream.peer_addr()?, TowerToHyperService::new(router));
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(relay.limits.greeting)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    if let Some(result) = relay.stopping.run_until_cancelled(&mut connection).await {
        return Ok(result?);
    }
    connection.as_mut().graceful_shutdown();
    Ok(connection.await?)
}

fn explain(attempt: String) -> impl FnOnce(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{attempt}: {error}"))
}
