//! What the arcade needs of storage, and the browser's own.

use gloo::utils::window;

/// Storage is full, or blocked.
#[derive(Debug, PartialEq)]
pub struct StorageFull;

/// Text by key. One call is all or nothing, but another tab or a crash may come between two.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), StorageFull>;
    fn remove(&self, key: &str);
}

/// `localStorage`. Where it is blocked, it is empty and has no room.
#[derive(Default)]
pub struct LocalStorage(Option<web_sys::Storage>);

impl LocalStorage {
    pub fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }
}

impl Storage for LocalStorage {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else {
            return Vec::new();
        };
        let key = |index| storage.key(index).ok()?;
        (0..storage.length().unwrap_or(0)).filter_map(key).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageFull> {
        let storage = self.0.as_ref().ok_or(StorageFull)?;
        storage.set_item(key, text).map_err(|_| StorageFull)
    }

    fn remove(&self, key: &str) {
        self.0.as_ref().map(|storage| storage.remove_item(key));
    }
}
