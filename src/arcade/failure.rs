//! Why something that needs the server did not happen.

use std::fmt;

use super::formats::ImportError;
use crate::daily::api::Refusal;

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    NoServer,
    /// Worth trying again.
    Later(Refusal),
    Refused(Refusal),
    /// What another device has synced cannot be used here.
    Unreadable(ImportError),
}

impl Failure {
    pub fn has_cause(&self, cause: &str) -> bool {
        matches!(self, Self::Refused(refusal) if refusal.cause == cause)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoServer => out.write_str("The server cannot be reached, or this site has none."),
            Self::Later(refusal) | Self::Refused(refusal) => out.write_str(&refusal.message),
            Self::Unreadable(cause) => write!(out, "The synced data was not used: {cause}."),
        }
    }
}
