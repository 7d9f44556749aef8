//! Versioned documents in localStorage. What cannot be written there lasts as long as the page.

use std::cell::{Cell, RefCell};

use gloo::utils::window;
use web_sys::Storage;

use super::json::Json;
use super::notify;

pub const VERSION: u32 = 1;

const PREFIX: &str = "pong.";

/// Added to a key whose own document must be left alone.
const SPARE: char = '~';

thread_local! {
    static UNSAVED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
    static WARNED_UNSAVED: Cell<bool> = const { Cell::new(false) };
    static WARNED_UNREADABLE: Cell<bool> = const { Cell::new(false) };
}

fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

fn raw(key: &str) -> Option<String> {
    let unsaved = UNSAVED.with_borrow(|unsaved| {
        let found = unsaved.iter().find(|(known, _)| known == key);
        found.map(|(_, text)| text.clone())
    });
    unsaved.or_else(|| local()?.get_item(key).ok()?)
}

/// The document of this name and its key, past any that are damaged or from a newer version.
fn locate(name: &str) -> (String, Option<Json>) {
    let mut key = [PREFIX, name].concat();
    while let Some(text) = raw(&key) {
        match Json::parse(&text).filter(|json| json.get("version").count() == Some(VERSION)) {
            Some(document) => return (key, Some(document)),
            None => key.push(SPARE),
        }
    }
    (key, None)
}

pub fn read(name: &str) -> Option<Json> {
    let (key, document) = locate(name);
    if document.is_none() && key.ends_with(SPARE) {
        warn_unreadable();
    }
    document
}

/// Moves a document whose contents make no sense to where nothing will overwrite it.
pub fn set_aside(name: &str) {
    if let (_, Some(document)) = locate(name) {
        let aside = format!("unreadable.{name}.{}", js_sys::Date::now() as u64);
        write(&aside, &document);
        if is_saved(&aside) {
            remove(name);
        }
        warn_unreadable();
    }
}

fn warn_unreadable() {
    if !WARNED_UNREADABLE.replace(true) {
        notify(
            "Some saved data is damaged or comes from a newer version. It has been kept, unused.",
        );
    }
}

pub fn write(name: &str, document: &Json) {
    document.set("version", &Json::of(VERSION));
    let ((key, _), text) = (locate(name), document.stringify());
    forget_unsaved(&key);
    if local().is_none_or(|storage| storage.set_item(&key, &text).is_err()) {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.push((key, text)));
        if !WARNED_UNSAVED.replace(true) {
            notify(
                "Cannot save: this browser’s storage is blocked or full. You can play on, and export from Stats.",
            );
        }
    }
}

pub fn is_saved(name: &str) -> bool {
    let (key, _) = locate(name);
    UNSAVED.with_borrow(|unsaved| unsaved.iter().all(|(known, _)| *known != key))
}

pub fn remove(name: &str) {
    let (key, _) = locate(name);
    forget_unsaved(&key);
    local().map(|storage| storage.remove_item(&key));
}

fn forget_unsaved(key: &str) {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|(known, _)| known != key));
}

/// The names that begin with `family`, in no order.
pub fn names(family: &str) -> Vec<String> {
    let mut keys: Vec<_> =
        UNSAVED.with_borrow(|unsaved| unsaved.iter().map(|(key, _)| key.clone()).collect());
    if let Some(storage) = local() {
        keys.extend(
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?),
        );
    }
    let mut names = Vec::new();
    for name in keys.iter().filter_map(|key| key.strip_prefix(PREFIX)) {
        let name = name.trim_end_matches(SPARE).to_owned();
        if name.starts_with(family) && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
