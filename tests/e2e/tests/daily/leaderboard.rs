//! Posting to the real server.

use pong_e2e::{Browser, Page, PooledPage, Relay};

use super::steps::{DAY, finish_run, wait_for_rows};

pub fn a_posted_run_is_ranked_watched_renamed_and_deleted(page: &Page) {
    let (server, rival) = (Relay::start(&[]), PooledPage::take(Browser::Chromium));
    let home = server.url("");
    let best = finish_run(&rival, &home, 9);
    rival.button("Post score").click();
    rival.wait_for_text(": number 1.");
    let own = finish_run(page, &home, 3);
    page.button("Post score").click();
    page.wait_for_text(": number 2.");

    page.control("Leaderboard").click();
    wait_for_rows(
        page,
        &format!(
            "rows.map((row) => row[2]).join() === '{best},{own}' && rows[1][1].endsWith('(you)')"
        ),
    );
    assert_eq!(page.find("table").name(), "Leaderboard");
    page.assert_accessible();
    page.assert_at_rest();
    page.button("Watch").click();
    page.wait_for_text("Wall replay");
    page.slide("Position", "End");
    page.wait_for_text(&format!("Score {best}, misses 3."));
    page.back();

    page.button("Draw another name").click();
    page.wait_for_text("You are now");
    wait_for_rows(
        page,
        "probe.text(document.body).includes(`You are now ${rows[1]?.[1].replace(' (you)', '.')}`)",
    );
    page.control("All time").click();
    wait_for_rows(
        page,
        "rows.length === 2 && rows[0][1].endsWith('24 December 2026')",
    );
    page.button("Delete my scores").click();
    page.button("Yes, delete").click();
    wait_for_rows(
        page,
        &format!("rows.map((row) => row[2]).join() === '{best}'"),
    );
    page.control("Slower or in turns").click();
    page.wait_for_text("No scores yet.");
}

pub fn a_post_that_fails_is_sent_later_and_a_copy_is_refused(page: &Page) {
    let mut server = Relay::start(&[]);
    let home = server.url("");
    let score = finish_run(page, &home, 6);
    server.stop();
    page.button("Post score").click();
    page.wait_for_text("Your score is kept until a server answers.");
    page.open("about:blank");
    server.restart();
    page.open(&format!("{home}#leaderboard/{DAY}"));
    wait_for_rows(
        page,
        &format!("rows.map((row) => row[2]).join() === '{score}'"),
    );
    assert_eq!(
        page.eval("Object.keys(localStorage).some((key) => key.includes('post'))"),
        false
    );

    page.run("localStorage.clear()");
    finish_run(page, &home, 6);
    page.button("Post score").click();
    page.wait_for_text("Not posted.");
    page.wait_for_text("Another player has already posted this run.");
}
