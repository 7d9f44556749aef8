//! The full page: the home screen, settings and stats around the one game component.
//!
//! `docs/architecture.md` says how its state flows.

mod address;
mod app;
mod background;
mod choice;
mod context;
mod daily;
mod dialog;
mod dom;
mod effects;
mod end_card;
mod failure;
mod figure_tools;
mod focus;
mod formats;
mod game_cards;
mod game_view;
mod games;
mod header;
mod help;
mod home;
mod inputs;
mod invitation;
mod lab;
mod leaderboard;
mod lenient;
mod links;
mod look;
mod online;
mod pad_menus;
mod pages;
mod play;
mod preview;
mod profile;
mod qr_code;
mod question;
mod random;
mod records;
mod replay;
mod route;
mod server;
mod settings;
mod shared_data;
mod sounds;
mod state;
mod stats;
mod storage;
mod store;
mod sync;
mod task;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tools;
mod tracked_game;
mod tracker;
mod vibration;
mod victory;
mod waking;
mod widgets;

pub use app::App;
