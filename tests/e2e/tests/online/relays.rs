//! Relays that die and come back.

use pong_e2e::{Nginx, Page, Relay};

use super::proxy::Proxy;
use super::steps::*;

/// Counts the WebSockets on which the page has met its friend.
const COUNT_MEETINGS: &str = "
    window.meetings = 0;
    window.WebSocket = class extends window.WebSocket {
        constructor(url) {
            super(url);
            this.addEventListener('message', ({ data }) => (meetings += data === 'together'));
        }
    }";

/// The room belongs to one of the two, so either the first round or the second is a failover.
pub fn behind_nginx_a_match_outlives_the_death_and_the_return_of_each_relay(page: &Page) {
    let mut relays = [Relay::start(&[]), Relay::start(&[])];
    let nginx = Nginx::before(&relays);
    page.open(&nginx.url(""));
    page.run(COUNT_MEETINGS);
    page.find(".games label:has([data-rules=classic]) input")
        .click();
    page.button("Play online").click();
    let link = invitation(page);
    assert!(link.starts_with("https://"));
    let friend = &friend_joins(page, &link);
    let kept = play_a_point(page, friend);
    let meet_after_a_reload = || {
        let before: u32 = page.get("meetings");
        friend.reload();
        page.wait_for(&format!("meetings > {before}"));
        wait_until_in_touch([page, friend]);
        assert_eq!([score(page), score(friend)], [&kept[..]; 2]);
    };
    for relay in &mut relays {
        relay.stop();
        meet_after_a_reload();
        // The friend's next connection goes to the relay that is back, while this page's is still open.
        relay.restart();
        meet_after_a_reload();
    }
    rally(page, friend);
}

pub fn a_third_person_gets_no_seat_at_a_relay_that_has_restarted(page: &Page) {
    let mut relay = Relay::start(&[]);
    let proxy = Proxy::to(relay.port);
    let link = invite(page, &through(&proxy, &relay, &relay.url("#redux")));
    let friend = &friend_joins(page, &link);
    proxy.cut();
    relay.restart();
    page.wait_for_text("Reconnecting…");

    // The port makes it another origin, with no seat in its storage.
    let own = friend.tab();
    let third = friend.open_tab(&relay.url(&link[link.find('#').unwrap()..]));
    friend.button("Join").click();
    friend.wait_for_text("Nobody is in this room");
    proxy.restore(relay.port);
    friend.wait_for_text("room is full");
    friend.close_tab(third);
    friend.switch_to(&own);
    wait_until_in_touch([page, friend]);
    rally(page, friend);
}
