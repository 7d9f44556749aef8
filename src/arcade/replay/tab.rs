//! Watching in a tab of its own, so that the victory screen and any online room stay as they are.

use gloo::utils::window;

use crate::arcade::route;

const NAME: &str = "pong-replay";

pub fn watch(fragment: &str) {
    match window().open_with_url(&route::link(fragment)) {
        Ok(Some(tab)) => drop(tab.set_name(NAME)),
        // A sandboxed frame may open no tabs.
        _ => route::go(fragment),
    }
}

/// Whether the game is waiting in the tab that opened this one.
pub fn is_beside_game() -> bool {
    window().name().is_ok_and(|name| name == NAME)
        && window().opener().is_ok_and(|opener| opener.is_truthy())
}

pub fn back_to_game() {
    if is_beside_game() {
        let _ = window().close();
    } else {
        route::back_to_game();
    }
}
