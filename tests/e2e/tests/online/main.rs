//! Online play, in real browsers through the real relay.

mod endings;
mod matches;
mod proxy;

use std::time::Duration;

use pong_e2e::{Browser, PATIENCE, Page, poll};

/// Opens the arcade at `url`, asks to play online, and returns the invitation link.
fn invite(page: &Page, url: &str) -> String {
    page.open(url);
    page.button("Play online").click();
    invitation(page)
}

fn invitation(page: &Page) -> String {
    let field = page.control("Invitation link");
    assert_eq!(field.eval("element.readOnly"), true);
    field.eval("element.value").as_str().unwrap().to_owned()
}

/// Opens `link` in a browser of another make, and waits for the match to start for both.
fn friend_joins(page: &Page, link: &str) -> Page {
    let friend = other_browser(page);
    friend.open(link);
    friend.wait_for_text("You are Right");
    page.wait_for_text("You are Left");
    friend
}

fn other_browser(page: &Page) -> Page {
    Page::launch(match page.browser() {
        Browser::Chromium => Browser::Firefox,
        _ => Browser::Chromium,
    })
}

/// Serves and resumes, as often as it takes for `done` to hold. A busy machine can look like a
/// bad connection at any moment, which pauses the game.
#[track_caller]
fn play_until(page: &Page, limit: Duration, mut done: impl FnMut() -> bool) {
    let reached = poll(limit, || {
        let reached = done();
        let status = page.status();
        if !reached && (status.contains("Paused") || status.contains("Ready")) {
            page.find(".pong-field").focus();
            page.press("Enter");
        }
        reached.then_some(())
    });
    assert!(reached.is_some(), "stuck at: {}", page.text());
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
    page.button("Back to the game").click();
    page.button("Reset").click();
    page.button("Serve").click();
    page.wait_for_text("In play");
    page.assert_no_errors();
}

pong_e2e::tests![
    matches::two_browsers_finish_alike_through_delay_a_stall_and_a_drop,
    matches::reset_makes_a_new_invitation_once_the_friend_has_left,
    matches::a_match_goes_on_at_a_relay_that_knows_nothing_of_it,
    matches::either_player_pauses_both_and_a_hidden_tab_does_too,
    matches::help_explains_the_game_that_the_inviter_chose,
    matches::leaving_the_tab_to_send_the_link_breaks_nothing,
    matches::a_players_own_paddle_answers_while_the_network_is_stalled,
    matches::a_static_host_can_name_a_relay_and_opens_no_connection_unasked,
    matches::every_online_screen_is_accessible_and_fits_a_phone,
    endings::with_no_relay_online_play_says_what_it_needs,
    endings::a_full_room_an_expired_link_and_a_damaged_link_are_told_apart,
    endings::a_busy_relay_can_be_tried_again,
    endings::another_version_is_named,
    endings::a_desync_ends_the_match_for_both,
    endings::malformed_oversized_or_flooding_messages_end_the_match,
    endings::every_way_out_of_a_match_asks_first,
    endings::closing_the_page_tells_the_friend,
];
