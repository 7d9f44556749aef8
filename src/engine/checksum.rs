//! The checksum of replays and saved games.

use crc::{CRC_32_ISO_HDLC, Crc};

/// The usual CRC-32. Faster crates bring 16 KB of tables that no compressor can shrink.
pub fn checksum(bytes: &[u8]) -> u32 {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}
