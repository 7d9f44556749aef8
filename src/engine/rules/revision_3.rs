//! Revision 3 of the rules changes no number. It tells builds from before Wall that a match of it
//! is newer than they are, and not damaged.

pub use super::revision_2::RULES;
