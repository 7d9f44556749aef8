//! The invitation, and the ways to pass it on.

use gloo::utils::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;
use yew::prelude::*;

use crate::arcade::address;
use crate::arcade::address::is_local;
use crate::arcade::game_cards::GameCards;
use crate::arcade::games::title;
use crate::arcade::inputs::LinkField;
use crate::arcade::invitation::Invitation;
use crate::arcade::links::HomeButton;
use crate::arcade::qr_code::QrCode;
use crate::arcade::widgets::{Alert, Button};
use crate::engine::Variant;
use crate::online::{RelayStatus, Token};

const SHARE: &str = "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3";

#[derive(PartialEq, Properties)]
pub struct InviteProps {
    pub room: Token,
    pub game: Variant,
    pub relay: RelayStatus,
    pub onpick: Callback<Variant>,
}

#[component]
pub fn Invite(props: &InviteProps) -> Html {
    let InviteProps { room, game, .. } = *props;
    let invitation = Invitation {
        room,
        game: Some(game),
    };
    let link = AttrValue::from(address::link(&invitation.fragment()));
    let (shared, can_share) = (link.clone(), can_share());
    html! {
        <div class="page lobby invite">
            <h2 tabindex="-1">{ format!("Invite a friend to {}", title(game)) }</h2>
            if props.relay != RelayStatus::Reached {
                <Alert>{ "The relay cannot be reached, so your friend cannot join yet. Trying again…" }</Alert>
            }
            <GameCards selected={game} onpick={&props.onpick} />
            <div class={classes!("card", "invitation", can_share.then_some("shareable"))}>
                <div class="stack">
                    <p>{ "The match starts when your friend opens this link and presses Join. It stays valid for an hour." }</p>
                    if can_share {
                        <Button class="primary" icon={SHARE} onpress={move |()| share(game, &shared)}>{ "Share link" }</Button>
                    }
                    <LinkField label="Invitation link" link={&link} />
                    if is_local() {
                        <p class="muted">
                            { "This address works only on this computer. \
                               To invite someone else, open the game at an address that they can reach." }
                        </p>
                    }
                </div>
                <QrCode label="QR code of the invitation" {link} />
            </div>
            <div class="row"><HomeButton /></div>
        </div>
    }
}

/// Most desktop browsers have no share sheet, and nor has a page served over plain HTTP.
fn can_share() -> bool {
    js_sys::Reflect::get(&window().navigator(), &"share".into())
        .is_ok_and(|share| share.is_function())
}

fn share(game: Variant, link: &str) {
    let data = ShareData::new();
    data.set_title("Pong");
    data.set_text(&format!("Play {} with me.", title(game)));
    data.set_url(link);
    let sheet = JsFuture::from(window().navigator().share_with_data(&data));
    // Closing the sheet rejects the promise.
    spawn_local(async move { drop(sheet.await) });
}
