//! Online play, in real browsers through the real relay.

mod endings;
mod matches;
mod proxy;

use std::time::Duration;

use pong_e2e::{Browser, PATIENCE, Page, PooledPage, poll};

/// Opens the arcade at `url`, asks to play online, and returns the invitation link. A fragment
/// names the game to pick first, which is otherwise Classic.
fn invite(page: &Page, url: &str) -> String {
    let (home, game) = url.split_once('#').unwrap_or((url, "classic"));
    page.open("about:blank");
    page.open(home);
    page.find(&format!(".games label:has([data-rules={game}]) input"))
        .click();
    page.button("Play online").click();
    invitation(page)
}

fn invitation(page: &Page) -> String {
    let field = page.control("Invitation link");
    assert_eq!(field.eval("element.readOnly"), true);
    field.eval("element.value").as_str().unwrap().to_owned()
}

/// Opens `link` in a browser of another make, and waits for the match to start for both.
fn friend_joins(page: &Page, link: &str) -> PooledPage {
    let friend = other_browser(page);
    friend.open(link);
    friend.wait_for_text("Playing a friend");
    page.wait_for_text("Playing a friend");
    friend
}

fn other_browser(page: &Page) -> PooledPage {
    PooledPage::take(match page.browser() {
        Browser::Chromium => Browser::Firefox,
        _ => Browser::Chromium,
    })
}

/// Serves as often as it takes for `done` to hold. Any pause fails the test.
#[track_caller]
fn play_until(page: &Page, limit: Duration, mut done: impl FnMut() -> bool) {
    let reached = poll(limit, || {
        if done() {
            return Some(());
        }
        let status = page.status();
        assert!(!status.contains("Paused"), "an unexpected pause: {status}");
        if status.contains("Ready") {
            press_enter(page);
        }
        None
    });
    assert!(reached.is_some(), "stuck at: {}", page.text());
}

/// `player` ends a pause that the test has caused, and both see it end.
#[track_caller]
fn resume(player: &Page, other: &Page) {
    wait_until_in_touch([player, other]);
    for page in [player, other] {
        wait_for_pause(page, true);
    }
    press_enter(player);
    for page in [player, other] {
        wait_for_pause(page, false);
    }
}

#[track_caller]
fn wait_for_pause(page: &Page, paused: bool) {
    let reached = poll(PATIENCE, || {
        (page.status().contains("Paused") == paused).then_some(())
    });
    assert!(reached.is_some(), "stuck at: {}", page.text());
}

/// Waits until neither player is away or cut off.
#[track_caller]
fn wait_until_in_touch(players: [&Page; 2]) {
    for page in players {
        page.wait_for_text("Playing a friend");
    }
}

/// Opens the pause menu, unless the game is paused already, and presses one of its buttons.
fn press_in_menu(page: &Page, name: &str) {
    if !page.status().contains("Paused") {
        page.button("Pause").click();
    }
    page.button(name).click();
}

fn press_enter(page: &Page) {
    page.find(".pong-field").focus();
    page.press("Enter");
}

/// `server` starts a rally, and both see it.
#[track_caller]
fn rally(server: &Page, other: &Page) {
    let in_play = |page: &Page| page.status().contains("In play");
    play_until(server, PATIENCE, || in_play(server) && in_play(other));
}

/// The page gives `cause` as an alert, and its way back leads to a local game.
#[track_caller]
fn expect_ending(page: &Page, cause: &str) {
    page.wait_for_text(cause);
    assert!(page.find("main [role=alert]").text().contains(cause));
    page.assert_at_rest();
    page.button("Home").click();
    page.button("Two players").click();
    page.with_clock_stopped(|| {
        page.button("Serve").click();
        page.wait_for_text("In play");
    });
    page.assert_no_errors();
}

pong_e2e::tests![
    matches::two_browsers_finish_alike_through_delay_a_stall_and_a_drop,
    matches::a_new_invitation_is_offered_once_the_friend_has_left,
    matches::a_match_goes_on_at_a_relay_that_knows_nothing_of_it,
    matches::either_player_pauses_both_and_a_hidden_tab_does_too => everywhere,
    matches::on_a_phone_the_guest_plays_from_the_bottom,
    matches::help_explains_the_game_that_the_inviter_chose,
    matches::leaving_the_tab_to_send_the_link_breaks_nothing,
    matches::a_players_own_paddle_answers_while_the_network_is_stalled => everywhere,
    matches::a_static_host_can_name_a_relay_and_opens_no_connection_unasked,
    matches::every_online_screen_is_accessible_and_fits_a_phone,
    endings::with_no_relay_online_play_says_what_it_needs,
    endings::a_full_room_an_expired_link_and_a_damaged_link_are_told_apart,
    endings::a_busy_relay_can_be_tried_again,
    endings::another_version_is_named,
    endings::a_desync_ends_the_match_for_both,
    endings::malformed_oversized_or_flooding_messages_end_the_match,
    endings::every_way_out_of_a_match_asks_first,
    endings::closing_the_page_tells_the_friend => everywhere,
];
