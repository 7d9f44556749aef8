//! Asking before a change of address closes a room that a friend is in.

use std::cell::Cell;

use yew::prelude::*;

use crate::arcade::dialog::{close_dialog, modal};
use crate::arcade::focus::focus_field;
use crate::arcade::widgets::{button, element, text};
use crate::arcade::{route, store};

thread_local!(static HAS_COMPANY: Cell<bool> = const { Cell::new(false) });

pub fn has_company() -> bool {
    HAS_COMPANY.get()
}

pub fn set_company(present: bool) {
    HAS_COMPANY.set(present);
}

/// The address has changed already, so staying puts back the room's `fragment`.
pub fn ask_before_leaving(fragment: String) -> Html {
    let stay = Callback::from(move |()| {
        route::go(&fragment);
        focus_field();
    });
    let leave = |()| {
        set_company(false);
        store::render_watchers();
    };
    let answers = [
        button("button primary", "Stay", close_dialog.into()),
        button("button", "Leave the room", leave.into()),
    ];
    let body = [
        text(
            "p",
            "",
            "The room closes for both of you, and its link expires.",
        ),
        element("div", "row", answers),
    ];
    modal(
        "Leave your friend?",
        "leaving",
        element("div", "stack", body),
        stay,
    )
}
