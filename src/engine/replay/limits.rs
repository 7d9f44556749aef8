//! The bounds on a replay.

use crate::engine::TICKS_PER_SECOND;

pub const MAX_TICKS: u32 = 4 * 60 * 60 * TICKS_PER_SECOND;
pub const MAX_BYTES: usize = 1_000_000;
