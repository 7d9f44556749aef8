//! Why a replay was refused.

use std::fmt;

/// Why a replay cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// It is something else.
    NotAReplay,
    /// Its end is missing.
    CutShort,
    /// It is not as it was written.
    Altered,
    /// It is in a later version of the format, or under a later revision of the rules.
    NewerVersion,
    /// It is over [`Replay::MAX_TICKS`](super::Replay::MAX_TICKS).
    TooLong,
    /// It is over [`Replay::MAX_BYTES`](super::Replay::MAX_BYTES).
    TooLarge,
    /// Its inputs do not lead to the state that it recorded.
    Diverged,
}

impl ReplayError {
    /// The cause, in English, for a player.
    pub const fn message(self) -> &'static str {
        match self {
            Self::NotAReplay => "This is not a Pong replay.",
            Self::CutShort => "This replay is cut short. Ask for the whole link, or for the file.",
            Self::Altered => "This replay has been altered or damaged since it was made.",
            Self::NewerVersion => "This replay comes from a newer version of the game.",
            Self::TooLong => "This replay is longer than the limit of four hours of play.",
            Self::TooLarge => "This replay is larger than the limit of 1 MB.",
            Self::Diverged => {
                "This replay does not end as it was recorded: it was made under other rules."
            }
        }
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for ReplayError {}
