//! The online screen: an invitation, a match, or why there is none.

mod address;
mod client;
mod leaving;
mod views;

use std::rc::Rc;

use yew::prelude::*;

use super::focus::{focus, focus_field};
use super::route::{self, Choice};
use super::store::{self, use_settings};
use crate::engine::Side;
use crate::online::{Ending, Session, Stage, Token};
use address::fresh_token;
use client::{Client, View};
pub use leaving::{ask_before_leaving, has_company};

#[derive(PartialEq, Properties)]
pub struct OnlineProps {
    /// `online` opens a room, and `join=ROOM` joins one.
    pub fragment: AttrValue,
    /// Whether a dialog hides the court, in which case the friend waits.
    pub covered: bool,
}

/// One attempt at a room. Dropping it leaves the room.
struct Visit {
    room: Token,
    client: Rc<Client>,
}

impl Visit {
    fn begin(fragment: &str, side: Side, changed: Callback<()>) -> Result<Self, Ending> {
        let (room, session) = match side {
            Side::Left => {
                let seed = u128::from_le_bytes(fresh_token().0) as u64;
                let session = Session::host(fresh_token(), store::chosen_setup(), seed);
                (Some(fresh_token()), session)
            }
            Side::Right => (
                address::room_of_invitation(fragment),
                Session::join(fresh_token()),
            ),
        };
        let room = room.ok_or(Ending::DamagedLink)?;
        let url = address::socket_url(room).ok_or(Ending::NoRelay)?;
        let client = Client::start(session, url, changed);
        Ok(Self { room, client })
    }
}

#[component]
pub fn Online(props: &OnlineProps) -> Html {
    let settings = use_settings();
    let render = use_force_update();
    let attempt = use_state(|| 0_u32);
    let variant = use_state(|| store::choice().variant);
    let hosting = props.fragment == "online";
    let side = if hosting { Side::Left } else { Side::Right };
    let visit = use_memo((props.fragment.clone(), *attempt), |(fragment, _)| {
        Visit::begin(fragment, side, (move |()| render.force_update()).into())
    });
    let view = match &*visit {
        Ok(visit) => {
            visit.client.set_covered(props.covered);
            visit.client.view()
        }
        Err(ending) => {
            let mut view = View::default();
            view.summary.stage = Stage::Ended(*ending);
            view
        }
    };
    let stage = view.summary.stage;
    let has_company = view.matches > 0 && !matches!(stage, Stage::Ended(_));
    let on_court = has_company || view.result.is_some();
    // Each screen replaces the one that had focus.
    let screen = (
        on_court.then_some(view.matches),
        (!on_court).then_some(stage),
    );
    use_effect_with(screen, move |_| match on_court {
        true => focus_field(),
        false => focus(".lobby h2"),
    });

    use_effect_with(has_company, |present| {
        leaving::set_company(*present);
        || leaving::set_company(false)
    });

    let retry = Callback::from(move |()| attempt.set(*attempt + 1));
    let invite = match hosting {
        true => retry.clone(),
        false => (|()| route::go("online")).into(),
    };
    match (&*visit, stage) {
        (Ok(visit), _) if on_court => views::court(&visit.client, &view, side, invite),
        (_, Stage::Ended(ending @ (Ending::NoRelay | Ending::RelayBusy))) => {
            views::ended(ending, None, ("Try again", retry))
        }
        (visit, Stage::Ended(ending)) => {
            let played = visit.as_ref().ok().filter(|_| view.matches > 0);
            let score = played.map(|visit| visit.client.handle.game().score());
            views::ended(ending, score, ("New invitation", invite))
        }
        (Ok(visit), Stage::Waiting) if hosting => {
            let setup = settings.setup(Choice {
                variant: *variant,
                ..Choice::default()
            });
            visit.client.act(|session| session.choose(setup));
            let pick = Callback::from(move |picked| variant.set(picked));
            views::invitation(address::invitation(visit.room), setup.variant, pick)
        }
        _ => views::waiting(stage),
    }
}
