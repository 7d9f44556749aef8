//! Asking `pong-server`, which may not be there.

use gloo::net::http::{Method, RequestBuilder};
use gloo::utils::document;
use serde::de::DeserializeOwned;
use serde_json::Value;
use web_sys::{AbortSignal, Url};

use super::address;
use super::failure::Failure;
use crate::daily::api::Refusal;
use crate::online::Token;

const PATIENCE_MS: u32 = 60_000;

/// The address of `path`: at the server that the page names, or else beside the page.
pub fn url(path: &str) -> Option<String> {
    let meta = document().query_selector("meta[name=pong-relay]").ok()?;
    let named = meta.and_then(|meta| meta.get_attribute("content"));
    let server = named.as_deref().map(str::trim);
    let server = server.filter(|server| !server.is_empty()).unwrap_or(".");
    let path = format!("{}/{path}", server.trim_end_matches('/'));
    let url = Url::new_with_base(&path, &address::link("")).ok()?.href();
    let rest = url.strip_prefix("http").or(url.strip_prefix("ws"))?;
    Some(format!("http{rest}"))
}

/// An answer with no content is `()`.
pub async fn ask<T: DeserializeOwned>(
    method: Method,
    path: &str,
    key: Option<Token>,
    body: Option<Value>,
) -> Result<T, Failure> {
    let (status, answer) = exchange(method, path, key, body)
        .await
        .ok_or(Failure::NoServer)?;
    if status < 300 {
        return T::deserialize(&answer).map_err(|_| Failure::NoServer);
    }
    // A static host, a proxy or a wifi portal answers too, but not like this.
    let refusal = serde::Deserialize::deserialize(&answer);
    Err(
        refusal.map_or(Failure::NoServer, |refusal: Refusal| match status {
            408 | 429 | 500.. => Failure::Later(refusal),
            _ => Failure::Refused(refusal),
        }),
    )
}

async fn exchange(
    method: Method,
    path: &str,
    key: Option<Token>,
    body: Option<Value>,
) -> Option<(u16, Value)> {
    let mut request = RequestBuilder::new(&url(&format!("api/{path}"))?)
        .method(method)
        .abort_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
    if let Some(key) = key {
        request = request.header("Authorization", &format!("Bearer {key}"));
    }
    let request = match body {
        Some(body) => request
            .header("Content-Type", "application/json")
            .body(body.to_string()),
        None => request.build(),
    };
    let response = request.ok()?.send().await.ok()?;
    let answer = match response.status() {
        204 => Value::Null,
        _ => response.text().await.ok()?.parse().ok()?,
    };
    Some((response.status(), answer))
}
