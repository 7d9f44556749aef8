//! Reading and writing the stored profile.
//!
//! Storage has no transactions, so nothing here is read, changed and written back. The profile is
//! the merge of any number of documents, and each change is a new document under a key of its own.
//! Only after that is what it replaces removed. So a tab that is out of date, two tabs that write
//! at once and a page that dies between two calls can leave spare copies, but cannot lose anything.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::backend::{Storage, StorageFull};
use super::documents::{self, Document, Kind};
use crate::arcade::formats::version_3;
use crate::arcade::profile::{History, Profile, SavedMatch};

/// When there are this many small documents of results and settings, they are joined into one.
const JOIN_AT: usize = 32;

/// In bytes. Larger documents are not joined, which bounds the time and the room that it takes.
const SMALL: usize = 100_000;

/// What a tab has done to the profile, and storage has yet to take.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    pub added: Profile,
    /// Each as the player last saw it: if another tab has played it further, it stays.
    pub discarded: Vec<Rc<SavedMatch>>,
    /// Applies to what is stored, not to what is `added`.
    pub history_cleared: bool,
}

impl Changes {
    /// Takes out of `profile` what the player has thrown away.
    pub fn remove_from(&self, profile: &mut Profile) {
        for discarded in &self.discarded {
            let id = discarded.id();
            if profile
                .matches
                .get(&id)
                .is_some_and(|saved| !saved.is_further_than(discarded))
            {
                profile.matches.remove(&id);
            }
        }
        if self.history_cleared {
            profile.history = History::default();
        }
    }
}

/// What storage holds.
#[derive(Clone, Default)]
pub struct Contents {
    pub profile: Rc<Profile>,
    /// Whether some of it could not be read.
    pub damaged: bool,
}

struct Entry {
    text: String,
    document: Document,
}

pub struct Repository<S> {
    storage: S,
    /// What each key held when it was last seen, so that only what has changed is parsed.
    entries: BTreeMap<String, Entry>,
    /// The merge of `entries`, until they change.
    profile: Option<Rc<Profile>>,
}

impl<S: Storage> Repository<S> {
    pub fn new(storage: S) -> Self {
        Self {
            storage,
            entries: BTreeMap::new(),
            profile: None,
        }
    }

    pub fn storage(&self) -> &S {
        &self.storage
    }

    /// Looks at storage again. If nothing has changed, the profile is the same `Rc` as before.
    pub fn load(&mut self) -> Contents {
        let mut known = std::mem::take(&mut self.entries);
        for key in self.storage.keys() {
            if let Some(kind) = Kind::of(&key)
                && let Some(text) = self.storage.get(&key)
            {
                let entry = known
                    .remove(&key)
                    .filter(|entry| entry.text == text)
                    .unwrap_or_else(|| {
                        self.profile = None;
                        Entry {
                            document: Document::read(kind, &key, &text),
                            text,
                        }
                    });
                self.entries.insert(key, entry);
            }
        }
        if !known.is_empty() {
            self.profile = None;
        }
        self.contents()
    }

    /// As of the last look, and of this tab's writes since.
    pub fn contents(&mut self) -> Contents {
        Contents {
            profile: self.profile(),
            damaged: self
                .entries
                .values()
                .any(|entry| entry.document.is_damaged()),
        }
    }

    /// Saves as much as there is room for. Removing needs none, and is always done.
    pub fn save(&mut self, changes: &Changes) -> Result<(), StorageFull> {
        if changes.history_cleared || !changes.discarded.is_empty() {
            let mut wanted = Profile::clone(&self.profile());
            changes.remove_from(&mut wanted);
            self.keep_only(&wanted);
        }
        // Written apart, so that a long recording that does not fit holds nothing else back.
        let mut rest = changes.added.clone();
        let matches = std::mem::take(&mut rest.matches);
        let mut saved = self.add(&rest);
        for unfinished in matches.values() {
            saved = self.add_match(unfinished).and(saved);
        }
        saved
    }

    /// Adds all of `profile` in one write, or none of it.
    pub fn add(&mut self, profile: &Profile) -> Result<(), StorageFull> {
        if profile.is_empty() {
            return Ok(());
        }
        let new = profile.new_to(&self.profile());
        if !new.is_empty() {
            self.write_new(new)?;
            let whole = self.profile();
            self.keep_only(&whole);
            self.copy_version_1_history();
            self.join_small_documents();
        }
        Ok(())
    }

    /// Where there is no room for a recording beside the last one, the points are saved first,
    /// which removes the last one.
    fn add_match(&mut self, saved: &SavedMatch) -> Result<(), StorageFull> {
        let whole = Profile::of_matches([saved.clone()]);
        self.add(&whole).or_else(|StorageFull| {
            self.add(&Profile::of_matches([SavedMatch {
                recording: None,
                ..saved.clone()
            }]))?;
            self.add(&whole)
        })
    }

    fn profile(&mut self) -> Rc<Profile> {
        let merged = || documents::merge(self.entries.values().map(|entry| &entry.document)).into();
        self.profile.get_or_insert_with(merged).clone()
    }

    /// Takes out of each document whatever is not in `wanted`.
    fn keep_only(&mut self, wanted: &Profile) {
        let history_goes = wanted.history == History::default();
        for key in Vec::from_iter(self.entries.keys().cloned()) {
            let Entry { text, document } = &self.entries[&key];
            match document {
                Document::Current { profile, damaged } => {
                    let kept = profile.shared_with(wanted);
                    // Writing it again would drop what could not be read, so that is copied first.
                    let may_change = kept != *profile
                        && (!damaged
                            || self
                                .storage
                                .set(&documents::key_for_damaged(text), text)
                                .is_ok());
                    if may_change && kept.is_empty() {
                        self.remove(&key);
                    } else if may_change {
                        // It is no larger than it was, so there is room.
                        let _ = self.write(key, version_3::write(&kept), kept);
                    }
                }
                Document::Version1(profile) if profile.shared_with(wanted).is_empty() => {
                    self.remove(&key)
                }
                _ if history_goes && document.is_version_1_history() => self.remove(&key),
                _ => {}
            }
        }
    }

    /// A tab of version 1 that is still open deletes that history when it imports.
    fn copy_version_1_history(&mut self) {
        let all = || self.entries.values().map(|entry| &entry.document);
        let old = documents::merge(all().filter(|document| document.is_version_1_history()));
        if !old.is_empty() {
            let missing = old.new_to(&documents::merge(
                all().filter(|document| !document.is_version_1_history()),
            ));
            if !missing.is_empty() {
                // Without room it is still read where it lies.
                let _ = self.write_new(missing);
            }
        }
    }

    fn join_small_documents(&mut self) {
        let (mut keys, mut joined) = (Vec::new(), Vec::new());
        for (key, Entry { text, document }) in &self.entries {
            if let Document::Current {
                profile,
                damaged: false,
            } = document
                && profile.matches.is_empty()
                && text.len() < SMALL
            {
                keys.push(key.clone());
                joined.push(document);
            }
        }
        if keys.len() >= JOIN_AT
            && let Ok(new_key) = self.write_new(documents::merge(joined.into_iter()))
        {
            keys.iter()
                .filter(|key| **key != new_key)
                .for_each(|key| self.remove(key));
        }
    }

    fn write_new(&mut self, profile: Profile) -> Result<String, StorageFull> {
        let text = version_3::write(&profile);
        let key = documents::key_for(&text);
        self.write(key.clone(), text, profile).map(|()| key)
    }

    fn write(&mut self, key: String, text: String, profile: Profile) -> Result<(), StorageFull> {
        self.storage.set(&key, &text)?;
        let document = Document::Current {
            profile,
            damaged: false,
        };
        self.entries.insert(key, Entry { text, document });
        self.profile = None;
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.storage.remove(key);
        self.entries.remove(key);
        self.profile = None;
    }
}
