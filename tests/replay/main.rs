//! Recording, sharing and playing back matches.

#![cfg(all(feature = "replay", not(target_arch = "wasm32")))]

mod codes;
mod format;
mod playing;
mod samples;
#[path = "../common/script.rs"]
mod script;

use yew_pong::engine::{Game, Input, Phase, Recorder, Setup};

/// Plays until the inputs or the match end.
fn record(setup: Setup, inputs: impl IntoIterator<Item = Input>) -> (Game, Recorder) {
    let (mut game, mut recorder) = (Game::new(setup, u64::MAX), Recorder::new(setup, u64::MAX));
    for input in inputs {
        if game.phase() == Phase::Finished {
            break;
        }
        game.tick(input);
        recorder.record(input);
    }
    (game, recorder)
}
