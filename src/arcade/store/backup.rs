//! Everything that is stored, as one JSON file.

use super::history::History;
use super::json::Json;
use super::stats::{Outcome, Totals};
use super::storage::VERSION;
use super::{Settings, Unfinished};

const FORMAT: &str = "yew-pong";

/// The largest file that is imported.
pub const MAX_BYTES: u64 = 1_000_000;

/// What recordings may take of an export. All else is bounded, and well within the rest.
const RECORDING_BYTES: usize = 900_000;

/// A file that has been checked, and can be restored.
pub struct Backup {
    settings: Settings,
    history: History,
    matches: Vec<Unfinished>,
}

impl Backup {
    pub fn export() -> String {
        let history = History::load();
        let mut room = RECORDING_BYTES;
        let within_room = |mut unfinished: Unfinished| {
            let size = unfinished.json().stringify().len();
            match room.checked_sub(size) {
                Some(left) => room = left,
                None => unfinished.recorder = None,
            }
            unfinished.json()
        };
        let file = Json::object(&[
            ("format", Json::of(FORMAT)),
            ("version", Json::of(VERSION)),
            ("settings", Json::object(&super::settings().entries())),
            ("totals", history.earlier.json()),
            (
                "results",
                Json::list(history.recent.iter().map(Outcome::json)),
            ),
            (
                "matches",
                Json::list(Unfinished::load_all().into_iter().map(within_room)),
            ),
        ]);
        file.stringify()
    }

    /// Checks a file's text. The error completes the sentence "The file was not imported: …".
    pub fn read(text: &str) -> Result<Self, String> {
        let file = Json::parse(text).ok_or(if text.contains(FORMAT) {
            "it is damaged or cut short, and is no longer valid JSON"
        } else {
            "it is not JSON, so it is not a Pong export"
        })?;
        if !file
            .get("format")
            .text()
            .is_some_and(|name| name.trim().eq_ignore_ascii_case(FORMAT))
        {
            return Err("it is not a Pong export".into());
        }
        let damaged = |part: &str| format!("it is damaged at “{part}”");
        match file.get("version").count() {
            Some(VERSION) => {}
            Some(version) if version > VERSION => {
                return Err("it comes from a newer version of Pong".into());
            }
            _ => return Err(damaged("version")),
        }

        let mut bad = Vec::new();
        let settings = Settings::read(&file.get("settings"), &mut bad);
        if !file.get("settings").is_object() {
            bad.push("settings");
        }
        let mut whole = true;
        let earlier = Totals::read(&file.get("totals"), &mut whole);
        if !whole {
            bad.push("totals");
        }
        if let Some(part) = bad.first() {
            return Err(damaged(part));
        }
        let recent = every(&file, "results", Outcome::read).map_err(|part| damaged(&part))?;
        let matches = every(&file, "matches", Unfinished::read).map_err(|part| damaged(&part))?;
        Ok(Self {
            settings,
            history: History { earlier, recent },
            matches,
        })
    }

    /// How many finished matches it holds.
    pub fn results(&self) -> u32 {
        self.history.totals().matches()
    }

    /// Whether restoring it would replace a result or an unfinished match.
    pub fn would_replace(&self) -> bool {
        History::load().totals().matches() > 0
            || self
                .matches
                .iter()
                .any(|theirs| Unfinished::load(theirs.choice).is_some())
    }

    pub fn restore(&self) {
        self.history.clone().replace_stored();
        self.matches.iter().for_each(Unfinished::save);
        super::IMPORTS.set(super::imports() + 1);
        super::save_settings(&self.settings);
        super::reload();
    }
}

/// Reads a whole list, or names the first item that is not whole.
fn every<T>(
    file: &Json,
    key: &str,
    read: fn(&Json, &mut bool) -> Option<T>,
) -> Result<Vec<T>, String> {
    let mut list = Vec::new();
    for item in file.get(key).items().ok_or(key)? {
        let mut whole = true;
        match read(&item, &mut whole) {
            Some(item) if whole => list.push(item),
            _ => return Err(format!("{key}, item {}", list.len() + 1)),
        }
    }
    Ok(list)
}
