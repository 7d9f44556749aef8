//! The full page: the game picker, settings and stats around the one game component.

mod app;
mod court;
mod dialog;
mod dom;
mod effects;
mod focus;
mod games;
mod header;
mod help;
mod inputs;
mod lab;
mod look;
mod online;
mod picker;
mod play;
mod playback;
mod preview;
mod replay;
mod route;
mod session;
mod settings;
mod sounds;
mod stats;
mod store;
mod victory;
mod widgets;

pub use app::App;
