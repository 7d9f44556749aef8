//! The browser tests, by area. They are one program, so that each browser starts only once.

use std::process::ExitCode;

mod accessibility;
mod arcade;
mod daily;
mod element;
mod endurance;
mod figure;
mod harness;
mod install;
mod lab;
mod online;
mod play;
mod replays;

fn main() -> ExitCode {
    // The longest come first, so that none is left to run alone at the end.
    pong_e2e::run(&[
        ("online", online::tests()),
        ("accessibility", accessibility::tests()),
        ("arcade", arcade::tests()),
        ("daily", daily::tests()),
        ("element", element::tests()),
        ("endurance", endurance::tests()),
        ("figure", figure::tests()),
        ("harness", harness::tests()),
        ("install", install::tests()),
        ("lab", lab::tests()),
        ("play", play::tests()),
        ("replays", replays::tests()),
    ])
}
