//! What belongs to this browser alone, and is in no export: one small value under each key.

mod kinds;

use std::collections::BTreeMap;

pub use kinds::{
    BestRun, Discarded, OfferDeclined, PendingPost, PlayerKey, SyncKey, UnfinishedRun,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::formats::version_of;
use super::storage::Storage;

const PREFIX: &str = "pong.device.";
const VERSION: u32 = 1;

/// A stored type, and so a frozen one.
pub trait Record: Serialize + DeserializeOwned {
    const KIND: &str;

    /// Tells it from others of its kind.
    fn id(&self) -> String {
        String::new()
    }

    fn key(&self) -> String {
        format!("{PREFIX}{}.{}", Self::KIND, self.id())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    /// By key, with the changes that are `unsaved`.
    texts: BTreeMap<String, String>,
    /// The keys that storage has yet to follow.
    unsaved: Vec<String>,
}

impl Records {
    /// In the order of their ids. One that is damaged or newer is left where it is, unused.
    pub fn all<R: Record>(&self) -> Vec<R> {
        let documents = self.documents(R::KIND).into_iter();
        documents
            .filter_map(|document| R::deserialize(&document).ok())
            .collect()
    }

    pub fn first<R: Record>(&self) -> Option<R> {
        self.all().into_iter().next()
    }

    pub fn put<R: Record>(&mut self, record: &R) {
        let mut document = serde_json::json!(record);
        document["version"] = VERSION.into();
        self.texts.insert(record.key(), document.to_string());
        self.note_change(record.key());
    }

    pub fn remove_if<R: Record>(&mut self, is_unwanted: impl Fn(&R) -> bool) {
        for record in self.all().into_iter().filter(is_unwanted) {
            self.texts.remove(&record.key());
            self.note_change(record.key());
        }
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Writes what there is room for, and reads what other tabs have written.
    pub fn exchanged_with(&self, storage: &impl Storage) -> Self {
        let mut next = Self::default();
        for key in &self.unsaved {
            match self.texts.get(key) {
                Some(text) if storage.set(key, text).is_err() => {
                    next.texts.insert(key.clone(), text.clone());
                    next.unsaved.push(key.clone());
                }
                Some(_) => {}
                None => storage.remove(key),
            }
        }
        for key in storage
            .keys()
            .into_iter()
            .filter(|key| key.starts_with(PREFIX))
        {
            if let Some(text) = storage.get(&key) {
                next.texts.entry(key).or_insert(text);
            }
        }
        next
    }

    fn documents(&self, kind: &str) -> Vec<Value> {
        let prefix = format!("{PREFIX}{kind}.");
        let texts = self
            .texts
            .iter()
            .filter(|(key, _)| key.starts_with(&prefix));
        let documents = texts.filter_map(|(_, text)| text.parse().ok());
        documents
            .filter(|document| version_of(document) == Some(VERSION))
            .collect()
    }

    fn note_change(&mut self, key: String) {
        if !self.unsaved.contains(&key) {
            self.unsaved.push(key);
        }
    }
}
