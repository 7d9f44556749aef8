//! The screen of a local match.

use std::rc::Rc;

use yew::prelude::*;

use super::court::Court;
use super::dom::focus_field;
use super::games::{tagline, title};
use super::header::Panel;
use super::route::{Choice, Players};
use super::session::{Ending, Session};
use super::store::{self, Setting, use_settings};
use super::victory::Victory;
use super::widgets::{button, element, text};
use crate::engine::{Level, Side, Variant};

#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub session: Rc<Session>,
    pub open: Callback<Panel>,
    pub choose: Callback<Choice>,
}

#[component]
pub fn Play(props: &PlayProps) -> Html {
    let (settings, session) = (use_settings(), &props.session);
    let variant = session.choice.variant;
    // TS2068 opens on instructions of its own.
    let welcoming =
        use_mut_ref(|| !settings.is_on(Setting::Welcomed) && variant != Variant::Ts2068);
    if session.has_begun() {
        welcoming.replace(false);
    }
    let shown = *welcoming.borrow();
    use_effect_with((), move |()| {
        if shown {
            store::set(Setting::Welcomed, "true");
        }
    });
    let dismiss = Callback::from(move |()| {
        focus_field();
        welcoming.replace(false);
        store::render_watchers();
    });
    let over_court = match session.ending() {
        Some(ending) => victory(props, ending),
        None if shown => welcome(variant, dismiss),
        None => Html::default(),
    };
    html! { <Court handle={session.handle.clone()} setup={session.setup()}>{ over_court }</Court> }
}

fn welcome(variant: Variant, dismiss: Callback<()>) -> Html {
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
    element(
        "div",
        "welcome",
        [element("p", "", words), button("button", "Got it", dismiss)],
    )
}

fn victory(props: &PlayProps, ending: Ending) -> Html {
    let (handle, choice) = (props.session.handle.clone(), props.session.choice);
    let game = handle.game();
    let rematch = Callback::from(move |()| {
        focus_field();
        handle.reset();
    });
    let mut buttons = vec![
        button("button primary", "Rematch", rematch),
        button(
            "button",
            "Change game",
            props.open.reform(|()| Panel::Picker),
        ),
    ];
    if let Players::One(level) = choice.players
        && game.winner() == Some(Side::Left)
        && let Some(harder) = Level::ALL.get(level as usize + 1)
    {
        let next = Choice {
            players: Players::One(*harder),
            ..choice
        };
        buttons.push(button(
            "button",
            "Next level",
            props.choose.reform(move |()| next),
        ));
    }
    html! {
        <Victory {game} replay={ending.replay} remark={ending.remark.map(AttrValue::from)}>
            { for buttons }
        </Victory>
    }
}
