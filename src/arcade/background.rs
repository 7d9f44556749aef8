//! What goes on whichever screen is on show.

use yew::prelude::*;

use super::context::{use_arcade, zone};
use super::leaderboard::use_sending;
use super::state::Action;
use super::sync::use_syncing;
use super::waking::use_wakings;

/// Draws nothing.
#[component]
pub fn Background() -> Html {
    let (arcade, wakings) = (use_arcade(), use_wakings());
    let (known, dispatch) = (arcade.now.zone, arcade.dispatch.clone());
    use_effect(move || {
        if zone() != known {
            dispatch.emit(Action::SetZone(zone()));
        }
    });
    use_sending(&arcade, wakings);
    use_syncing(&arcade, wakings);
    Html::default()
}
