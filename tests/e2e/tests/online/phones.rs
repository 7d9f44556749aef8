//! What people do with phones in the middle of a match.

use pong_e2e::{Page, Relay, json};
use yew_pong::engine::{Phase, Playback, Replay};

use super::steps::*;

/// Sets the page's calendar forward.
fn skip_minutes(page: &Page, minutes: u32) {
    page.run(&format!(
        "const {{ now }} = window.Date; window.Date.now = () => now() + {minutes} * 60_000"
    ));
}

/// Makes each millisecond of the page's calendar a second, until it has given up on the friend.
#[track_caller]
fn wait_out(page: &Page) {
    page.run(
        "const now = window.trueNow = window.Date.now, start = now();
         window.Date.now = () => start + (now() - start) * 1000",
    );
    page.wait_for_text("could not be reached for ten minutes");
    page.run("window.Date.now = window.trueNow");
}

/// Stops the page's timers and messages, as a phone does during a call, while `meanwhile` runs.
fn suspend(page: &Page, meanwhile: impl FnOnce()) {
    let enter = |state| page.devtools("Page.setWebLifecycleState", json!({ "state": state }));
    enter("frozen");
    meanwhile();
    enter("active");
    // Chromium leaves it hidden until it is brought to the front.
    page.in_another_tab(|| {});
}

#[track_caller]
fn expect_countdown(page: &Page) {
    page.wait_for_text("Waiting for your friend…");
    assert!((540..=600).contains(&seconds_left(page)));
    assert_eq!(page.eval("!!probe.named('Resume')"), false);
}

pub fn a_match_outlives_a_call_a_reload_back_and_a_closed_tab(page: &Page) {
    let relay = Relay::start(&[]);
    let host = &other_browser(page);
    join(page, &invite(host, &relay.url("")));
    wait_until_in_touch([page, host]);
    let kept = play_a_point(page, host);
    let expect_to_be_back = || {
        wait_until_in_touch([page, host]);
        assert_eq!([score(page), score(host)], [&kept[..]; 2]);
    };

    suspend(page, || {
        host.with_silence_noticed(|| expect_countdown(host));
        skip_minutes(host, 5);
        host.wait_for("/^4:/.test(document.querySelector('[role=timer]').textContent)");
    });
    expect_to_be_back();

    // With both pages gone, only storage has the match.
    page.back();
    host.reload();
    expect_countdown(host);
    assert_eq!(score(host), kept);
    page.forward();
    expect_to_be_back();

    let closed = page.tab();
    page.open_tab("about:blank");
    page.close_tab(closed);
    page.open(&relay.url(""));
    page.button(&format!("Rejoin Classic {}–{} online", kept[1], kept[0]))
        .click();
    expect_to_be_back();

    play_until(page, WHOLE_MATCH, || is_finished(page) && is_finished(host));
    assert_eq!(replay(page), replay(host));
    let mut playback = Playback::open(Replay::from_link(&replay(page)).unwrap()).unwrap();
    playback.seek(u32::MAX);
    let (end, points) = (playback.game().phase(), playback.game().score());
    assert_eq!(end, Phase::Finished);
    assert_eq!(
        [points.left, points.right].map(|n| n.to_string()),
        score(page)
    );

    // The victory screen comes back too, and waits for a friend who has gone.
    page.reload();
    assert_eq!(replay(page), replay(host));
    host.open("about:blank");
    expect_countdown(page);
    wait_out(page);
    page.button("New invitation").click();
    invitation(page);
    page.button("Stats").click();
    page.wait_for_text("Matches 1 Wins");
}

pub fn a_reload_or_back_and_forward_rejoins(page: &Page) {
    let relay = Relay::start(&[]);
    let host = &other_browser(page);
    join(page, &invite(host, &relay.url("#redux")));
    wait_until_in_touch([page, host]);
    rally(page, host);
    page.reload();
    recover(page, host);
    page.back();
    expect_countdown(host);
    page.forward();
    recover(page, host);
    rally(page, host);
}

pub fn a_friend_who_drops_before_the_first_serve_is_waited_for_and_then_given_up(page: &Page) {
    let relay = Relay::start(&[]);
    let link = invite(page, &relay.url(""));
    friend_joins(page, &link).open("about:blank");
    expect_countdown(page);
    wait_out(page);
    page.button("New invitation");
    expect_ending(page, "could not be reached for ten minutes");
}
