//! What two far-apart players see of each other's returns.

use std::time::Duration;

use pong_e2e::{Browser, Page, Relay, json, poll};

use crate::figures::heading;

const FAR_PLAYER: &str = include_str!("pages/far-player.js");
const RETURNS: u32 = 100;
const LONGEST_MATCH: Duration = Duration::from_secs(15 * 60);

pub fn overshoots(host: &Page) {
    let (relay, guest) = (Relay::start(&[]), &Page::launch(Browser::Chromium));
    let both = [host, guest];
    let settings = json!({ "version": 1, "muted": true, "winScore": "endless", "ballSpeed": 130 });
    host.open(&relay.url(""));
    host.run(&format!("localStorage['pong.settings'] = '{settings}'"));
    host.reload();
    host.run(FAR_PLAYER);
    host.find(".games label:has([data-rules=super]) input")
        .click();
    host.button("Play online").click();
    let link = host.control("Invitation link").eval("element.value");
    guest.open(link.as_str().expect("a link"));
    guest.run(FAR_PLAYER);
    guest.button("Join").click();
    for (page, side) in both.into_iter().zip(["left", "right"]) {
        page.set_viewport(640, 400);
        page.button("Serve");
        page.run(&format!("play('{side}')"));
    }
    host.button("Serve").click();

    let count = |name| -> u32 {
        let of_page = |page: &Page| page.get::<u32>(&format!("counts.{name}"));
        both.map(of_page).iter().sum()
    };
    let played = poll(LONGEST_MATCH, || {
        host.wait_frames(300);
        let (status, returns) = (host.status(), count("returns"));
        assert!(!status.contains("Paused"), "an unexpected pause: {status}");
        eprintln!("{returns} of {RETURNS} returns. {status}");
        (returns >= RETURNS).then_some(())
    });
    assert!(played.is_some(), "the match stopped at: {}", host.text());
    let round_trip: String = host.get("document.body.textContent.match(/Round trip (\\d+)/)[1]");
    heading(&[
        "Round trip, ms",
        "The friend's returns",
        "With the ball first drawn past the paddle",
    ]);
    let (returns, overshoots) = (count("returns"), count("overshoots"));
    println!("| {round_trip} | {returns} | {overshoots} |");
}
