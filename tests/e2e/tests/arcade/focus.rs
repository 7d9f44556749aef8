//! Where keys go when nothing has focus, and where focus goes when a screen does.

use pong_e2e::{Page, json};

use super::support::*;

pub fn the_games_keys_reach_it_while_nothing_has_focus(page: &Page) {
    for key in ["Space", "Enter"] {
        open_stored(page, "classic", json!({}));
        page.press("x");
        assert_eq!(page.eval("document.activeElement === document.body"), true);
        page.press(key);
        page.wait_for_text("Left 1, Right 0.");
        assert_eq!(page.focused().role(), "application");
    }
    page.reload();
    page.wait_for_text("Paused.");
    page.press("Space");
    page.wait_for_text("Ready to serve.");

    open(page, "redux");
    let top = "document.querySelector('.pong-paddle.pong-left').getBoundingClientRect().top";
    let before = page.eval(top);
    page.key_down("s");
    page.wait_for(&format!("{top} > {before}"));
    page.key_up("s");
}

pub fn focus_follows_the_player_to_another_screen(page: &Page) {
    open_stored(page, "lab", json!({}));
    for (link, heading) in [
        ("Watch a replay", "Open a replay"),
        ("Collision lab", "Collision lab"),
    ] {
        open_panel(page, "Help");
        click(page, &[link]);
        page.wait_for(&format!(
            "document.activeElement.textContent === '{heading}'"
        ));
        page.button("Home").click();
        page.wait_for("document.activeElement.matches('.home h2')");
    }
    page.button("Two players").click();
    page.wait_for("document.activeElement.matches('.pong-field')");
    page.button("Serve").click();
    open_panel(page, "Settings");
    pick(page, "Winning score", "7");
    page.button("Restart now");
    assert_eq!(page.focused().role(), "radio");
    page.button("Restart now").click();
    page.wait_for("!probe.named('Restart now')");
    assert_eq!(page.focused().role(), "tab");
    close(page);
    page.wait_for("document.activeElement.matches('.pong-field')");
}

pub fn a_link_in_help_to_the_open_screen_closes_help(page: &Page) {
    for (fragment, link) in [
        ("lab", "Collision lab"),
        ("LAB/", "Collision lab"),
        ("replay", "Watch a replay"),
    ] {
        open(page, fragment);
        open_panel(page, "Help");
        click(page, &[link]);
        page.wait_for("!document.querySelector('dialog')");
        assert_eq!(page.focused().name(), "Help");
    }
}
