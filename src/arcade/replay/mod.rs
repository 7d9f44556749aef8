//! Sharing a match, and watching one.

mod clip;
mod opener;
mod points;
mod screen;
mod share;
mod tab;
mod viewer;

pub use share::{ReplayButtons, Share, why_no_link};
pub use viewer::Viewer;
