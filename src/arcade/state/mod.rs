//! The arcade's state, and the one reducer that changes it. No clock, storage or DOM.

mod action;
mod import;
mod local;
mod model;
mod reduce;

pub use action::{Action, MatchEvent};
pub use model::{DataReply, LocalMatch, Notice, Panel, State, Victory};
