//! The browser's address bar.

use gloo::utils::window;

use super::route::Route;

pub fn current() -> Route {
    let hash = window().location().hash().unwrap_or_default();
    Route::parse(hash.strip_prefix('#').unwrap_or(&hash))
}

/// Makes the address name `route`, as a link would, unless it does already.
pub fn show(route: &Route) {
    if current() != *route {
        let _ = window().location().set_hash(&route.fragment());
    }
}

/// This page's whole address, with another fragment.
pub fn link(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split('#').next().unwrap_or_default();
    format!("{page}#{fragment}")
}
