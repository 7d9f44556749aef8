use pong_e2e::{Page, Preference, json};

use super::support::{DEMO, FILLER, PATH, REPLAY, example, open};

const ANIMATIONS: &str = "figure.shadowRoot.getAnimations().length";

pub fn the_demo_plays_with_no_frame_callbacks_and_only_in_view(page: &Page) {
    open(page, &(example(DEMO) + FILLER));
    page.wait_for(&format!("figure.state.tick > 10 && {ANIMATIONS} > 0"));
    page.run("scrollTo(0, 2000)");
    page.wait_for(&format!("figure.state.paused && {ANIMATIONS} === 0"));
    page.assert_at_rest();

    page.run("figure.ticks = 20; scrollTo(0, 0)");
    page.wait_for("figure.state.tick === 20");
    page.wait_for("figure.state.tick < 20");
    page.button("Pause").click();
    page.button("Play");
    page.assert_steady("figure.state.tick");
    assert_eq!(page.eval("probe.framesRequested"), 0);
}

pub fn under_reduced_motion_the_demo_waits_to_be_played(page: &Page) {
    page.prefer(&[Preference::ReducedMotion]);
    open(page, &example(DEMO));
    page.assert_at_rest();
    assert_eq!(page.eval("figure.state.tick"), 0);
    page.button("Play").click();
    page.wait_for("figure.state.tick > 0");
}

pub fn the_animated_ball_is_where_the_engine_has_it(page: &Page) {
    open(page, &example(PATH));
    page.run("figure.pace = 0.02; figure.controls = 'play'");
    page.button("Play").click();
    page.wait_for(&format!("{ANIMATIONS} === 1"));
    // The animation is held at the tick of the return, so the machine's speed does not matter.
    let place = page.run(
        "const [animation] = figure.shadowRoot.getAnimations();
         animation.pause();
         animation.currentTime = 86 * 1000 / 60 / 0.02 + animation.effect.getTiming().delay;
         const box = (mark) => probe.all(`[data-mark=${mark}]`)[0].getBoundingClientRect();
         const [ball, court] = [box('ball'), box('court')];
         return ['x', 'y'].map((axis) => Math.round((ball[axis] + ball.width / 2 - court[axis]) * 400 / court.width))",
    );
    assert_eq!(place, json!([368, 84]));
}

pub fn the_replay_is_scrubbed_and_played_to_its_point(page: &Page) {
    open(page, &example(REPLAY));
    assert_eq!(page.eval("figure.state.score.join()"), "2,2");
    page.slide("Position", "End");
    page.wait_for_text("0:09 / 0:09");
    page.run("figure.pace = 4");
    page.button("Play").click();
    page.wait_for("figure.state.score.join() === '2,2'");
    page.wait_for("figure.state.tick === 540 && figure.state.paused");
    assert_eq!(
        page.eval("figure.state.score[0] + figure.state.score[1]"),
        5
    );
    page.button("Play");
    page.assert_at_rest();
}
