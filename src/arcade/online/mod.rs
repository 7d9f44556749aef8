//! The online screen: an invitation, a match, or why there is none.

mod client;
mod leaving;
mod rooms;
mod views;

use std::rc::Rc;

pub use leaving::LeavingQuestion;
use yew::prelude::*;

use self::client::{Client, ClientEvent, View};
use self::rooms::fresh_token;
use super::choice::Choice;
use super::context::use_arcade;
use super::focus::{focus, focus_field};
use super::route::Route;
use super::state::Action;
use crate::engine::{Setup, Side, Variant};
use crate::online::{Ending, Session, Stage, Token};

#[derive(PartialEq, Properties)]
pub struct OnlineProps {
    /// The fragment of a friend's invitation. Without it the player opens a room.
    #[prop_or_default]
    pub invitation: Option<AttrValue>,
}

#[component]
pub fn Online(props: &OnlineProps) -> Html {
    let arcade = use_arcade();
    let attempt = use_state(|| 0_u32);
    let variant = use_state(|| arcade.settings.last_choice.variant);
    let (key, setup) = (
        *attempt,
        arcade.settings.setup(Choice {
            variant: *variant,
            ..Choice::default()
        }),
    );
    html! {
        <>
            <Room
                {key}
                invitation={props.invitation.clone()}
                {setup}
                onpick={move |picked| variant.set(picked)}
                onretry={move |()| attempt.set(key + 1)}
            />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RoomProps {
    invitation: Option<AttrValue>,
    /// What the inviter offers.
    setup: Setup,
    onpick: Callback<Variant>,
    onretry: Callback<()>,
}

/// One attempt at a room, which it leaves as it unmounts.
#[component]
fn Room(props: &RoomProps) -> Html {
    let arcade = use_arcade();
    let hosting = props.invitation.is_none();
    let side = if hosting { Side::Left } else { Side::Right };
    let invite = match hosting {
        true => props.onretry.clone(),
        false => arcade.on(|()| Action::Navigate(Route::Invite)),
    };
    let render = use_force_update();
    let connection = use_connection(props, {
        let (dispatch, invite) = (arcade.dispatch.clone(), invite.clone());
        Callback::from(move |event| match event {
            ClientEvent::Changed => render.force_update(),
            ClientEvent::Finished(game) => dispatch.emit(Action::FinishedOnline(game, side)),
            ClientEvent::InvitationAsked => invite.emit(()),
        })
    });
    let client = connection
        .clone()
        .and_then(Result::ok)
        .map(|(_, client)| client);
    let mut view = client
        .as_ref()
        .map_or_else(View::default, |client| client.view());
    if let Some(Err(ending)) = connection {
        view.summary.stage = Stage::Ended(ending);
    }

    // While a dialog hides the court, the friend waits.
    let (covered, told) = (
        arcade.panel.is_some() || arcade.leaving_for.is_some(),
        client.clone(),
    );
    use_effect_with(
        (told.is_some(), covered, props.setup),
        move |&(_, covered, setup)| {
            if let Some(client) = told {
                client.set_covered(covered);
                client.act(|session| session.choose(setup));
            }
        },
    );

    let stage = view.summary.stage;
    let friend_present = view.matches > 0 && !matches!(stage, Stage::Ended(_));
    let set_present = arcade.on(Action::SetFriendPresent);
    use_effect_with(friend_present, move |present| {
        set_present.emit(*present);
        move || set_present.emit(false)
    });

    // Each screen replaces the one that had focus.
    let on_court = friend_present || view.victory.is_some();
    let screen = (
        on_court.then_some(view.matches),
        (!on_court).then_some(stage),
    );
    use_effect_with(screen, move |_| match on_court {
        true => focus_field(),
        false => focus(".lobby h2"),
    });

    match (connection, stage) {
        (Some(Ok((_, client))), _) if on_court => views::playing(&client, &view, side),
        (_, Stage::Ended(ending @ (Ending::NoRelay | Ending::RelayBusy))) => {
            views::ended(ending, None, ("Try again", props.onretry.clone()))
        }
        (_, Stage::Ended(ending)) => {
            let score = client.filter(|_| view.matches > 0).map(|client| {
                [side, side.other()].map(|side| client.handle.game().score().of(side))
            });
            views::ended(ending, score, ("New invitation", invite))
        }
        (Some(Ok((room, _))), Stage::Waiting) if hosting => views::invitation(
            rooms::invitation(room),
            props.setup.variant,
            props.onpick.clone(),
        ),
        _ => views::waiting(stage),
    }
}

/// A room and the client that is in it, or why there is none.
type Connection = Result<(Token, Rc<Client>), Ending>;

/// Connects after the first render, and hangs up on unmounting.
#[hook]
fn use_connection(props: &RoomProps, onevent: Callback<ClientEvent>) -> Option<Connection> {
    let connection = use_mut_ref(|| None);
    let (slot, invitation, setup) = (connection.clone(), props.invitation.clone(), props.setup);
    use_effect_with((), move |()| {
        slot.replace(Some(connect(invitation.as_deref(), setup, onevent.clone())));
        onevent.emit(ClientEvent::Changed);
        move || drop(slot.take())
    });
    connection.borrow().clone()
}

fn connect(invitation: Option<&str>, setup: Setup, onevent: Callback<ClientEvent>) -> Connection {
    let (room, session) = match invitation {
        None => {
            let seed = u128::from_le_bytes(fresh_token().0) as u64;
            (fresh_token(), Session::host(fresh_token(), setup, seed))
        }
        Some(fragment) => (
            rooms::room_of_invitation(fragment).ok_or(Ending::DamagedLink)?,
            Session::join(fresh_token()),
        ),
    };
    let url = rooms::socket_url(room).ok_or(Ending::NoRelay)?;
    Ok((room, Client::start(session, url, onevent)))
}
