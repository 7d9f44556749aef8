//! Runs the reducer, and then does in storage what the new state asks for.
//!
//! That happens at once and not after a render, because a page that is closing may never render.

use std::rc::Rc;

use super::route::Route;
use super::state::{Action, State};
use super::storage::{Changes, Repository, Storage};

pub struct Store<S> {
    state: Rc<State>,
    repository: Repository<S>,
}

impl<S: Storage> Store<S> {
    /// Reads storage and opens `route`. Nothing is written until the first [`Self::dispatch`].
    pub fn open(storage: S, route: Route, now: u64, zone: i32) -> Self {
        let mut store = Self {
            state: Rc::default(),
            repository: Repository::new(storage),
        };
        let contents = store.repository.load();
        store.reduce(Action::Loaded(contents), now);
        store.exchange_records(now);
        store.reduce(Action::SetZone(zone), now);
        store.reduce(Action::Navigate(route), now);
        store
    }

    pub fn state(&self) -> &Rc<State> {
        &self.state
    }

    pub fn dispatch(&mut self, action: Action, now: u64) {
        self.reduce(action, now);
        let contents = self.repository.load();
        if self.state.unsaved != Changes::default() {
            let saved = self.repository.save(&self.state.unsaved);
            let contents = self.repository.contents();
            self.reduce(Action::Saved(saved, contents), now);
        } else if !Rc::ptr_eq(&contents.profile, &self.state.stored) {
            self.reduce(Action::Loaded(contents), now);
        }
        if let Some(file) = &self.state.importing {
            let saved = self.repository.add(file);
            let contents = self.repository.contents();
            self.reduce(Action::Imported(saved, contents), now);
        }
        self.exchange_records(now);
    }

    fn exchange_records(&mut self, now: u64) {
        let records = self.state.records.exchanged_with(self.repository.storage());
        if records != *self.state.records || !records.is_saved() {
            self.reduce(Action::RecordsExchanged(records), now);
        }
    }

    fn reduce(&mut self, action: Action, now: u64) {
        self.state = State::clone(&self.state).reduce(action, now).into();
    }
}
