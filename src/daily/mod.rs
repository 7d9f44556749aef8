//! The daily run: Wall with a seed that comes from the date, and scores that are proved by replay.
//!
//! ```
//! use yew_pong::daily::{Day, Run};
//! use yew_pong::engine::{Input, Recorder};
//!
//! let day: Day = "2027-01-31".parse()?;
//! let mut game = day.game();
//! let mut recorder = Recorder::for_game(&game);
//! while game.winner().is_none() {
//!     let input = Input { serve: true, ..Input::default() };
//!     game.tick(input);
//!     recorder.record(input);
//! }
//! assert_eq!(Run::verify(day, &recorder.replay())?.score, game.score().left);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod api;
mod day;
mod run;

pub use day::{Day, DayError};
pub use run::{Run, RunError};
