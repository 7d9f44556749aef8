//! One room: which of its screens is on show, and the client behind them.

use std::rc::Rc;

use yew::prelude::*;

use super::client::{Client, ClientEvent, Shared, View};
use super::invite::Invite;
use super::{court, lobby};
use crate::arcade::choice::Choice;
use crate::arcade::context::use_arcade;
use crate::arcade::focus::{focus, focus_field};
use crate::arcade::invitation::Invitation;
use crate::arcade::random::fresh_token;
use crate::arcade::route::Route;
use crate::arcade::state::Action;
use crate::online::{Ending, Seat, Session, Stage};

#[derive(PartialEq, Properties)]
pub struct RoomProps {
    /// Read once: give its room as the key too.
    pub invitation: Invitation,
    pub seats: Shared,
}

/// Where the player stands with the room.
#[derive(Clone, Default)]
enum Visit {
    /// Storage has yet to be asked.
    #[default]
    Arriving,
    /// This browser has no seat, and takes none until the player presses Join. Chat apps open a
    /// link in a browser of their own, which is gone a moment later.
    Invited,
    Seated(Rc<Client>),
}

/// The player leaves the room as this unmounts, but not as the page closes.
#[component]
pub fn Room(props: &RoomProps) -> Html {
    let arcade = use_arcade();
    let invite = arcade.on(|()| Action::Navigate(Route::Invite));
    let (visit, enter) = use_visit(props, &invite);
    let client = match &visit {
        Visit::Seated(client) => Some(client.clone()),
        _ => None,
    };
    let view = client
        .as_ref()
        .map_or_else(View::default, |client| client.view());
    let setup_of = {
        let settings = arcade.settings.clone();
        move |variant| {
            settings.setup(Choice {
                variant,
                ..Choice::default()
            })
        }
    };

    // While a dialog hides the court, the friend waits. An invitation follows the settings.
    let covered = arcade.panel.is_some() || arcade.leaving_for.is_some();
    let told = client.clone();
    let needs = (
        told.as_ref().map(Rc::as_ptr),
        covered,
        view.game.map(&setup_of),
    );
    use_effect_with(needs, move |&(_, covered, setup)| {
        if let Some(client) = told {
            client.set_covered(covered);
            setup.inspect(|setup| client.act(|session| session.choose(*setup)));
        }
    });

    let stage = view.summary.stage;
    let friend_present = stage == Stage::Playing;
    let set_present = arcade.on(Action::SetFriendPresent);
    use_effect_with(friend_present, move |present| {
        set_present.emit(*present);
        move || set_present.emit(false)
    });

    // Each screen replaces the one that had focus.
    let may_return = matches!(stage, Stage::Ended(ending) if ending.keeps_seat());
    let on_court = friend_present || view.victory.is_some() && !may_return;
    let screen = (
        std::mem::discriminant(&visit),
        on_court.then_some(view.matches).ok_or(stage),
    );
    use_effect_with(screen, move |_| match on_court {
        true => focus_field(),
        false => focus(".lobby h2"),
    });

    let client = match visit {
        Visit::Arriving => return Html::default(),
        Visit::Invited => return lobby::join(props.invitation.game, enter),
        Visit::Seated(client) => client,
    };
    match (stage, view.game) {
        _ if on_court => court::playing(&client, &view),
        (Stage::Ended(ending), _) => {
            let next = match ending {
                Ending::NoRelay | Ending::RelayBusy => ("Try again", enter),
                Ending::ConnectionLost if view.matches == 0 && !client.is_inviter() => {
                    ("Try again", enter)
                }
                Ending::Moved => ("Play here", enter),
                Ending::OtherVersion | Ending::OtherRevision => ("Reload", reload.into()),
                _ => ("New invitation", invite),
            };
            lobby::ended(ending, (view.matches > 0).then(|| client.score()), next)
        }
        (Stage::Waiting, Some(game)) if view.summary.seconds_left.is_none() => {
            let (room, client) = (props.invitation.room, Rc::downgrade(&client));
            let onpick = move |picked| {
                if let Some(client) = client.upgrade() {
                    client.act(|session| session.choose(setup_of(picked)));
                }
            };
            html! { <Invite {room} {game} relay={view.summary.relay} {onpick} /> }
        }
        _ => lobby::waiting(view.summary, invite),
    }
}

fn reload((): ()) {
    let _ = gloo::utils::window().location().reload();
}

/// Goes back to a stored seat after the first render. The callback takes that seat, or a new one.
#[hook]
fn use_visit(props: &RoomProps, invite: &Callback<()>) -> (Visit, Callback<()>) {
    let visit = use_mut_ref(Visit::default);
    let (render, dispatch) = (use_force_update(), use_arcade().dispatch);
    let (room, seats, invite) = (props.invitation.room, props.seats.clone(), invite.clone());
    let onevent = Callback::from(move |event| match event {
        ClientEvent::Changed => render.force_update(),
        ClientEvent::Finished(game, side) => dispatch.emit(Action::FinishedOnline(game, side)),
        ClientEvent::InvitationAsked => invite.emit(()),
    });
    let slot = visit.clone();
    let enter = Callback::from(move |joining: bool| {
        let stored = seats.0.read(room, js_sys::Date::now());
        let seat = stored.or_else(|| joining.then(|| (Seat::guest(fresh_token()), 0.0)));
        slot.replace(seat.map_or(Visit::Invited, |(seat, elapsed)| {
            let session = Session::new(seat, elapsed);
            Visit::Seated(Client::start(session, room, seats.clone(), onevent.clone()))
        }));
        onevent.emit(ClientEvent::Changed);
    });
    let (slot, arrive) = (visit.clone(), enter.clone());
    use_effect_with((), move |()| {
        arrive.emit(false);
        move || {
            if let Visit::Seated(client) = slot.take() {
                client.leave();
            }
        }
    });
    (visit.borrow().clone(), enter.reform(|()| true))
}
