//! Matches as people have them stored. A sample is never changed: a failure here is a fault in the code.

use std::fs;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use serde::Deserialize;
use yew_pong::engine::{Game, Playback, Recorder, Replay, Revision, Variant};

use crate::script::scripted_inputs;

/// The version of the formats and the revision of the rules of each folder, oldest first.
const FOLDERS: &[(u8, u32)] = &[(1, 1), (2, 1), (2, 2), (2, 3)];

/// One moment of a rally with a CPU, in every stored form.
#[derive(Deserialize)]
struct Sample {
    code: String,
    recorder: String,
    replay: String,
    postcard: String,
    json: serde_json::Value,
    hash: String,
    /// After 6,000 more ticks of `scripted_inputs(9)`.
    later_hash: String,
}

fn samples((format, revision): (u8, u32)) -> Vec<Sample> {
    let root = env!("CARGO_MANIFEST_DIR");
    let folder = format!("{root}/tests/samples/format-{format}-revision-{revision}");
    let read = |path| serde_json::from_slice::<Vec<Sample>>(&fs::read(path).unwrap()).unwrap();
    let files = fs::read_dir(&folder).expect(&folder);
    let samples: Vec<_> = files.flat_map(|file| read(file.unwrap().path())).collect();
    assert!(!samples.is_empty(), "{folder}");
    samples
}

fn each_sample(check: impl Fn(&Sample, u32)) {
    for &folder in FOLDERS {
        samples(folder)
            .iter()
            .for_each(|sample| check(sample, folder.1));
    }
}

fn hash(game: &Game) -> String {
    format!("{:016x}", game.state_hash())
}

#[test]
fn every_revision_has_samples() {
    for number in 1..=Revision::LATEST.number() {
        assert!(FOLDERS.iter().any(|folder| folder.1 == number), "{number}");
    }
}

#[test]
fn a_saved_game_plays_on_as_it_did_when_it_was_stored() {
    each_sample(|sample, revision| {
        let mut game = Game::from_code(&sample.code).unwrap();
        assert_eq!(game.revision().number(), revision);
        assert_eq!(hash(&game), sample.hash);
        scripted_inputs(9)
            .take(6000)
            .for_each(|input| drop(game.tick(input)));
        assert_eq!(hash(&game), sample.later_hash, "{:?}", game.setup());
    });
}

#[test]
fn every_stored_form_gives_the_same_game() {
    each_sample(|sample, _| {
        let game = Game::from_code(&sample.code).unwrap();
        assert_eq!(Game::deserialize(&sample.json).unwrap(), game);
        assert_eq!(
            Recorder::try_from(sample.recorder.clone()).unwrap().game(),
            game
        );

        // Inside a user's own type, what follows a game must not be taken for part of it.
        let bytes = BASE64.decode(&sample.postcard).unwrap().repeat(2);
        assert_eq!(
            postcard::from_bytes(&bytes),
            Ok((game.clone(), game.clone()))
        );

        let replay = Replay::from_link(&sample.replay).unwrap();
        assert_eq!(replay.revision(), game.revision());
        let mut playback = Playback::open(replay).unwrap();
        playback.seek(u32::MAX);
        assert_eq!(playback.game(), &game);
    });
}

#[test]
fn a_match_keeps_its_revision_when_it_is_stored_again_reset_or_recorded() {
    each_sample(|sample, revision| {
        let mut game = Game::from_code(&sample.code).unwrap();
        assert_eq!(Game::from_code(&game.to_code()).as_ref(), Ok(&game));
        let recorder = Recorder::try_from(sample.recorder.clone()).unwrap();
        assert_eq!(
            Recorder::try_from(String::from(recorder.clone())),
            Ok(recorder)
        );

        let empty = Recorder::for_game(&game);
        game.reset();
        assert_eq!(game.revision().number(), revision);
        assert_eq!(empty.game(), game);
    });
}

#[test]
fn the_newest_samples_have_every_game_as_it_is_written() {
    let mut missing = Variant::ALL.to_vec();
    for sample in samples(*FOLDERS.last().unwrap()) {
        let game = Game::from_code(&sample.code).unwrap();
        assert_eq!(game.to_code(), sample.code);
        assert_eq!(serde_json::json!(game), sample.json);
        missing.retain(|&variant| variant != game.setup().variant);
    }
    assert_eq!(missing, []);
}
