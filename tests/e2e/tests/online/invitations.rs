//! From Play online to the start of a match.

use pong_e2e::{Page, Relay};

use super::proxy::Proxy;
use super::steps::*;

const REPLAY: &str = include_str!("../../../samples/classic.txt");

/// Reads the page's QR code as a camera would, from its pixels.
fn scan(page: &Page) -> String {
    const SIZE: usize = 200;
    let pixels = page.run(&format!(
        "const svg = new XMLSerializer().serializeToString(document.querySelector('.qr-code'));
         const image = Object.assign(new Image(), {{ src: `data:image/svg+xml,${{encodeURIComponent(svg)}}` }});
         await image.decode();
         const canvas = new OffscreenCanvas({SIZE}, {SIZE}).getContext('2d');
         canvas.drawImage(image, 0, 0, {SIZE}, {SIZE});
         return [...canvas.getImageData(0, 0, {SIZE}, {SIZE}).data.filter((_, at) => at % 4 === 0)]"
    ));
    let brightness = |x, y| pixels[y * SIZE + x].as_u64().unwrap() as u8;
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(SIZE, SIZE, brightness);
    picture.detect_grids()[0].decode().unwrap().1
}

pub fn the_share_sheet_and_the_qr_code_have_the_link(page: &Page) {
    let relay = Relay::start(&[]);
    page.open(&relay.url(""));
    // No desktop browser on Linux has a share sheet. This one is closed with nothing chosen.
    page.run(
        "navigator.share = async (data) => {
           window.shared = data;
           throw new DOMException('Share canceled', 'AbortError');
         }",
    );
    page.button("Play online").click();
    page.find(".invite .games label:has([data-rules=rugby]) input")
        .click();
    page.wait_for_text("Invite a friend to Rugby");
    let link = invitation(page);
    assert_eq!(scan(page), link);
    page.button("Share link").click();
    assert_eq!(page.eval("shared.url"), link);
    assert_eq!(page.eval("shared.text"), "Play Rugby with me.");

    page.back();
    page.button("Play online").click();
    assert_ne!(invitation(page), link);
}

pub fn a_link_that_an_app_has_encoded_opens(page: &Page) {
    let relay = Relay::start(&[]);
    let replay = REPLAY.trim().rsplit_once('=').unwrap().1;
    let room = format!("{}/rugby", "5".repeat(32));
    for (name, value, words) in [
        ("join", &room[..], "A friend invites you to Rugby"),
        ("replay", replay, "Replay link"),
    ] {
        let (start, rest) = value.split_at(9);
        for address in [
            relay.url(&format!("#{name}%3D{start}%0A{rest}")),
            relay.url(&format!("%23{name}%3D{value}")),
            relay.url(&format!("?from=chat%23{name}={value}")),
            page.site().url(&format!("index.html%23{name}={value}")),
        ] {
            page.open("about:blank");
            page.open(&address);
            page.wait_for_address("#");
            page.wait_for_text(words);
        }
    }
}

pub fn only_join_takes_the_seat_and_both_go_on_waiting_for_each_other(page: &Page) {
    let relay = Relay::start(&[]);
    let proxy = Proxy::to(relay.port);
    let link = invite(page, &through(&proxy, &relay, &relay.url("#redux")));

    // The inviter opens the link, and then goes back to the first tab.
    let second = page.open_tab(&link);
    assert_eq!(invitation(page), link);
    page.close_tab(second);
    page.wait_for_text("open in another tab");
    page.button("Play here").click();
    assert_eq!(invitation(page), link);

    // A chat app's own browser has storage of its own, as another origin does.
    let friend = &other_browser(page);
    friend.open(&link);
    friend.wait_for_text("A friend invites you to Redux");
    friend.open("about:blank");

    proxy.cut();
    page.wait_for_text("The relay cannot be reached");
    join(friend, &relay.url(&link[link.find('#').unwrap()..]));
    friend.wait_for_text("The match starts when they come back");
    friend.reload();
    friend.wait_for_text("The match starts when they come back");
    assert!(seconds_left(friend) > 500);

    proxy.restore(relay.port);
    wait_until_in_touch([page, friend]);
    friend.find(".pong[data-full][data-rules=redux]");
    rally(page, friend);
}
