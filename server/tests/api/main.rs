//! The leaderboard and sync as their clients see them, over real sockets on loopback.

mod boards;
mod command;
mod format;
mod fuzz;
mod limits;
mod posts;
mod requests;
mod support;
mod sync;
