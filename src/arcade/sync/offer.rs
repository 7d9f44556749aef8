//! Browsers erase storage, Safari after a week without a visit. So once there is something to
//! lose, the page asks the browser to keep it, and offers the player a copy.

use gloo::utils::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::arcade::context::use_arcade;
use crate::arcade::focus::focus_heading;
use crate::arcade::links::ScreenLink;
use crate::arcade::profile::History;
use crate::arcade::records::OfferDeclined;
use crate::arcade::route::Route;
use crate::arcade::state::Action;
use crate::arcade::stats::ExportButton;
use crate::arcade::widgets::Button;

#[component]
pub fn BackupOffer() -> Html {
    let arcade = use_arcade();
    let is_wanted = arcade.profile.history != History::default()
        && arcade.records.first::<OfferDeclined>().is_none();
    use_effect_with(is_wanted, |is_wanted| {
        if *is_wanted {
            ask_to_persist();
        }
    });
    let decline = arcade.on(|()| {
        focus_heading();
        Action::DeclineOffer
    });
    html! {
        if is_wanted && arcade.sync_key().is_none() {
            <div class="offer">
                <p class="muted">{ "Your results are only in this browser, which may erase them." }</p>
                <ScreenLink class="button quiet" to={Route::Sync(None)}>{ "Sync" }</ScreenLink>
                <ExportButton class="quiet" />
                <Button class="quiet" onpress={decline}>{ "No thanks" }</Button>
            </div>
        }
    }
}

/// Once for each page, since Firefox puts the question to the player.
fn ask_to_persist() {
    static ASKED: std::sync::Once = std::sync::Once::new();
    // A page served over plain HTTP cannot ask.
    if window().is_secure_context() {
        ASKED.call_once(|| {
            if let Ok(answer) = window().navigator().storage().persist() {
                spawn_local(async move { drop(JsFuture::from(answer).await) });
            }
        });
    }
}
