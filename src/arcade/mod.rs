//! The full page: the game picker, settings and stats around the one game component.
#![allow(dead_code)]

mod app;
mod court;
mod dom;
mod games;
mod header;
mod inputs;
mod lab;
mod picker;
mod playback;
mod replay;
mod route;
mod store;
mod victory;
mod widgets;

pub use app::App;
