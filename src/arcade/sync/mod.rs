//! The sync screen: turning it on, joining another device, stopping and erasing.

mod background;
mod exchange;
mod offer;

pub use background::use_syncing;
pub use offer::BackupOffer;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::address;
use super::context::{Arcade, use_arcade};
use super::failure::Failure;
use super::focus::focus_heading;
use super::inputs::LinkField;
use super::links::HomeButton;
use super::qr_code::QrCode;
use super::question::AskingButton;
use super::random::fresh_token;
use super::route::Route;
use super::shared_data::SharedData;
use super::state::Action;
use super::widgets::{Alert, Button};
use crate::online::Token;

/// What the player can ask of the server here.
#[derive(Clone, Copy)]
enum Request {
    TurnOn,
    Join(Token),
    Erase(Token),
}

#[derive(PartialEq, Properties)]
pub struct SyncScreenProps {
    /// The key in the address.
    pub offered: Option<Token>,
}

#[component]
pub fn SyncScreen(&SyncScreenProps { offered }: &SyncScreenProps) -> Html {
    let (arcade, failure, busy) = (use_arcade(), use_state(|| None), use_mut_ref(|| false));
    let (asker, fail) = (arcade.clone(), failure.setter());
    let request = Callback::from(move |request| {
        let (arcade, fail, busy) = (asker.clone(), fail.clone(), busy.clone());
        if !busy.replace(true) {
            fail.set(None);
            spawn_local(async move {
                fail.set(perform(request, &arcade).await.err());
                busy.replace(false);
            });
        }
    });
    let key = arcade.sync_key();
    // The key is not left in the address once it has been used.
    let dispatch = arcade.dispatch.clone();
    use_effect_with(offered.filter(|_| offered == key), move |used| {
        if used.is_some() {
            address::redirect(&Route::Sync(*used), &Route::Sync(None));
            dispatch.emit(Action::Navigate(Route::Sync(None)));
        }
    });
    html! {
        <div class="page narrow sync">
            <h2>{ "Sync" }</h2>
            if let Some(failure) = &*failure {
                <Alert>{ explain(failure) }</Alert>
            }
            { match (offered, key) {
                (Some(offered), _) if Some(offered) != key => joining(key.is_some(), request.reform(move |()| Request::Join(offered))),
                (_, Some(key)) => running(&arcade, key, request.reform(move |()| Request::Erase(key))),
                _ => off(request.reform(|()| Request::TurnOn)),
            } }
            <div class="row"><HomeButton /></div>
        </div>
    }
}

async fn perform(request: Request, arcade: &Arcade) -> Result<(), Failure> {
    let own = SharedData::of(&arcade.profile, &arcade.records);
    let (key, shared) = match request {
        Request::TurnOn => {
            let key = fresh_token();
            exchange::create(key, &own).await?;
            (key, own)
        }
        Request::Join(key) => (key, exchange::exchange(key, &own).await?),
        Request::Erase(key) => {
            exchange::erase(key).await?;
            arcade.dispatch.emit(Action::StopSync);
            focus_heading();
            return Ok(());
        }
    };
    arcade.dispatch.emit(Action::StartSync(key));
    arcade.dispatch.emit(Action::Synced(key, Ok(shared.into())));
    focus_heading();
    Ok(())
}

fn explain(failure: &Failure) -> String {
    match failure.has_cause("no_sync") {
        true => "This link’s sync has been erased, or the link is mistyped.".into(),
        false => {
            format!("{failure} Nothing has changed. Export, in Stats, works without a server.")
        }
    }
}

fn off(turn_on: Callback<()>) -> Html {
    html! {
        <>
            <p>{ "Sync is off. Turn it on to keep your results, streak, settings and unfinished matches on the server, and the same on all your devices." }</p>
            <p class="muted">{ "There is no account: a private link joins each device." }</p>
            <Button class="primary" onpress={turn_on}>{ "Turn on sync" }</Button>
        </>
    }
}

fn joining(leaves_another: bool, join: Callback<()>) -> Html {
    html! {
        <>
            <p>{ "Sync this device with the one that made this link? Results, streaks and unfinished matches are added together. Of two changes to a setting, the later stays." }</p>
            <p class="muted">
                { "Join only a link of your own: whoever has it can read and change all of this, and post as you." }
                if leaves_another {
                    { " This device will leave the sync that it is in now." }
                }
            </p>
            <Button class="primary" onpress={join}>{ "Join" }</Button>
        </>
    }
}

fn running(arcade: &Arcade, key: Token, erase: Callback<()>) -> Html {
    let link = AttrValue::from(address::link(&Route::Sync(Some(key)).fragment()));
    let status = match &arcade.synced {
        None => "Sync is on.".into(),
        Some(Ok(())) => "Sync is on, and up to date.".into(),
        Some(Err(failure)) => format!("Sync is on, but behind. {failure}"),
    };
    let now = arcade.clone();
    let stop = arcade.on(|()| {
        focus_heading();
        Action::StopSync
    });
    html! {
        <>
            <p role="status">{ status }</p>
            <div class="card stack">
                <QrCode label="QR code of the sync link" link={&link} />
                <LinkField label="Sync link" {link} />
                <p class="muted">{ "Open it on your other device. Keep it to yourself, and keep a copy: it brings your data back if this browser loses it." }</p>
            </div>
            <div class="row">
                <Button onpress={move |()| background::sync_now(&now)}>{ "Sync now" }</Button>
                <Button onpress={stop}>{ "Stop on this device" }</Button>
                <AskingButton
                    label="Erase from the server"
                    question="Erase the server’s copy? Sync stops on every device, and each keeps what it has."
                    yes="Yes, erase"
                    onconfirm={erase}
                />
            </div>
        </>
    }
}
