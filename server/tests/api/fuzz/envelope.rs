//! Opens and seals a replay as `docs/replays.md` describes, so that a change inside it gets past
//! the checksum and the compression.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use yew_pong::engine::Replay;

pub const HEADER_BYTES: usize = 12;
const VERSION: u8 = 2;

pub fn contents(replay: &Replay) -> Vec<u8> {
    let (bytes, mut contents) = (replay.to_bytes(), Vec::new());
    let mut packed = DeflateDecoder::new(&bytes[HEADER_BYTES + 1..]);
    packed.read_to_end(&mut contents).unwrap();
    contents
}

pub fn seal(contents: &[u8]) -> String {
    let mut packed = DeflateEncoder::new(vec![VERSION], Compression::fast());
    packed.write_all(contents).unwrap();
    link(&with_header(&packed.finish().unwrap()))
}

pub fn with_header(checked: &[u8]) -> Vec<u8> {
    let [length, sum] = [checked.len() as u32, crc32fast::hash(checked)].map(u32::to_le_bytes);
    [b"PONG", &length, &sum, checked].concat()
}

pub fn link(bytes: &[u8]) -> String {
    [Replay::FRAGMENT_PREFIX, &URL_SAFE_NO_PAD.encode(bytes)].concat()
}

/// A number as the contents hold it.
pub fn varint(number: u64) -> Vec<u8> {
    match number {
        ..0x80 => vec![number as u8],
        _ => [vec![number as u8 | 0x80], varint(number >> 7)].concat(),
    }
}
