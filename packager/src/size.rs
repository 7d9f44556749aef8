//! Download sizes.

use std::io::Write;

use anyhow::Result;

/// The size at Brotli's best quality, as a host serves a precompressed file.
pub fn after_brotli(bytes: &[u8]) -> Result<usize> {
    let mut encoder = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 22);
    encoder.write_all(bytes)?;
    Ok(encoder.into_inner().len())
}
