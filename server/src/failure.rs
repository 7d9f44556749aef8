//! Why a request to the API fails, and what the client is told.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use yew_pong::daily::RunError;
use yew_pong::daily::api::Refusal;
use yew_pong::engine::ReplayError;

#[derive(Debug)]
pub enum Failure {
    BadRequest(&'static str),
    BadKey,
    NotFound,
    NoRun,
    NoPlayer,
    NoSync,
    Copy,
    Removed,
    Conflict,
    TooLarge,
    FutureDay,
    Unproved(RunError),
    Rate,
    Busy,
    Timeout,
    NoDatabase,
    Full,
    Database(sqlx::Error),
    /// Its cause has been logged already.
    Unavailable,
}

impl Failure {
    /// Clients try again after 429 and 5xx, and after nothing else.
    fn status(&self) -> StatusCode {
        match self {
            Self::BadRequest(_) => StatusCode::BAD_REQUEST,
            Self::BadKey => StatusCode::UNAUTHORIZED,
            Self::NotFound | Self::NoRun | Self::NoPlayer | Self::NoSync => StatusCode::NOT_FOUND,
            Self::Copy | Self::Removed | Self::Conflict => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::FutureDay | Self::Unproved(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Rate => StatusCode::TOO_MANY_REQUESTS,
            Self::Full => StatusCode::INSUFFICIENT_STORAGE,
            Self::Busy
            | Self::Timeout
            | Self::NoDatabase
            | Self::Database(_)
            | Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    fn cause_and_message(&self) -> (&'static str, &'static str) {
        match self {
            Self::BadRequest(message) => ("bad_request", message),
            Self::BadKey => ("bad_key", "This needs a key of 32 hexadecimal digits."),
            Self::NotFound => ("not_found", "The server does not know this request."),
            Self::NoRun => ("no_run", "This run is not on the leaderboard."),
            Self::NoPlayer => ("no_player", "You have not posted a score."),
            Self::NoSync => ("no_sync", "This sync has been erased, or never began."),
            Self::Copy => ("copy", "Another player has already posted this run."),
            Self::Removed => ("removed", "This run was removed from the leaderboard."),
            Self::Conflict => ("conflict", "Another device has synced in the meantime."),
            Self::TooLarge => ("too_large", "This is larger than the server allows."),
            Self::FutureDay => ("future_day", "That day has not begun. Check your clock."),
            Self::Unproved(error) => (cause_of(*error), error.message()),
            Self::Rate => ("rate", "Your network has sent too much. Try again later."),
            Self::Busy => ("busy", "The server is busy. Try again later."),
            Self::Timeout => ("timeout", "This took too long to send. Try again later."),
            Self::NoDatabase => ("no_database", "This server has no leaderboard or sync."),
            Self::Full => ("full", "The server has no room to store this."),
            Self::Database(_) | Self::Unavailable => {
                ("unavailable", "The server has a fault. Try again later.")
            }
        }
    }
}

fn cause_of(error: RunError) -> &'static str {
    use {ReplayError as Replay, RunError as Run};
    match error {
        Run::WrongRules => "wrong_rules",
        Run::WrongSeed => "wrong_seed",
        Run::Unfinished => "unfinished",
        Run::WrongRevision | Run::Unreadable(Replay::NewerVersion) => "wrong_revision",
        Run::TooLong | Run::Unreadable(Replay::TooLong | Replay::TooLarge) => "too_long",
        Run::Altered | Run::Unreadable(Replay::Altered) => "altered",
        _ => "unreadable",
    }
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        if let Self::Database(error) = &self {
            tracing::error!(%error, "cannot read the database");
        }
        let (cause, message) = self.cause_and_message();
        let refusal = Refusal {
            cause: cause.into(),
            message: message.into(),
        };
        (self.status(), Json(refusal)).into_response()
    }
}
