//! Noting what could not be read, while the rest is.

use crate::arcade::lenient::Lenient;

/// A list whose items are each read alone.
pub type List<T> = Lenient<Vec<Lenient<T>>>;

pub fn list<T>(items: impl IntoIterator<Item = T>) -> List<T> {
    Vec::from_iter(items.into_iter().map(Lenient::from)).into()
}

/// The first part of a document that was missing or bad.
#[derive(Default)]
pub struct Damage {
    part: Option<String>,
    /// Something was played under rules that this version does not have.
    pub(super) newer: bool,
    /// The document will be refused for any damage, so reading on would only take time.
    strict: bool,
}

impl Damage {
    pub fn strict() -> Self {
        Self {
            strict: true,
            ..Self::default()
        }
    }

    pub fn part(&self) -> Option<&str> {
        self.part.as_deref()
    }

    pub(super) fn note(&mut self, part: &str) {
        self.part.get_or_insert_with(|| part.to_owned());
    }

    /// The value, if it was read.
    pub(super) fn check<T>(&mut self, part: &str, value: Lenient<T>) -> Option<T> {
        if value.0.is_none() {
            self.note(part);
        }
        value.0
    }

    /// Reads something that has parts of its own. Damage to any of them is damage to `part`.
    pub(super) fn read<Stored, T>(
        &mut self,
        part: impl FnOnce() -> String,
        stored: Lenient<Stored>,
        read: impl FnOnce(Stored, &mut Self) -> Option<T>,
    ) -> Option<T> {
        if self.strict && self.part.is_some() {
            return None;
        }
        let mut inner = Self::default();
        let value = stored.0.and_then(|stored| read(stored, &mut inner));
        self.newer |= inner.newer;
        if value.is_none() || inner.part.is_some() {
            self.note(&part());
        }
        value
    }

    /// The items that can be read.
    pub(super) fn read_list<Stored, T>(
        &mut self,
        name: &str,
        list: List<Stored>,
        read: impl Fn(Stored, &mut Self) -> Option<T>,
    ) -> Vec<T> {
        let items = self.check(name, list).into_iter().flatten().zip(1..);
        items
            .filter_map(|(item, number)| {
                self.read(|| format!("{name}, item {number}"), item, &read)
            })
            .collect()
    }
}
