//! The browser's address bar.

use gloo::utils::{history, window};

use super::route::Route;

const SPARE: &str = "dialog";

pub fn current() -> Route {
    let hash = window().location().hash().unwrap_or_default();
    Route::parse(hash.strip_prefix('#').unwrap_or(&hash))
}

/// Makes the address name `route`, as a link would, unless it does already.
pub fn show(route: &Route) {
    if current() != *route {
        let location = window().location();
        let _ = match is_on_spare_entry() {
            true => location.replace(&link(&route.fragment())),
            false => location.set_hash(&route.fragment()),
        };
    }
}

/// Whether this entry of the history is one that [`add_spare_entry`] made.
pub fn is_on_spare_entry() -> bool {
    history().state().is_ok_and(|state| state == SPARE)
}

/// Gives Back an entry to use up, so that it closes a dialog and does not leave the screen.
pub fn add_spare_entry() {
    if !is_on_spare_entry() {
        let _ = history().push_state(&SPARE.into(), "");
    }
}

pub fn go_back() {
    let _ = history().back();
}

/// This page's whole address, with another fragment.
pub fn link(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split('#').next().unwrap_or_default();
    format!("{page}#{fragment}")
}
