//! Pong for the web.

#![warn(missing_docs)]

pub mod engine;
