//! A replay's bytes as the fragment of a link.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use percent_encoding::percent_decode_str;

use super::limits::MAX_BYTES;
use super::{ReplayError, envelope};

pub const PREFIX: &str = "replay=";
/// How every code begins: the header's magic, in base64.
const CODE_START: &[u8] = b"UE9OR";
/// Room for the largest replay in base64, and for the address and the line breaks around it.
const MAX_TEXT: usize = MAX_BYTES * 3 / 2;

pub fn write(bytes: &[u8]) -> String {
    [PREFIX, &BASE64.encode(bytes)].concat()
}

pub fn read(text: &str) -> Result<Vec<u8>, ReplayError> {
    if text.len() > MAX_TEXT {
        return Err(ReplayError::TooLarge);
    }
    let text = Cow::from(percent_decode_str(text));
    let (before, rest) = text.split_at(start_of_link(&text).ok_or(ReplayError::NotAReplay)?);
    // Saved data is JSON, and holds its unfinished matches as bare codes with no final hash.
    if before.contains(&b'{') && before.ends_with(b"\"") {
        return Err(ReplayError::NotAReplay);
    }
    let after_prefix = match rest.starts_with(CODE_START) {
        true => rest,
        false => &rest[PREFIX.len()..],
    };

    // Mail breaks a link over lines and quotes them, and a sentence may go on after it. So pieces
    // are joined up to the length that the header gives.
    let mut code = Vec::new();
    let is_code = |byte: &u8| matches!(byte, b'-' | b'_') || byte.is_ascii_alphanumeric();
    let mut length = None;
    for piece in after_prefix.split(|byte| !is_code(byte)) {
        code.extend_from_slice(piece);
        length = length.or_else(|| stated_length(&code));
        if length.is_some_and(|length| code.len() >= length) {
            break;
        }
    }
    if code.len() * 3 / 4 > MAX_BYTES {
        return Err(ReplayError::TooLarge);
    }
    BASE64.decode(&code).map_err(|_| match length {
        Some(length) if code.len() >= length => ReplayError::Altered,
        _ => ReplayError::CutShort,
    })
}

/// Where the prefix is. A code that is bare, or whose prefix is broken over lines, shows itself.
fn start_of_link(text: &[u8]) -> Option<usize> {
    let is_prefix = |bytes: &[u8]| bytes.eq_ignore_ascii_case(PREFIX.as_bytes());
    let prefix = text.windows(PREFIX.len()).rposition(is_prefix);
    prefix.or_else(|| {
        text.windows(CODE_START.len())
            .position(|bytes| bytes == CODE_START)
    })
}

/// How many characters the code should have, once enough of it is there to tell.
fn stated_length(code: &[u8]) -> Option<usize> {
    let header = BASE64
        .decode(code.get(..envelope::HEADER_BYTES * 4 / 3)?)
        .ok()?;
    base64::encoded_len(envelope::stated_length(&header)?, false)
}
