//! The reader's options, each with its effect.

use std::collections::HashSet;

use pong_e2e::Page;

use super::{paddle, turn_on};

/// Collects the pitch of each note that the page starts, in `window.notes`.
const EAVESDROP: &str = "window.notes = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        notes.push({ hertz: Math.round(this.frequency.value), pure: this.type === 'sine' });
        start.call(this, when);
    }";

pub fn all_options_start_off_and_are_forgotten_on_reload(page: &Page) {
    page.open_game("");
    turn_on(page, &["Manual serves", "Tap to step", "Turn by turn"]);
    assert_eq!(
        page.eval("localStorage.length + sessionStorage.length + document.cookie.length"),
        0
    );
    page.reload();
    page.wait_for_games();
    assert_eq!(page.find("details").eval("element.open"), false);
    page.control("Options").click();
    assert_eq!(page.control("Pace").eval("element.value"), "100");
    assert_eq!(
        page.eval("probe.all('[type=checkbox]').map((box) => box.checked).join()"),
        "false,false,false,false,false"
    );
}

pub fn pace_slows_game_time(page: &Page) {
    page.open_game("");
    page.control("Options").click();
    page.control("Pace").focus();
    page.press("Home");
    page.wait_for_text("25%");
    // Frame times are summed as the game counts them, so a slow machine changes nothing.
    let speed = page.run(
        "await game.serve();
         await probe.frames(3);
         let last = await new Promise(requestAnimationFrame), elapsed = 0;
         const from = game.state.ball.x;
         while (elapsed < 1500) {
             const now = await new Promise(requestAnimationFrame);
             elapsed += Math.min(now - last, 250);
             last = now;
         }
         return (game.state.ball.x - from) / elapsed * 1000",
    );
    let speed = speed.as_f64().expect("a speed");
    assert!(
        (speed - 30.0).abs() < 6.0,
        "a quarter of 120 units a second is not {speed}"
    );
}

pub fn opening_or_working_the_options_pauses(page: &Page) {
    page.open_game("");
    page.start_slow_rally();
    page.control("Options").click();
    assert_eq!(page.eval("game.state.paused"), true);
    page.start_slow_rally();
    page.control("Pace").focus();
    assert_eq!(page.eval("game.state.paused"), true);
}

pub fn manual_serves_stop_the_countdown(page: &Page) {
    page.open_game("rules=redux");
    turn_on(page, &["Manual serves"]);
    page.run("await game.load({ ball: { x: 780, y: 50, vx: 300, vy: 0 } }); await game.resume()");
    page.wait_for_text("Left scores. Ready to serve.");
    page.assert_at_rest();
    assert_eq!(page.eval("game.state.phase"), "waiting");
}

pub fn tap_to_step_moves_one_step_however_long_the_press(page: &Page) {
    page.open_game("");
    turn_on(page, &["Tap to step"]);
    page.key_down("s");
    page.wait_for("game.state.paddles[0] > 90");
    page.assert_at_rest();
    assert_eq!(paddle(page, 0), 118.0);
    page.key_up("s");
    page.button("Left up").click();
    page.wait_for("game.state.paddles[0] === 90");
}

pub fn play_by_ear_is_silent_until_turned_on_and_then_follows_the_ball(page: &Page) {
    page.open_game("");
    page.run(EAVESDROP);
    let first_pulse = |y: u32| {
        page.run(&format!(
            "await game.load({{ ball: {{ x: 300, y: {y}, vx: -20, vy: 0 }} }}); notes.length = 0"
        ));
        page.button("Resume").click();
        page.wait_for("game.state.ball.x < 298");
        page.get::<Option<u32>>("notes.find((note) => note.pure)?.hertz ?? null")
    };
    assert_eq!(first_pulse(120), None);
    turn_on(page, &["Play by ear"]);
    assert_eq!(first_pulse(120), Some(440));
    assert!(first_pulse(20) > Some(700));
    assert!(first_pulse(220).is_some_and(|hertz| hertz < 280));
}

pub fn each_prompt_of_a_turn_has_a_pulse_that_agrees_with_it(page: &Page) {
    page.open_game("rules=redux right=easy seed=2");
    page.run(&format!(
        "navigator.audioSession = {{ type: 'auto' }}; {EAVESDROP}"
    ));
    turn_on(page, &["Turn by turn", "Play by ear"]);
    page.run("await game.load({ ball: { x: 300, y: 300, vx: -400, vy: -300 } })");
    page.button("Resume").click();
    let pulse_at = |prompt: &str| -> Vec<u32> {
        page.wait_for_text(prompt);
        page.get("notes.splice(0).filter((note) => note.pure).map((note) => note.hertz)")
    };
    let mut higher = u32::MAX;
    for steps in (1..=5).rev() {
        let pulse = pulse_at(&format!("Move up {steps}."));
        assert!(
            pulse.len() == 1 && (441..higher).contains(&pulse[0]),
            "{steps}: {pulse:?}"
        );
        higher = pulse[0];
        page.press("w");
    }
    assert_eq!(pulse_at("Lined up.").len(), 2);
    page.press("w");
    assert!(matches!(pulse_at("Move down 1.")[..], [..440]));

    // An iPhone's silent switch mutes any other kind of session.
    assert_eq!(page.eval("navigator.audioSession.type"), "playback");
    turn_on(page, &["Play by ear"]);
    assert_eq!(page.eval("navigator.audioSession.type"), "auto");
}

pub fn each_lesson_sounds_different(page: &Page) {
    page.open_game("");
    page.run(EAVESDROP);
    page.control("Options").click();
    let lessons = [
        "Ball above",
        "Lined up",
        "Ball below",
        "Ball nearing",
        "Wall",
        "Paddle",
        "Point",
    ];
    let sounds = lessons.map(|lesson| {
        page.button(lesson).click();
        page.wait_for("notes.length > 0");
        page.eval("notes.splice(0)").to_string()
    });
    assert_eq!(HashSet::from(sounds).len(), lessons.len());
}
