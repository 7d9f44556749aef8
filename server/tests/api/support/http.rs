//! A client of the API.

use std::net::SocketAddr;

use axum::body::Bytes;
use axum::http::{HeaderMap, Request};
use http_body_util::{BodyExt, Full};
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;
use yew_pong::daily::api::Refusal;

pub struct Connection(SendRequest<Full<Bytes>>);

impl Connection {
    pub async fn open(server: SocketAddr) -> Self {
        let stream = TcpStream::connect(server).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let (sender, connection) = handshake(TokioIo::new(stream)).await.unwrap();
        tokio::spawn(connection);
        Self(sender)
    }

    /// `line` is a method and a path, such as `GET /api/sync`.
    pub async fn send(
        &mut self,
        line: &str,
        headers: &[(&str, &str)],
        body: impl Into<Bytes>,
    ) -> Answer {
        let (method, path) = line.split_once(' ').unwrap();
        let mut request = Request::builder().method(method).uri(path);
        for (name, value) in [("host", "pong")].iter().chain(headers) {
            request = request.header(*name, value.as_bytes());
        }
        let request = request.body(Full::new(body.into())).unwrap();
        self.0.ready().await.unwrap();
        let (head, body) = self.0.send_request(request).await.unwrap().into_parts();
        Answer {
            status: head.status.as_u16(),
            headers: head.headers,
            body: body.collect().await.unwrap().to_bytes(),
        }
    }
}

pub fn bearer(key: u128) -> String {
    format!("Bearer {key:032x}")
}

#[derive(Debug)]
#[must_use]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Bytes,
}

impl Answer {
    #[track_caller]
    pub fn json<T: DeserializeOwned>(&self) -> T {
        assert_eq!(self.status, 200, "{self:?}");
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub fn expect_done(&self) {
        assert_eq!(self.status, 204, "{self:?}");
    }

    /// Checks what every refusal has, and returns its cause.
    #[track_caller]
    pub fn cause(&self) -> String {
        let refusal: Refusal = serde_json::from_slice(&self.body).expect("a refusal");
        assert!(refusal.message.ends_with('.'), "{self:?}");
        assert_eq!(self.headers["content-type"], "application/json");
        assert_eq!(self.headers["cache-control"], "no-store");
        assert_eq!(self.headers["access-control-allow-origin"], "*");
        refusal.cause
    }

    #[track_caller]
    pub fn expect_refusal(&self, status: u16, cause: &str) {
        assert_eq!(self.status, status, "{self:?}");
        assert_eq!(self.cause(), cause);
    }
}
