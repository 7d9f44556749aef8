//! Online play: rollback between two players through a relay.
//!
//! A [`Session`] is the whole protocol, and touches no browser: it hears [`Report`]s of a
//! connection and gives [`Order`]s for it, which a [`Socket`] carries out.

mod accord;
mod adapter;
mod ending;
mod gate;
mod link;
mod picture;
mod rollback;
mod session;
mod socket;
mod standing;
mod token;
mod wire;

pub use ending::Ending;
pub use link::{Order, Report};
pub use session::Session;
pub use socket::Socket;
pub use standing::{Hitch, News, Pause, Stage, Summary};
pub use token::Token;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
