//! Two browsers, and the real server between them.

use pong_e2e::{Browser, Page, PooledPage, Relay};

use super::steps::{finish_run, link};

pub fn two_devices_merge_and_either_can_erase(page: &Page) {
    let (mut server, phone) = (Relay::start(&[]), PooledPage::take(Browser::Chromium));
    let home = server.url("");
    let best = finish_run(page, &home, 7);
    page.button("Home").click();
    page.control("Sync").click();
    page.button("Turn on sync").click();
    let address = link(page, "Sync link");
    page.assert_accessible();

    phone.open(&address);
    phone.button("Join").click();
    phone.wait_for_text("Sync is on, and up to date.");
    phone.wait_for("location.hash === '#sync'");
    phone.button("Stats").click();
    phone.wait_for_text(&format!("Full pace {best}"));
    phone.button("Close").click();

    // Each changes something while the server is away.
    server.stop();
    page.button("Mute").click();
    page.wait_for_text("Sync is on, but behind.");
    phone.run("location.hash = 'classic/2p'");
    phone.button("Serve").click();
    phone.wait_for_text("Left scores");
    phone.run("location.hash = 'sync'");
    phone.wait_for_text("Sync is on, but behind.");
    server.restart();
    for device in [&phone, page] {
        device.button("Sync now").click();
        device.wait_for_text("Sync is on, and up to date.");
    }
    phone.reload();
    phone.button("Unmute");
    page.button("Home").click();
    page.wait_for_text("Continue Classic 1–0");

    phone.button("Erase from the server").click();
    phone.button("Yes, erase").click();
    phone.wait_for_text("Sync is off.");
    page.reload();
    page.wait_for_text("Sync has stopped");
    page.wait_for_text("Continue Classic 1–0");
    page.open(&address);
    page.button("Join").click();
    page.wait_for_text("This link’s sync has been erased");
}
