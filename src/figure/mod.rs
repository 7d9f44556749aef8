//! Figures: the game drawn to be explained, as a Yew component and as SVG.
//!
//! A [`Plan`] says what a figure is of and how it is shown. [`Figure`] shows one in a page, and
//! [`Plan::to_svg`] writes one as a file, which needs no browser.
//!
//! ```
//! use yew::prelude::*;
//! use yew_pong::figure::{Control, Figure, Plan, Start, Subject};
//!
//! #[component]
//! fn FirstReturn() -> Html {
//!     let start = Start { paddles: Some([90.0, 170.0]), ticks: Some(120), ..Start::default() };
//!     let plan = Plan {
//!         subject: Subject::Start(start),
//!         steps: vec![0, 84],
//!         controls: vec![Control::Play],
//!         ..Plan::default()
//!     };
//!     let captions = vec![html! { "The serve." }, html! { "The return." }];
//!     html! { <Figure {plan} {captions} /> }
//! }
//! ```

// A figure is read from attributes, and inspected, only by the element and the arcade.
#![cfg_attr(
    not(all(feature = "element", feature = "arcade")),
    allow(dead_code, unused_imports, reason = "the callers are behind features")
)]

mod animation;
mod attributes;
mod component;
mod controls;
mod description;
mod drawing;
mod edit;
mod grip;
mod handle;
mod hooks;
mod input;
mod model;
mod numbers;
mod picture;
mod plan;
mod run;
mod section;
mod speed;
mod svg;
mod tag;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod texts;
mod track;

pub use component::{Figure, FigureProps};
pub use handle::FigureHandle;
pub use plan::{Clip, Control, Mark, Plan, Start, Subject};
pub use texts::{FigureStrings, FigureText};

pub(crate) use attributes::{Reader, open_replay};
pub(crate) use description::{outcome, sentence};
pub(crate) use edit::{Edit, heading};
pub(crate) use hooks::{adopt_styles, use_model};
pub(crate) use model::{Action, Model};
pub(crate) use numbers::{degrees, from_degrees, pair, shown};
