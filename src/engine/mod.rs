//! The games: pure, deterministic and free of any browser crate.
