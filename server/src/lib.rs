//! Serves the yew-pong site, its leaderboard and sync, and relays WebSocket messages between the
//! two players of a room.
//!
//! The relay knows nothing of the game. `docs/online.md` gives its protocol and limits.
//! `docs/server.md` describes the rest.

#![warn(missing_docs)]

mod api;
mod claim;
mod clock;
mod close_reason;
mod database;
mod failure;
mod limits;
mod names;
mod player;
mod proof;
mod rate;
mod relay;
mod room;
mod rooms;
mod routes;
mod secret;
mod server;
mod site;

pub use api::ApiLimits;
pub use close_reason::CloseReason;
pub use database::{BoardId, Database, Location};
pub use limits::Limits;
pub use server::Server;
