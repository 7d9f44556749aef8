//! The arcade's state, and the one reducer that changes it. No clock, storage or DOM.

mod action;
mod daily;
mod import;
mod local;
mod model;
mod posts;
mod reduce;
mod sync;

pub use action::{Action, MatchEvent};
pub use daily::run_to_continue;
pub use model::{DailyRun, DataReply, LocalMatch, Notice, Panel, RunResult, State, Victory};
