//! Importing a file: results and matches merge, and changed settings are replaced only if the
//! player agrees.

use std::rc::Rc;

use super::local;
use super::model::{DataReply, LocalMatch, State};
use crate::arcade::formats::ImportError;
use crate::arcade::profile::{Archive, Profile, Settings};
use crate::arcade::route::Route;
use crate::arcade::storage::StorageFull;

pub fn offer(state: &mut State, file: Result<Profile, ImportError>, now: u64) {
    let file = match file {
        Ok(file) => file,
        Err(error) => return state.answer(Some(DataReply::Refused(error))),
    };
    match if_one_device(state, &file) {
        Some(archive) => state.answer(Some(DataReply::AskAboutDevice(file.into(), archive))),
        None => ask_about_settings(state, file, now),
    }
}

pub fn confirm_device(state: &mut State, same: bool, now: u64) {
    if let Some(DataReply::AskAboutDevice(file, archive)) = state.reply.take() {
        let mut file = Rc::unwrap_or_clone(file);
        file.history.archives.extend(same.then_some(archive));
        ask_about_settings(state, file, now);
    }
}

pub fn confirm(state: &mut State, replace_settings: bool, now: u64) {
    if let Some(DataReply::AskAboutSettings(file)) = state.reply.take() {
        begin(state, Rc::unwrap_or_clone(file), replace_settings, now);
    }
}

/// Storage has taken the import, or none of it. `before` is the profile as it was.
pub fn conclude(state: &mut State, saved: Result<(), StorageFull>, before: &Profile) {
    state.importing = None;
    if saved.is_err() {
        return state.answer(Some(DataReply::Refused(ImportError::NoRoom)));
    }
    let total = state.profile.history.totals().matches();
    let new = total.saturating_sub(before.history.totals().matches());
    state.answer(Some(DataReply::Imported { total, new }));
    let brought_a_match = state.profile.matches_of(state.choice) != before.matches_of(state.choice);
    if brought_a_match && state.local == LocalMatch::New && state.route == Route::Play(state.choice)
    {
        local::open(state, state.choice);
    }
}

fn if_one_device(state: &State, file: &Profile) -> Option<Archive> {
    if file.history.archives.is_empty() {
        return None;
    }
    let mut merged = file.clone();
    merged.merge(&state.profile);
    merged.history.if_one_device(&state.profile.history)
}

fn ask_about_settings(state: &mut State, file: Profile, now: u64) {
    match would_replace_settings(state, &file) {
        true => state.answer(Some(DataReply::AskAboutSettings(file.into()))),
        false => begin(state, file, true, now),
    }
}

fn begin(state: &mut State, mut file: Profile, replace_settings: bool, now: u64) {
    let theirs = settings_of(state, &file);
    let wanted = if replace_settings {
        &theirs
    } else {
        &*state.settings
    };
    file.settings = state.changes_to(wanted, now).settings;
    state.importing = Some(file.into());
}

/// The settings here, with those that were changed in the file. What was last played belongs to the
/// device, so it is neither replaced nor asked about.
fn settings_of(state: &State, file: &Profile) -> Settings {
    let mut changes = state.profile.settings.clone();
    changes.extend(file.settings.clone());
    let mut settings = Settings::with_changes(&changes);
    settings.last_choice = state.settings.last_choice;
    settings
}

fn would_replace_settings(state: &State, file: &Profile) -> bool {
    let changed_here = state.settings.differences(&Settings::default());
    let replaced = settings_of(state, file).differences(&state.settings);
    replaced.keys().any(|name| changed_here.contains_key(name))
}
