//! Steps that these tests share.

use pong_e2e::{Page, json};
use yew_pong::daily::Day;
use yew_pong::engine::{Axis, Input, Recorder, Side};

/// A day that is past wherever the tests run.
pub const DAY: &str = "2026-12-24";

/// A run that returns the ball so many times, recorded up to its last tick, and its score.
pub fn last_ball(day: Day, returns: u32) -> (Recorder, u32) {
    let mut game = day.game();
    let mut recorder = Recorder::for_game(&game);
    loop {
        let aim = game.arrival().filter(|_| game.tally().returns < returns);
        let axis = aim.map_or(Axis::STILL, |y| game.axis_toward(Side::Left, y));
        let input = Input {
            axes: [axis, Axis::STILL],
            serve: true,
            ..Input::default()
        };
        game.tick(input);
        if game.winner().is_some() {
            return (recorder, game.score().left);
        }
        recorder.record(input);
    }
}

/// Plays the end of such a run of [`DAY`] in the arcade at `home`, and gives its score.
pub fn finish_run(page: &Page, home: &str, returns: u32) -> u32 {
    let score = store_run(page, home, returns);
    page.open(&format!("{home}#daily/{DAY}"));
    page.button("Resume").click();
    page.find(".victory:not(.waiting)");
    score
}

/// Leaves such a run unfinished, with the home screen on show.
pub fn store_run(page: &Page, home: &str, returns: u32) -> u32 {
    let (recording, score) = last_ball(DAY.parse().expect("a day"), returns);
    let stored = json!({ "version": 1, "day": DAY, "recording": recording, "assisted": false, "current": false, "saved": 0 });
    page.open("about:blank");
    page.open(home);
    page.run_with(
        "localStorage[`pong.device.run.${args[0].day}`] = JSON.stringify(args[0])",
        json!([stored]),
    );
    page.reload();
    score
}

pub fn link(page: &Page, name: &str) -> String {
    let value = page.control(name).eval("element.value");
    value.as_str().expect("a link").to_owned()
}

/// Waits until the table has rows that `condition` holds for. Each is its cells' texts.
#[track_caller]
pub fn wait_for_rows(page: &Page, condition: &str) {
    page.wait_for(&format!(
        "((rows) => {condition})(probe.all('table[aria-label=Leaderboard] tbody tr').map((row) => [...row.cells].map((cell) => probe.text(cell))))"
    ));
}
