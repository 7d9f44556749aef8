//! A profile as JSON, in storage and in an export. `docs/arcade.md` has the formats.
//!
//! These types are frozen: what a release has written must open in every later one. A change to
//! what they hold, a new game included, is a new version beside them.

mod damage;
mod export;
mod parts;
pub mod version_1;
pub mod version_3;

pub use damage::Damage;
pub use export::{ImportError, MAX_EXPORT_BYTES, read_export, write_export};
pub use parts::version_of;
