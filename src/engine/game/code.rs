//! A saved game as a short string. `docs/replays.md` has the format.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;

use super::Game;
use crate::engine::Revision;
use crate::engine::checksum::checksum;

/// The first bytes of versions 2 and 3: their places in the stored header.
const VERSION_2: u8 = 5;
const VERSION_3: u8 = 6;

impl Game {
    /// The game as a checksummed string of about 250 characters, which every later version reads.
    /// Unlike JSON it keeps 64-bit numbers whole in any language.
    pub fn to_code(&self) -> String {
        let mut bytes =
            postcard::to_allocvec(self).unwrap_or_else(|_| unreachable!("a Vec has room"));
        bytes.extend(checksum(&bytes).to_le_bytes());
        BASE64.encode(bytes)
    }

    /// Reads what [`to_code`](Self::to_code) wrote. The game [is valid](Self::is_valid).
    ///
    /// # Errors
    /// Says whether the code is damaged, or intact and from a newer version.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let bytes = BASE64.decode(code.trim()).map_err(|_| CodeError::Damaged)?;
        let body = match bytes.split_last_chunk() {
            Some((body, sum)) if checksum(body) == u32::from_le_bytes(*sum) => body,
            _ => return Err(CodeError::Damaged),
        };
        if is_newer(body) {
            return Err(CodeError::NewerVersion);
        }
        match postcard::take_from_bytes::<Self>(body) {
            Ok((game, [])) if game.is_valid() => Ok(game),
            _ => Err(CodeError::Damaged),
        }
    }
}

/// Looks no further than the revision: a later one may have a game that cannot be read here.
fn is_newer(body: &[u8]) -> bool {
    match body {
        [VERSION_2 | VERSION_3, rest @ ..] => postcard::from_bytes::<u32>(rest)
            .is_ok_and(|revision| revision > Revision::LATEST.number()),
        [first, ..] => *first > VERSION_3,
        [] => false,
    }
}

/// Why a saved game's code was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeError {
    /// It is not as it was written, or is not a game that can be played.
    Damaged,
    /// It is in a later version of the format, or under a later revision of the rules.
    NewerVersion,
}

impl CodeError {
    /// The cause, in English, for a player.
    pub const fn message(self) -> &'static str {
        match self {
            Self::Damaged => "This saved match is damaged.",
            Self::NewerVersion => "This saved match comes from a newer version of the game.",
        }
    }
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for CodeError {}
