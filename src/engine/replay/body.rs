use crate::engine::Setup;
use serde::{Deserialize, Serialize};
/// What the envelope holds. A change here, or to [`Setup`], is a new version of the format.
#[derive(Serialize, Deserialize)]
pub struct Body {
    pub setup: Setup,
    pub seed: u64,
    pub final_hash: u64,
    pub tracks: [Vec<u32>; 3],
}
