//! The screen of a local match.

use std::rc::Rc;

use yew::prelude::*;

use super::court::Court;
use super::focus::focus_field;
use super::games::{tagline, title};
use super::header::Panel;
use super::route::{Choice, Players};
use super::session::Session;
use super::store;
use super::victory::victory;
use super::widgets::{button, element, text};
use crate::engine::{Level, Side};

pub fn play(session: &Rc<Session>, open: &Callback<Panel>, choose: &Callback<Choice>) -> Html {
    let over_court = match session.ending() {
        Some(ending) => victory(
            &session.handle.game(),
            matches!(session.choice.players, Players::One(_)).then_some(Side::Left),
            what_next(session, open, choose),
            ending.remark,
            ending.replay,
        ),
        None if session.is_welcoming() => welcome(session.clone()),
        None => Html::default(),
    };
    let key = format!("{} {}", session.choice.fragment(), store::imports());
    html! { <Court {key} handle={session.handle.clone()} setup={session.setup()}>{ over_court }</Court> }
}

fn welcome(session: Rc<Session>) -> Html {
    let variant = session.choice.variant;
    let words = [
        text(
            "b",
            "",
            format!("{}. {} ", title(variant), tagline(variant)),
        ),
        text(
            "span",
            "",
            "Press Serve, then move with the keys, the arrow buttons or by dragging.",
        ),
    ];
    let dismiss = move |()| {
        focus_field();
        session.end_welcome();
    };
    element(
        "div",
        "welcome",
        [
            element("p", "", words),
            button("button", "Got it", dismiss.into()),
        ],
    )
}

fn what_next(session: &Session, open: &Callback<Panel>, choose: &Callback<Choice>) -> Vec<Html> {
    let (handle, choice) = (session.handle.clone(), session.choice);
    let rematch = move |()| {
        focus_field();
        handle.reset();
    };
    let mut buttons = vec![
        button("button primary", "Rematch", rematch.into()),
        button("button", "Change game", open.reform(|()| Panel::Picker)),
    ];
    if let Players::One(level) = choice.players
        && session.handle.game().winner() == Some(Side::Left)
        && let Some(harder) = Level::ALL.get(level as usize + 1)
    {
        let next = Choice {
            players: Players::One(*harder),
            ..choice
        };
        buttons.push(button(
            "button",
            "Next level",
            choose.reform(move |()| next),
        ));
    }
    buttons
}
