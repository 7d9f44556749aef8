//! The header and the compression around a replay. Every version of the format keeps this header,
//! so that damage can be told from a newer version.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::ReplayError;
use super::limits::MAX_BYTES;
use crate::engine::Revision;
use crate::engine::checksum::checksum;
use crate::engine::stored::replay::Body;

pub const MAGIC: &[u8; 4] = b"PONG";
/// The magic, the length of the rest, and its checksum.
pub const HEADER_BYTES: usize = 12;
const VERSION: u8 = 2;
const COMPRESSION_LEVEL: u8 = 6;

pub fn seal(revision: Revision, body: &Body) -> Vec<u8> {
    let plain = postcard::to_allocvec(&(revision.number(), body))
        .unwrap_or_else(|_| unreachable!("a Vec has room"));
    let checked = [&[VERSION], &compress_to_vec(&plain, COMPRESSION_LEVEL)[..]].concat();
    let length = (checked.len() as u32).to_le_bytes();
    let sum = checksum(&checked).to_le_bytes();
    [MAGIC, &length, &sum, &checked[..]].concat()
}

pub fn open(bytes: &[u8]) -> Result<(Revision, Body), ReplayError> {
    let (version, packed) = match checked_part(bytes)? {
        [version @ 1..=VERSION, packed @ ..] => (*version, packed),
        [version, ..] if *version > VERSION => return Err(ReplayError::NewerVersion),
        _ => return Err(ReplayError::Altered),
    };
    let plain =
        decompress_to_vec_with_limit(packed, MAX_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => ReplayError::TooLarge,
            _ => ReplayError::Altered,
        })?;
    let (revision, rest) = match version {
        1 => (Revision::FIRST, &plain[..]),
        _ => take_revision(&plain)?,
    };
    match postcard::take_from_bytes(rest) {
        Ok((body, [])) => Ok((revision, body)),
        _ => Err(ReplayError::Altered),
    }
}

/// Comes before the body is read: a later revision may have a game that cannot be read here.
fn take_revision(plain: &[u8]) -> Result<(Revision, &[u8]), ReplayError> {
    let Ok((number @ 1.., rest)) = postcard::take_from_bytes::<u32>(plain) else {
        return Err(ReplayError::Altered);
    };
    let revision = Revision::from_number(number).ok_or(ReplayError::NewerVersion)?;
    Ok((revision, rest))
}

/// The size of the whole replay, according to its header.
pub fn stated_length(bytes: &[u8]) -> Option<usize> {
    let length = u32::from_le_bytes(*bytes.get(MAGIC.len()..)?.first_chunk()?);
    Some(HEADER_BYTES.saturating_add(length as usize))
}

/// What follows the header, if it is all there and matches its checksum.
fn checked_part(bytes: &[u8]) -> Result<&[u8], ReplayError> {
    if bytes
        .iter()
        .zip(MAGIC)
        .any(|(found, expected)| found != expected)
    {
        return Err(ReplayError::Altered);
    }
    let (header, checked) = bytes
        .split_at_checked(HEADER_BYTES)
        .ok_or(ReplayError::CutShort)?;
    let intact = header.ends_with(&checksum(checked).to_le_bytes());
    match stated_length(header) {
        Some(length) if intact && bytes.len() == length => Ok(checked),
        // If the compressed stream reaches its own end, it is the header that is wrong.
        Some(length) if bytes.len() < length && !intact && !inflates(checked) => {
            Err(ReplayError::CutShort)
        }
        _ => Err(ReplayError::Altered),
    }
}

fn inflates(checked: &[u8]) -> bool {
    let packed = checked.get(1..).unwrap_or_default();
    decompress_to_vec_with_limit(packed, MAX_BYTES).is_ok()
}
