//! What the page remembers: settings, results and unfinished matches. `docs/arcade.md` has the formats.

mod backup;
mod history;
mod json;
mod options;
mod settings;
mod stats;
mod storage;
mod unfinished;

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

pub use backup::{Backup, MAX_BYTES};
pub use history::{History, record};
use json::Json;
pub use settings::{Kind, Setting, Settings};
pub use stats::{Fixture, Opponent, Outcome, Totals};
pub use unfinished::Unfinished;
use yew::prelude::*;

use super::route::Choice;
use crate::engine::{Game, Setup, Side};

const SETTINGS: &str = "settings";

thread_local! {
    static CURRENT: RefCell<Option<Rc<Settings>>> = const { RefCell::new(None) };
    static CHOICE: Cell<Choice> = Cell::default();
    static IMPORTS: Cell<u32> = const { Cell::new(0) };
    static NOTICE: Cell<Option<&'static str>> = const { Cell::new(None) };
    static WATCHERS: RefCell<Vec<Weak<UseForceUpdateHandle>>> = const { RefCell::new(Vec::new()) };
}

/// The settings. The component renders again whenever anything in the store changes.
#[hook]
pub fn use_settings() -> Rc<Settings> {
    let render = use_force_update();
    use_memo((), |()| {
        let watcher = Rc::new(render);
        WATCHERS.with_borrow_mut(|watchers| {
            watchers.retain(|watcher| watcher.strong_count() > 0);
            watchers.push(Rc::downgrade(&watcher));
        });
        watcher
    });
    settings()
}

pub fn render_watchers() {
    for watcher in WATCHERS
        .with_borrow(Vec::clone)
        .iter()
        .filter_map(Weak::upgrade)
    {
        watcher.force_update();
    }
}

/// Takes up what is now stored, which another tab may have changed.
pub fn reload() {
    CURRENT.take();
    render_watchers();
}

fn stored_settings() -> Json {
    storage::read(SETTINGS).unwrap_or_else(|| Json::object(&[]))
}

pub fn settings() -> Rc<Settings> {
    let known = CURRENT.with_borrow(Option::clone);
    let settings =
        known.unwrap_or_else(|| Settings::read(&stored_settings(), &mut Vec::new()).into());
    CURRENT.set(Some(settings.clone()));
    settings
}

/// Writes only the values that differ, so another tab's changes, and values that this version
/// cannot read, stay as they are.
pub fn save_settings(new: &Settings) {
    let (old, stored) = (settings(), stored_settings());
    if *old == *new {
        return;
    }
    for ((key, before), (_, after)) in old.entries().iter().zip(new.entries()) {
        if before.stringify() != after.stringify() {
            stored.set(key, &after);
        }
    }
    storage::write(SETTINGS, &stored);
    reload();
}

pub fn set(setting: Setting, value: &str) {
    let mut settings = Settings::clone(&settings());
    settings.set(setting, value);
    save_settings(&settings);
}

/// The local game that is on screen, or was last.
pub fn choice() -> Choice {
    CHOICE.get()
}

pub fn set_choice(choice: Choice) {
    CHOICE.set(choice);
}

/// The [chosen](choice) game under the player's settings.
pub fn chosen_setup() -> Setup {
    settings().setup(choice())
}

/// How many files have been imported. Each replaces the stored matches.
pub fn imports() -> u32 {
    IMPORTS.get()
}

/// Counts a finished online match.
pub fn record_online(game: &Game, own: Side) {
    record(&Outcome::of(game, own, Opponent::Online));
}

/// What the player has yet to be told about their data.
pub fn notice() -> Option<&'static str> {
    NOTICE.get()
}

fn notify(words: &'static str) {
    NOTICE.set(Some(words));
    render_watchers();
}

pub fn dismiss_notice() {
    NOTICE.take();
    render_watchers();
}
