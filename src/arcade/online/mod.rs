//! The online screen: an invitation, a match, or why there is none.

mod client;
mod court;
mod invite;
mod leaving;
mod lobby;
mod open_seats;
mod room;
mod rooms;
mod seats;
mod signal;

use std::rc::Rc;

pub use leaving::LeavingQuestion;
pub use open_seats::OpenSeats;
pub use seats::Seats;
use yew::prelude::*;

use self::client::Shared;
use self::room::Room;
use super::address;
use super::choice::Choice;
use super::context::use_arcade;
use super::random::fresh_token;
use super::route::Route;
use super::state::Action;
use super::storage::LocalStorage;
use crate::online::{Ending, Seat};

#[component]
pub fn Online() -> Html {
    let arcade = use_arcade();
    let seats = use_memo((), |()| Seats::new(LocalStorage::open()));

    // A new invitation takes its room's address at once, so that a reload comes back to it.
    let (opener, store) = (arcade.clone(), seats.clone());
    use_effect_with(arcade.route.clone(), move |route| {
        let now = js_sys::Date::now();
        store.forget_old(now);
        if *route == Route::Invite {
            let setup = opener.settings.setup(Choice {
                variant: opener.settings.last_choice.variant,
                ..Choice::default()
            });
            let (room, seed) = (fresh_token(), u128::from_le_bytes(fresh_token().0) as u64);
            store.write(room, Seat::inviter(fresh_token(), setup, seed), now);
            let address = Route::Join(Ok(room.into()));
            address::redirect(route, &address);
            opener.dispatch.emit(Action::Navigate(address));
        }
    });

    let screen = match arcade.route {
        Route::Join(Ok(invitation)) => {
            html! { <Room key={invitation.room.to_string()} {invitation} seats={Shared(Rc::clone(&seats))} /> }
        }
        Route::Join(Err(_)) => {
            let invite = arcade.on(|()| Action::Navigate(Route::Invite));
            lobby::ended(Ending::DamagedLink, None, ("New invitation", invite))
        }
        _ => Html::default(),
    };
    // In a list of its own, where a change of key replaces it.
    html! { <>{ screen }</> }
}
