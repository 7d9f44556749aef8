//! Online play: rollback between two players through a relay.
//!
//! A [`Session`] is the whole protocol, and touches no browser: it receives [`SocketEvent`]s of
//! a connection and gives [`SocketCommand`]s for it, which a [`Socket`] carries out.

mod adapter;
mod agreement;
mod ending;
mod filter;
mod hello;
mod link;
mod rollback;
mod session;
mod smoothing;
mod socket;
mod status;
mod token;
mod wire;

pub use ending::Ending;
pub use link::{SocketCommand, SocketEvent};
pub use session::Session;
pub use socket::Socket;
pub use status::{Interruption, Pause, SessionEvent, Stage, Summary};
pub use token::Token;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
