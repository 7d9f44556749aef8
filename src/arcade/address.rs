//! The browser's address bar.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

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

/// Makes the address name `to`, in the entry of the history that `from` has or would have had.
pub fn redirect(from: &Route, to: &Route) {
    show(from);
    let _ = window().location().replace(&link(&to.fragment()));
}

/// Some apps turn a link's `#` into `%23`. After a query, the page still loads, and puts it back.
pub fn restore_fragment() {
    let address = window().location().href().unwrap_or_default();
    if let Some((page, fragment)) = address.split_once("%23")
        && !address.contains('#')
        && page.contains('?')
        && !matches!(Route::parse(fragment), Route::Unknown(_))
    {
        let restored = format!("{page}#{fragment}");
        let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&restored));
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

/// Whether this page's address means something only on this computer.
pub fn is_local() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    matches!(host.as_str(), "" | "localhost" | "127.0.0.1" | "[::1]")
}
