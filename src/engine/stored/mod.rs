//! The frozen types of the stored formats. People hold data in these shapes, so no field or
//! variant may be renamed, moved or removed. They do not follow the engine's own types.

pub mod game;
#[cfg(feature = "replay")]
pub mod replay;
pub mod setup;
