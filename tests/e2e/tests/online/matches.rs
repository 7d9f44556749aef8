use pong_e2e::{PATIENCE, Page, Preference, Relay, checkout, poll};

use super::proxy::Proxy;
use super::steps::*;

/// Holds back all that the page would hear from the next key press until `endStall()`. The game
/// plays on for only 400 ms of a stall, so one that began earlier would be a race.
const STALL_AT_KEY: &str = "
    let held;
    window.addEventListener('keydown', () => (held = []), { capture: true, once: true });
    window.WebSocket = class extends window.WebSocket {
        constructor(url) {
            super(url);
            this.addEventListener('message', (event) => {
                if (held?.push(event.data)) event.stopImmediatePropagation();
            });
            window.endStall = () => {
                const late = held;
                held = undefined;
                for (const data of late) this.dispatchEvent(new MessageEvent('message', { data }));
            };
        }
    }";

fn paddle_top(page: &Page, side: &str) -> f64 {
    let paddle = page.find(&format!(".pong-paddle.pong-{side}"));
    let top = paddle.eval("element.getBoundingClientRect().top");
    top.as_f64().unwrap()
}

pub fn two_browsers_finish_alike_through_delay_a_stall_and_a_drop(page: &Page) {
    let relay = Relay::start(&[]);
    let proxy = Proxy::to(relay.port);
    let link = invite(page, &relay.url(""));
    let friend = &friend_joins(page, &through(&proxy, &relay, &link));
    let both = [page, friend];
    let round_trip = "Number(document.body.innerText.match(/Round trip (\\d+) ms/)?.[1])";
    for player in both {
        player.wait_for(&format!("{round_trip} >= 120"));
        player.wait_for("/Fair|Poor/.test(document.querySelector('.signal').textContent)");
    }

    // Each keeps changing direction, so that the other's predictions keep failing.
    let mut turns = ["w", "s", "s", "w", "w"].into_iter().cycle();
    let mut fidget = || {
        for player in both {
            let key = turns.next().unwrap();
            player.key_down(key);
            player.wait_frames(4);
            player.key_up(key);
        }
    };
    play_until(friend, WHOLE_MATCH, || {
        fidget();
        score(page) != ["0", "0"]
    });

    rally(page, friend);
    proxy.stall_during(|| {
        for player in both {
            player.with_silence_noticed(|| player.wait_for_text("Paused: the connection dropped"));
        }
    });
    recover(friend, page);
    rally(friend, page);

    proxy.cut();
    for player in both {
        player.wait_for_text("Connection: Lost");
        player.wait_for_text("Paused: the connection dropped");
    }
    let kept = both.map(score);
    proxy.restore(relay.port);
    wait_until_in_touch(both);
    assert_eq!(both.map(score), kept);
    recover(page, friend);

    play_until(page, WHOLE_MATCH, || {
        fidget();
        both.into_iter().all(is_finished)
    });
    assert_eq!(score(page), score(friend));
    assert_eq!(replay(page), replay(friend));

    let headings = both.map(|player| player.find(".victory h2").text());
    assert!(headings.contains(&"You win".into()) && headings.contains(&"You lose".into()));
    page.in_opened_tab(
        || page.button("Watch replay").click(),
        || page.button("Back to the game").click(),
    );

    // A download must not be taken for leaving the page.
    friend.button("Save replay file").click();
    friend.wait_for_download("");
    friend.button("Rematch").click();
    page.wait_for_text("Your friend wants a rematch");
    assert!(both.into_iter().all(is_finished));
    page.button("Rematch").click();
    page.wait_for_text("You 0, Friend 0");
    friend.wait_for_text("Friend 0, You 0");
    rally(friend, page);
    press_in_menu(page, "Home");
    page.button("Leave the room").click();
    for player in both {
        player.button("Stats").click();
        player.wait_for_text("Matches 1 Wins");
    }
    friend.assert_no_errors();
}

pub fn either_player_pauses_both_and_a_hidden_tab_does_too(page: &Page) {
    let relay = Relay::start(&[]);
    let link = invite(page, &relay.url("#redux"));
    let friend = &friend_joins(page, &link);
    rally(friend, page);
    friend.press("Escape");
    page.wait_for_text("Paused by the other player");
    resume(page, friend);
    rally(page, friend);

    page.hide_tab(|| {
        friend.wait_for_text("Your friend is away");
        assert_eq!(friend.eval("!!probe.named('Resume')"), false);
        friend.find(".pong-field").focus();
        friend.press("Enter");
        friend.wait_frames(5);
        assert!(friend.status().contains("Paused"));
    });
    friend.wait_for_text("Playing a friend");
    assert!(page.status().contains("Paused") && friend.status().contains("Paused"));
    resume(friend, page);
    rally(friend, page);

    press_in_menu(page, "Settings");
    friend.wait_for_text("Your friend is away");
    friend.assert_no_errors();
}

pub fn a_friends_frozen_browser_pauses_a_rally_only_where_silence_is_noticed(page: &Page) {
    let relay = Relay::start(&[]);
    let friend = &friend_joins(page, &invite(page, &relay.url("#redux")));
    let freeze = || {
        friend.run("for (const end = performance.now() + 2000; performance.now() < end; );");
        friend.wait_frames(10);
    };
    rally(page, friend);
    freeze();
    rally(page, friend);
    page.with_silence_noticed(freeze);
    wait_for_pause(friend, true);
}

pub fn on_a_phone_the_guest_plays_from_the_bottom(page: &Page) {
    let relay = Relay::start(&[]);
    let host = &other_browser(page);
    page.set_viewport(360, 740);
    join(page, &invite(host, &relay.url("#redux")));
    wait_until_in_touch([page, host]);
    assert!(paddle_top(page, "right") > 400.0);
    let left_edge = "document.querySelector('[part~=right-paddle]').getBoundingClientRect().left";
    page.key_down("ArrowLeft");
    page.wait_for(&format!("{left_edge} < 1"));
    page.key_up("ArrowLeft");
    page.press("b");
    page.wait_for_text("Your paddle at the far left. Move right");
    page.finger_down(0, pong_e2e::Point { x: 200, y: 400 });
    page.finger_move(0, pong_e2e::Point { x: 355, y: 400 });
    page.wait_for(&format!("{left_edge} > 310"));
    assert!(poll(PATIENCE, || (paddle_top(host, "right") < 2.0).then_some(())).is_some());
}

pub fn help_explains_the_game_that_the_inviter_chose(page: &Page) {
    let relay = Relay::start(&[]);
    let link = invite(page, &relay.url("#rugby"));
    let friend = friend_joins(page, &link);
    press_in_menu(&friend, "Help");
    assert_eq!(friend.find(".topics dt").text(), "Rugby");
}

pub fn a_players_own_paddle_answers_while_the_network_is_stalled(page: &Page) {
    let relay = Relay::start(&[]);
    let proxy = Proxy::to(relay.port);
    page.open(&relay.url(""));
    page.run(STALL_AT_KEY);
    page.button("Play online").click();
    let friend = &friend_joins(page, &through(&proxy, &relay, &invitation(page)));
    let (own, seen) = (paddle_top(page, "left"), paddle_top(friend, "left"));
    page.wait_for_text("Ready");
    page.press("s");
    page.wait_for_text("Connection: Lost");
    assert!(paddle_top(page, "left") > own);
    page.run("endStall()");
    assert!(
        poll(PATIENCE, || (paddle_top(friend, "left") > seen)
            .then_some(()))
        .is_some()
    );
}

pub fn a_static_host_can_name_a_relay_and_opens_no_connection_unasked(page: &Page) {
    let relay = Relay::start(&[]);
    let index = std::fs::read_to_string(checkout("dist/index.html")).unwrap();
    let named = format!(
        r#"<head><meta name="pong-relay" content=" {} "><script>
           window.sockets = 0;
           WebSocket = class extends WebSocket {{ constructor(url) {{ super(url); sockets++; }} }};
           </script>"#,
        relay.url("")
    );
    let site = page.site();
    site.add("named.html", index.replacen("<head>", &named, 1));
    page.open("named.html#classic");
    page.with_clock_stopped(|| {
        page.button("Serve").click();
        page.wait_for_text("In play");
    });
    assert_eq!(page.eval("sockets"), 0);

    press_in_menu(page, "Home");
    page.button("Play online").click();
    let link = invitation(page);
    assert!(link.starts_with(&site.url("named.html#join=")));
    assert_eq!(page.eval("sockets"), 1);
    rally(&friend_joins(page, &link), page);
}

pub fn every_online_screen_is_accessible_and_fits_a_phone(page: &Page) {
    let relay = Relay::start(&[]);
    page.set_viewport(320, 640);
    let check = || {
        for preferences in [
            &[Preference::ReducedMotion][..],
            &[Preference::ReducedMotion, Preference::Dark],
        ] {
            page.prefer(preferences);
            page.assert_accessible();
        }
        assert!(page.get::<u32>("document.documentElement.scrollWidth") <= 320);
    };
    invite(page, &relay.url(""));
    assert_eq!(page.focused().text(), "Invite a friend to Classic");
    check();

    let friend = other_browser(page);
    let link_of_another_room = relay.url(&format!("#join={}/rugby", "5".repeat(32)));
    page.button("Home").click();
    page.open(&link_of_another_room);
    page.button("Join");
    check();
    page.button("Join").click();
    page.wait_for_text("Nobody is in this room");
    check();

    page.button("New invitation").click();
    join(&friend, &invitation(page));
    wait_until_in_touch([page, &friend]);
    assert_eq!(page.focused().role(), "application");
    check();
    let lowest = page
        .button("Bottom right")
        .eval("element.getBoundingClientRect().bottom + scrollY");
    assert!(lowest.as_f64().unwrap() <= 640.0);

    friend.button("Home").click();
    friend.button("Leave the room").click();
    page.wait_for_text("Your friend left");
    assert_eq!(page.focused().text(), "Play online");
    check();
}
