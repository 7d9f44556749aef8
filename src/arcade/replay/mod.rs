//! Sharing a match, and watching one.

mod opener;
mod screen;
mod share;
mod tab;
mod viewer;

pub use share::Share;
pub use viewer::Viewer;
