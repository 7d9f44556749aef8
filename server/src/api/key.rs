//! The key in `Authorization: Bearer KEY`. Only its hash gets past this file.

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderValue, header};

use crate::failure::Failure;
use crate::secret::{KeyHash, Secret};

fn read(authorization: &HeaderValue) -> Option<KeyHash> {
    let (scheme, key) = authorization.to_str().ok()?.split_once(' ')?;
    let key = Secret::parse(key).filter(|_| scheme.eq_ignore_ascii_case("bearer"))?;
    Some(KeyHash::of(key))
}

impl<S: Sync> FromRequestParts<S> for KeyHash {
    type Rejection = Failure;

    async fn from_request_parts(head: &mut Parts, _: &S) -> Result<Self, Failure> {
        let authorization = head.headers.get(header::AUTHORIZATION);
        authorization.and_then(read).ok_or(Failure::BadKey)
    }
}

impl<S: Sync> OptionalFromRequestParts<S> for KeyHash {
    type Rejection = Failure;

    async fn from_request_parts(head: &mut Parts, _: &S) -> Result<Option<Self>, Failure> {
        let authorization = head.headers.get(header::AUTHORIZATION);
        (authorization.map(|value| read(value).ok_or(Failure::BadKey))).transpose()
    }
}
