//! Keeping a profile in storage that several tabs share.

mod backend;
mod documents;
mod repository;

pub use backend::{LocalStorage, Storage, StorageFull};
pub use repository::{Changes, Contents, Repository};
