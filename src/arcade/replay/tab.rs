//! Watching in a tab of its own, so that the victory screen and any online room stay as they are.

use gloo::utils::window;

const NAME: &str = "pong-replay";

/// Says whether the browser allowed it.
pub fn open_tab(address: &str) -> bool {
    let tab = window().open_with_url(address).ok().flatten();
    tab.inspect(|tab| drop(tab.set_name(NAME))).is_some()
}

/// Whether the game is waiting in the tab that opened this one.
pub fn is_beside_game() -> bool {
    window().name().is_ok_and(|name| name == NAME)
        && window().opener().is_ok_and(|opener| opener.is_truthy())
}

pub fn close((): ()) {
    let _ = window().close();
}
