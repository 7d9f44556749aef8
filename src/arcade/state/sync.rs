//! Taking in what synced devices share.

use super::local;
use super::model::{Notice, State};
use crate::arcade::failure::Failure;
use crate::arcade::records::{Discarded, PlayerKey, SyncKey};
use crate::arcade::shared_data::SharedData;
use crate::online::Token;

pub fn start(state: &mut State, key: Token) {
    state.records().put(&SyncKey { key });
}

pub fn stop(state: &mut State) {
    state.records().remove_if(|_: &SyncKey| true);
    state.records().remove_if(|_: &Discarded| true);
    state.synced = None;
}

pub fn conclude(state: &mut State, key: Token, outcome: Result<Box<SharedData>, Failure>) {
    if state.sync_key() != Some(key) {
        return;
    }
    match outcome {
        Ok(shared) => {
            take_in(state, *shared);
            state.synced = Some(Ok(()));
        }
        Err(failure) if failure.has_cause("no_sync") => {
            stop(state);
            state.notice = Some(Notice::SyncErased);
        }
        Err(failure) => state.synced = Some(Err(failure)),
    }
}

fn take_in(state: &mut State, mut shared: SharedData) {
    state
        .records()
        .remove_if(|sent: &Discarded| shared.discarded.contains(sent));
    // A match may have been discarded here while the server was being asked.
    shared.merge(&SharedData {
        discarded: state.records.all(),
        ..SharedData::default()
    });
    for saved in state.profile.latest_matches() {
        if shared.has_discarded(&saved) {
            local::remove(state, saved);
        }
    }
    state.add(&shared.profile.new_to(&state.profile));
    let known: Vec<PlayerKey> = state.records.all();
    for player in shared
        .players
        .iter()
        .filter(|player| !known.contains(player))
    {
        state.records().put(player);
    }
}
