//! Syncs after each change, and whenever the page wakes. It never polls.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::exchange::exchange;
use crate::arcade::context::Arcade;
use crate::arcade::records::PlayerKey;
use crate::arcade::shared_data::SharedData;
use crate::arcade::state::Action;

/// Changes closer together than this are sent as one.
const SETTLE_MS: u32 = 500;

#[hook]
pub fn use_syncing(arcade: &Arcade, wakings: u32) {
    // Merging a long history could cost a rally a frame.
    let is_due = arcade.sync_key().filter(|_| !arcade.playing_on);
    let news = is_due.map(|key| {
        (
            key,
            arcade.profile.clone(),
            arcade.records.all::<PlayerKey>(),
            wakings,
        )
    });
    let arcade = arcade.clone();
    use_effect_with(news, move |news| {
        let timer = news.as_ref().and_then(|_| {
            // A hidden page's timers may never run.
            if document().hidden() {
                sync_now(&arcade);
                return None;
            }
            Some(Timeout::new(SETTLE_MS, move || sync_now(&arcade)))
        });
        || drop(timer)
    });
}

pub fn sync_now(arcade: &Arcade) {
    let Some(key) = arcade.sync_key() else { return };
    let (own, dispatch) = (
        SharedData::of(&arcade.profile, &arcade.records),
        arcade.dispatch.clone(),
    );
    spawn_local(async move {
        dispatch.emit(Action::Synced(key, exchange(key, &own).await.map(Box::new)));
    });
}
