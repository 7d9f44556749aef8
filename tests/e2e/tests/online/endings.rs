use pong_e2e::{Page, Relay, json};

use super::steps::*;

/// Takes the other seat of the room in `link` from a script, and sends what `script` does.
fn intrude(page: &Page, link: &str, script: &str) {
    let url = link.replace("http", "ws").replace("#join=", "rooms/");
    page.run_with(
        &format!(
            "const socket = window.intruder = new WebSocket(args[0]);
             await new Promise((resolve) => (socket.onopen = resolve));
             socket.send('join ' + '7'.repeat(32));
             await new Promise((resolve) => (socket.onmessage = resolve));
             {script}"
        ),
        json!([url]),
    );
}

/// From now on, each message that the page sends to the other player passes through `script`,
/// which has its `bytes` and a function to `send` some.
fn corrupt(page: &Page, script: &str) {
    page.run(&format!(
        "const honest = window.honestSend ??= WebSocket.prototype.send;
         WebSocket.prototype.send = function (data) {{
           const send = honest.bind(this);
           if (typeof data === 'string') return send(data);
           const bytes = Uint8Array.from(data);
           {script}
         }};"
    ));
}

pub fn with_no_relay_online_play_says_what_it_needs(page: &Page) {
    for address in [
        page.site().url("index.html"),
        page.site().file_url("arcade.html"),
    ] {
        page.open(&address);
        page.button("Play online").click();
        expect_ending(page, "needs a relay");
    }
}

pub fn a_full_room_an_expired_link_and_a_damaged_link_are_told_apart(page: &Page) {
    let relay = Relay::start(&[]);
    let host = &other_browser(page);
    let link = invite(host, &relay.url(""));
    intrude(host, &link, "");
    join(page, &link);
    expect_ending(page, "room is full");

    host.button("Home").click();
    host.wait_for("intruder.readyState === WebSocket.CLOSED");
    page.open(&link);
    expect_ending(page, "has expired");

    page.open(&link[..link.rfind('/').unwrap() - 1]);
    page.wait_for_text("cut short");
    page.button("New invitation").click();
    assert_ne!(invitation(page), link);
}

pub fn a_busy_relay_can_be_tried_again(page: &Page) {
    let relay = Relay::start(&["--max-rooms", "1"]);
    let first = &other_browser(page);
    let link = invite(first, &relay.url(""));
    intrude(first, &link, "");
    page.open(&relay.url("#online"));
    page.wait_for_text("relay is busy");

    first.run("intruder.close(1000)");
    first.wait_for_text("Your friend left");
    page.button("Try again").click();
    assert_ne!(invitation(page), link);
}

pub fn another_version_is_named(page: &Page) {
    let relay = Relay::start(&[]);
    let link = invite(page, &relay.url(""));
    intrude(page, &link, "socket.send(Uint8Array.of(0, 1, 57))");
    expect_ending(page, "different versions");
}

pub fn a_desync_ends_the_match_for_both(page: &Page) {
    let relay = Relay::start(&[]);
    let link = invite(page, &relay.url("#redux"));
    let friend = &friend_joins(page, &link);
    // The message with which a game reports a desync. Finding one is tested natively.
    corrupt(friend, "send(Uint8Array.of(4))");
    expect_ending(friend, "out of sync");
    expect_ending(page, "out of sync");
}

pub fn malformed_oversized_or_flooding_messages_end_the_match(page: &Page) {
    let relay = Relay::start(&[]);
    let friend = &other_browser(page);
    for offence in [
        "send(bytes.fill(255))",
        // The last byte of a tick's inputs becomes a number that never ends.
        "bytes[bytes.length - 1] = 128; send(bytes)",
        "send(new Uint8Array(3000))",
        "for (let copy = 0; copy < 500; copy++) send(bytes)",
    ] {
        let link = invite(page, &relay.url("#redux"));
        join(friend, &link);
        wait_until_in_touch([page, friend]);
        rally(page, friend);
        corrupt(friend, offence);
        expect_ending(page, "invalid messages, or too many");
        friend.wait_for("document.querySelector('main [role=alert]')");
    }
    friend.assert_no_errors();
}

pub fn every_way_out_of_a_match_asks_first(page: &Page) {
    let relay = Relay::start(&[]);
    let link = invite(page, &relay.url(""));
    let friend = &friend_joins(page, &link);
    let in_the_room = "location.hash.startsWith('#join=') && !document.querySelector('dialog')";
    let stay = || {
        page.button("Stay").click();
        page.wait_for(in_the_room);
        page.wait_for("document.activeElement.matches('.pong-field')");
        friend.wait_for_text("Playing a friend");
    };
    page.back();
    stay();
    press_in_menu(page, "Help");
    assert_eq!(
        page.control("How a rally works").eval("element.target"),
        "_blank"
    );
    page.control("Collision lab").click();
    stay();
    page.button("Home").click();
    page.button("Stay");
    page.assert_accessible();
    page.press("Escape");
    page.wait_for(in_the_room);
    resume(page, friend);
    rally(page, friend);

    page.open(&relay.url("#redux"));
    page.button("Leave the room").click();
    friend.wait_for_text("Your friend left");
    page.wait_for("document.activeElement.matches('.pong-field') && location.hash === '#redux'");
}
