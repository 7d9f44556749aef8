//! The games: pure, deterministic and free of any browser crate.
//!
//! A match is its [`Setup`], its seed and one [`Input`] a tick. Under one [`Revision`] of the
//! rules, the same three give the same match on every platform.
//!
//! ```
//! use yew_pong::engine::{Game, Input, Score, Setup};
//!
//! let mut game = Game::new(Setup::default(), 0);
//! game.serve();
//! for _ in 0..104 {
//!     game.tick(Input::default());
//! }
//! assert_eq!(game.score(), Score::new(1, 0));
//! ```

#![deny(clippy::disallowed_methods)]

mod arena;
mod bodies;
#[cfg(feature = "replay")]
mod checksum;
mod court;
mod cpu;
mod event;
mod game;
mod grid;
mod input;
mod math;
mod position;
#[cfg(feature = "replay")]
mod replay;
mod revision;
mod rules;
mod scenario;
mod setup;
mod state;
mod stepper;
#[cfg(feature = "serde")]
mod stored;

pub use event::{Event, Events, MAX_CONTACTS};
#[cfg(feature = "replay")]
pub use game::CodeError;
pub use game::Game;
pub use glam::DVec2;
pub use input::{Axis, Input};
#[cfg(feature = "figure")]
pub(crate) use math::heading as rotation;
pub(crate) use position::Progress;
pub use position::{LoadError, Position};
#[cfg(feature = "replay")]
pub use replay::{Playback, Recorder, Replay, ReplayError, Verifier};
pub use revision::{Revision, is_wall};
pub use rules::Physics;
pub use scenario::Scenario;
pub use setup::{Level, Player, Setup, Side, Variant, WinScore};
pub(crate) use state::Stride;
pub use state::{Ball, Layout, Phase, Score, Tally};

/// How many times [`Game::tick`] runs in a second of play.
pub const TICKS_PER_SECOND: u32 = 60;
