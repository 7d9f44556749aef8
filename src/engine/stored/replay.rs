//! A replay's body. Version 1 is this alone, and is always revision 1. Version 2 puts the
//! revision's number before it.

use serde::{Deserialize, Serialize};

use super::setup::Setup;

#[derive(Serialize, Deserialize)]
pub struct Body {
    pub setup: Setup,
    pub seed: u64,
    pub final_hash: u64,
    pub tracks: [Vec<u32>; 3],
}
