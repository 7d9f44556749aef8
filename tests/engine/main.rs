//! The rules of the games, through the engine's public interface.

#![cfg(not(target_arch = "wasm32"))]

mod classic;
mod contacts;
mod cpu;
mod flow;
mod grid;
mod load;
mod options;
mod properties;
mod redux;
mod rugby;
#[cfg(feature = "serde")]
mod saving;
mod scenarios;
#[path = "../common/script.rs"]
mod script;
mod steering;
mod super_pong;
mod support;
mod wall;
