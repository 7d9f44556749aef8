//! A browser's storage and clock, with the ways in which they fail.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::Value;

use crate::arcade::profile::Profile;
use crate::arcade::storage::{Repository, Storage, StorageFull};

#[derive(Clone)]
pub struct Device(Rc<Shared>);

pub struct Shared {
    pub entries: RefCell<BTreeMap<String, String>>,
    /// In bytes.
    pub quota: Cell<usize>,
    /// How many more writes take effect before the page dies.
    pub writes_left: Cell<usize>,
    pub clock: Cell<u64>,
    /// In minutes ahead of UTC.
    pub zone: Cell<i32>,
}

impl std::ops::Deref for Device {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Device {
    pub fn new() -> Self {
        Self(Rc::new(Shared {
            entries: RefCell::default(),
            quota: usize::MAX.into(),
            writes_left: usize::MAX.into(),
            clock: 1_800_000_000_000.into(),
            zone: 0.into(),
        }))
    }

    /// With these keys in storage. A value that is not text is stored as JSON.
    pub fn storing(stored: &Value) -> Self {
        let device = Self::new();
        for (key, value) in stored.as_object().unwrap() {
            let text = value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned);
            device.set(key, &text).unwrap();
        }
        device
    }

    pub fn copy(&self) -> Self {
        let copy = Self::new();
        copy.entries.replace(self.snapshot());
        copy.clock.set(self.clock.get());
        copy
    }

    pub fn snapshot(&self) -> BTreeMap<String, String> {
        self.entries.borrow().clone()
    }

    pub fn used(&self) -> usize {
        self.entries
            .borrow()
            .iter()
            .map(|(key, text)| key.len() + text.len())
            .sum()
    }

    pub fn fill(&self) {
        self.quota.set(self.used());
    }

    pub fn make_room(&self) {
        self.quota.set(usize::MAX);
    }

    pub fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1000)
    }

    /// What a tab that opened now would find.
    pub fn profile(&self) -> Rc<Profile> {
        Repository::new(self.clone()).load().profile
    }

    fn is_alive(&self) -> bool {
        self.writes_left
            .replace(self.writes_left.get().saturating_sub(1))
            > 0
    }
}

impl Storage for Device {
    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageFull> {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        if self.used() - freed + key.len() + text.len() > self.quota.get() {
            return Err(StorageFull);
        }
        if self.is_alive() {
            self.entries.borrow_mut().insert(key.into(), text.into());
        }
        Ok(())
    }

    fn remove(&self, key: &str) {
        if self.is_alive() {
            self.entries.borrow_mut().remove(key);
        }
    }
}
