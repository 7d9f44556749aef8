//! Steps that the online tests share.

use std::time::Duration;

use pong_e2e::{Browser, PATIENCE, Page, PooledPage, Relay, poll};

use super::proxy::Proxy;

pub const WHOLE_MATCH: Duration = Duration::from_secs(180);

/// Opens the arcade at `url`, asks to play online, and returns the invitation link. A fragment
/// names the game to pick first, which is otherwise Classic.
pub fn invite(page: &Page, url: &str) -> String {
    let (home, game) = url.split_once('#').unwrap_or((url, "classic"));
    page.open("about:blank");
    page.open(home);
    page.find(&format!(".games label:has([data-rules={game}]) input"))
        .click();
    page.button("Play online").click();
    invitation(page)
}

pub fn invitation(page: &Page) -> String {
    let field = page.control("Invitation link");
    assert_eq!(field.eval("element.readOnly"), true);
    field.eval("element.value").as_str().unwrap().to_owned()
}

/// Opens `link` in a browser of another make, and waits for the match to start for both.
pub fn friend_joins(page: &Page, link: &str) -> PooledPage {
    let friend = other_browser(page);
    join(&friend, link);
    wait_until_in_touch([page, &friend]);
    friend
}

#[track_caller]
pub fn join(page: &Page, link: &str) {
    page.open("about:blank");
    page.open(link);
    page.button("Join").click();
}

pub fn other_browser(page: &Page) -> PooledPage {
    PooledPage::take(match page.browser() {
        Browser::Chromium => Browser::Firefox,
        _ => Browser::Chromium,
    })
}

/// Serves as often as it takes for `done` to hold. Any pause fails the test.
#[track_caller]
pub fn play_until(page: &Page, limit: Duration, mut done: impl FnMut() -> bool) {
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
pub fn resume(player: &Page, other: &Page) {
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
pub fn wait_for_pause(page: &Page, paused: bool) {
    let reached = poll(PATIENCE, || {
        (page.status().contains("Paused") == paused).then_some(())
    });
    assert!(reached.is_some(), "stuck at: {}", page.text());
}

/// Waits until neither player is away or cut off.
#[track_caller]
pub fn wait_until_in_touch(players: [&Page; 2]) {
    for page in players {
        page.wait_for_text("Playing a friend");
    }
}

/// Opens the pause menu, unless the game is paused already, and presses one of its buttons.
pub fn press_in_menu(page: &Page, name: &str) {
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
pub fn rally(server: &Page, other: &Page) {
    let in_play = |page: &Page| page.status().contains("In play");
    play_until(server, PATIENCE, || in_play(server) && in_play(other));
}

/// The page gives `cause` as an alert, and its way back leads to a local game.
#[track_caller]
pub fn expect_ending(page: &Page, cause: &str) {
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

pub fn through(proxy: &Proxy, relay: &Relay, link: &str) -> String {
    link.replace(&format!(":{}/", relay.port), &format!(":{}/", proxy.port))
}

/// The left player's score and the right's.
pub fn score(page: &Page) -> [String; 2] {
    page.get("probe.all('[part=score]').map((score) => score.textContent)")
}

pub fn is_finished(page: &Page) -> bool {
    page.status().contains("to play again")
}

/// The replay, which ends with the state hash that this browser reached.
pub fn replay(page: &Page) -> String {
    let link = page.control("Replay link").eval("element.value");
    link.as_str().unwrap().split_once('#').unwrap().1.to_owned()
}

/// Waits for the end of an outage. It leaves the game paused only if the ball was still in play,
/// which a test that runs in real time cannot be sure of.
#[track_caller]
pub fn recover(player: &Page, other: &Page) {
    wait_until_in_touch([player, other]);
    if [player, other]
        .iter()
        .any(|page| page.status().contains("Paused"))
    {
        resume(player, other);
    }
}

/// Plays the first point of Classic, which then waits for the next serve. Returns the score.
#[track_caller]
pub fn play_a_point(server: &Page, other: &Page) -> [String; 2] {
    server.button("Serve").click();
    for page in [server, other] {
        page.wait_for("probe.all('[part=score]').some((score) => score.textContent === '1')");
    }
    score(server)
}

/// The seconds that the page says it will wait for the friend.
#[track_caller]
pub fn seconds_left(page: &Page) -> u32 {
    let text = page.find("[role=timer]").eval("element.textContent");
    let time = text.as_str().unwrap().strip_suffix(" left").unwrap();
    let (minutes, seconds) = time.split_once(':').unwrap();
    minutes.parse::<u32>().unwrap() * 60 + seconds.parse::<u32>().unwrap()
}
