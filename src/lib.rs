//! Pong for the web: six games on one deterministic [`engine`], and a Yew component that plays them.
//!
//! | Feature | Adds |
//! |---|---|
//! | `ui` (default) | The `Pong` component, in the module `ui`. Without it the crate has no browser dependency. |
//! | `serde` | Saving and restoring a game. |
//! | `replay` | Recording matches and playing them back. |
//! | `daily` | The daily run, and the proof of its scores, in the module `daily`. |
//! | `figure` | The `Figure` component and figures as SVG, in the module `figure`. |
//! | `online` | Rollback play between two browsers, in the module `online`. |

#![warn(missing_docs)]

#[cfg(feature = "arcade")]
#[doc(hidden)]
pub mod arcade;
#[cfg(feature = "daily")]
pub mod daily;
#[cfg(feature = "element")]
#[doc(hidden)]
pub mod element;
pub mod engine;
#[cfg(feature = "figure")]
pub mod figure;
#[cfg(feature = "online")]
pub mod online;
#[cfg(feature = "ui")]
pub mod ui;

#[cfg(feature = "ui")]
pub use ui::Pong;

/// Smaller than the standard allocator. Only this crate's own programs get it.
#[cfg(all(target_arch = "wasm32", any(feature = "element", feature = "arcade")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
