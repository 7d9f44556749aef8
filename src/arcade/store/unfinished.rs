//! Unfinished matches, one for each choice of game and players, so that picking another loses nothing.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

use super::json::Json;
use super::storage;
use crate::arcade::route::Choice;
use crate::engine::{self, Game, Phase, Recorder};

const FAMILY: &str = "match.";

pub struct Unfinished {
    pub choice: Choice,
    pub game: Game,
    /// Without it the match goes on, but has no replay.
    pub recorder: Option<Recorder>,
}

fn name(choice: Choice) -> String {
    [FAMILY, &choice.fragment()].concat()
}

impl Unfinished {
    pub fn load(choice: Choice) -> Option<Self> {
        let found = Self::read(&storage::read(&name(choice))?, &mut true);
        let found = found.filter(|found| found.choice == choice);
        if found.is_none() {
            storage::set_aside(&name(choice));
        }
        found
    }

    pub(super) fn load_all() -> Vec<Self> {
        let load = |name: &String| Self::load(Choice::parse(name.strip_prefix(FAMILY)?)?);
        storage::names(FAMILY).iter().filter_map(load).collect()
    }

    pub fn save(&self) {
        storage::write(&name(self.choice), &self.json());
    }

    pub fn remove(choice: Choice) {
        storage::remove(&name(choice));
    }

    /// Either of the game and its recording is enough to go on. Clears `whole` if one is damaged.
    pub(super) fn read(json: &Json, whole: &mut bool) -> Option<Self> {
        let choice = Choice::parse(&json.get("choice").text()?.trim().to_ascii_lowercase())?;
        let recording = json.get("recording");
        let recorder = recording
            .text()
            .and_then(|text| Recorder::try_from(text).ok());
        let game = json.get("game").text().and_then(|text| decode(text.trim()));
        *whole &= game.is_some() && (recorder.is_some() || recording.is_missing());
        let mut game = game.or_else(|| recorder.as_ref().map(Recorder::game))?;
        game.pause();
        let setup = game.setup();
        let fits = setup.variant == choice.variant && setup.players == choice.players.sides();
        (fits && game.phase() != Phase::Finished).then_some(Self {
            choice,
            game,
            recorder,
        })
    }

    pub(super) fn json(&self) -> Json {
        let json = Json::object(&[
            ("choice", Json::of(self.choice.fragment())),
            ("game", Json::of(encode(&self.game))),
        ]);
        if let Some(recorder) = self.recorder.clone() {
            json.set("recording", &Json::of(String::from(recorder)));
        }
        json
    }
}

/// A game holds 64-bit numbers, which JSON would round: it is stored as postcard and its CRC-32.
fn encode(game: &Game) -> String {
    let mut bytes = postcard::to_allocvec(game).unwrap_or_default();
    bytes.extend(engine::checksum(&bytes).to_le_bytes());
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

fn decode(text: &str) -> Option<Game> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(text).ok()?;
    let (body, checksum) = bytes.split_last_chunk()?;
    let game = postcard::from_bytes(body).ok().filter(Game::is_valid);
    game.filter(|_| engine::checksum(body) == u32::from_le_bytes(*checksum))
}
