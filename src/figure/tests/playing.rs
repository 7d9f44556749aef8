//! The reducer, on a clock of its own.

use super::support::{model, plan, read_with_steps, replay};
use crate::engine::{DVec2, Side};
use crate::figure::model::REST_MS;
use crate::figure::speed::Speed;
use crate::figure::{Action, Edit, Model};

fn after<const N: usize>(model: Model, actions: [(f64, Action); N]) -> Model {
    actions
        .into_iter()
        .fold(model, |model, (now, action)| model.reduce(action, now))
}

/// Follows the model's own timer, and gives the tick at each time that it wakes.
fn wakes(mut model: Model, most: usize) -> Vec<u32> {
    let (mut now, mut ticks) = (0.0, Vec::new());
    while let Some(wait) = model.ms_to_next_change(now).filter(|_| ticks.len() < most) {
        now += wait + 1.0;
        model = model.reduce(Action::Wake, now);
        ticks.push(model.tick);
    }
    ticks
}

#[test]
fn play_wakes_only_where_something_changes_that_an_animation_cannot_show() {
    let playing = |attributes| model(attributes).reduce(Action::Play, 0.0);
    assert_eq!(wakes(model(r#"controls="play""#), 9), [0; 0]);
    assert_eq!(wakes(playing(r#"controls="play scrub""#), 9), [104]);
    assert_eq!(wakes(playing(r#"show="velocity""#), 9), [86, 104]);
    assert_eq!(wakes(playing(r#"loop="""#), 4), [104, 0, 104, 0]);
}

#[test]
fn time_follows_the_pace_and_stops_at_a_pause() {
    let paused = after(
        model(r#"pace="0.5""#),
        [
            (0.0, Action::Play),
            (1001.0, Action::Pause),
            (9000.0, Action::Wake),
        ],
    );
    assert_eq!((paused.tick, paused.game.ball().x), (30, 260.0));
    let ended = after(
        paused,
        [
            (9000.0, Action::Play),
            (9000.0, Action::SetPace(4.0)),
            (9400.0, Action::Wake),
        ],
    );
    assert_eq!((ended.tick, ended.is_playing()), (104, false));
    assert_eq!(ended.reduce(Action::Play, 9500.0).tick, 0);
}

#[test]
fn autoplay_runs_only_in_view_and_a_readers_pause_holds() {
    let waiting = model(r#"autoplay="" loop="""#);
    assert!(!waiting.reduce(Action::SetInView(0.2), 0.0).is_moving());
    let away = after(
        waiting,
        [
            (0.0, Action::SetInView(1.0)),
            (501.0, Action::SetInView(0.0)),
            (9000.0, Action::Wake),
        ],
    );
    assert_eq!((away.tick, away.ms_to_next_change(9000.0)), (30, None));
    assert!(away.reduce(Action::SetInView(1.0), 9000.0).is_moving());
    assert!(
        !after(
            away,
            [(9000.0, Action::Pause), (9000.0, Action::SetInView(1.0))]
        )
        .is_moving()
    );
}

#[test]
fn under_reduced_motion_it_plays_only_when_asked_and_then_once() {
    let calm = after(
        model(r#"autoplay="" loop="""#),
        [
            (0.0, Action::SetReducedMotion(true)),
            (0.0, Action::SetInView(1.0)),
        ],
    );
    assert!(!calm.is_playing() && !calm.is_animated());
    let played = after(
        calm,
        [(0.0, Action::Play), (2000.0 + REST_MS, Action::Wake)],
    );
    assert_eq!((played.tick, played.is_playing()), (104, false));
}

#[test]
fn a_step_is_reached_at_once_while_its_picture_glides_either_way() {
    let stepped = Model::new(read_with_steps("", &["20", "84", "84"]).0);
    assert_eq!(stepped.tick, 20);
    let second = stepped.reduce(Action::GoToStep(1), 0.0);
    let glide = |model: &Model, now| model.motion(now).map(|motion| (motion.from, motion.to));
    assert_eq!(
        (second.tick, glide(&second, 250.0)),
        (84, Some((52.0, 84.0)))
    );
    assert_eq!(wakes(second.clone(), 9), [84]);

    let third = second.reduce(Action::GoToStep(2), 1000.0);
    assert_eq!((third.step, glide(&third, 1000.0)), (2, None));
    assert_eq!(
        glide(&third.reduce(Action::GoToStep(0), 0.0), 125.0),
        Some((68.0, 20.0))
    );
    assert_eq!(third.reduce(Action::Scrub(83), 1000.0).step, 0);
    assert!(
        !after(
            third,
            [
                (0.0, Action::SetReducedMotion(true)),
                (0.0, Action::GoToStep(0))
            ]
        )
        .is_animated()
    );
}

#[test]
fn a_readers_change_outlasts_the_authors_unless_that_is_of_the_subject() {
    let dragged = model(r#"at="50""#).reduce(Action::Edit(Edit::Paddle(Side::Right, 170.0)), 0.0);
    assert_eq!((dragged.tick, dragged.game.paddles()), (0, [90.0, 170.0]));
    let configured = |attributes| dragged.reduce(Action::Configure(plan(attributes).into()), 0.0);
    assert_eq!(
        configured(r#"at="50" show="score""#).game.paddles(),
        [90.0, 170.0]
    );
    let other = configured(r#"at="50" paddles="0 0""#);
    assert_eq!((other.tick, other.game.paddles()), (50, [0.0, 0.0]));
}

#[test]
fn a_drag_stays_in_the_field_and_on_the_grid_out_of_solid_cells() {
    let placed = |attributes, x, y| {
        model(attributes)
            .reduce(Action::Edit(Edit::Place(DVec2::new(x, y))), 0.0)
            .game
            .ball()
            .position()
    };
    assert_eq!(placed("", 999.0, -5.0), DVec2::new(400.0, 6.0));
    let grid = r#"rules="ts2068" ball="9 9 1 1""#;
    assert_eq!(placed(grid, 12.7, 99.0), DVec2::new(12.0, 20.0));
    assert_eq!(placed(grid, 2.5, 10.5), DVec2::new(9.0, 9.0));
}

#[test]
fn a_long_replay_is_drawn_a_rally_at_a_time() {
    let long = model(&format!(r#"replay="{}""#, replay(2000).to_fragment()));
    assert_eq!(long.reduce(Action::Seek(300), 0.0).section.ticks, 208..312);
    assert_eq!(
        long.reduce(Action::Seek(9999), 0.0).section.ticks,
        1976..2000
    );
    assert_eq!(wakes(long.reduce(Action::Play, 0.0), 3), [104, 208, 312]);
}

#[test]
fn the_speed_slider_comes_back_to_the_authors_value() {
    let clip = format!(r#"replay="{}" pace="0.6""#, replay(60).to_fragment());
    for (attributes, readings) in [
        (
            r#"rules="super" ball="200 300 600 200""#,
            ["632", "750", "632"],
        ),
        (r#"rules="ts2068" ball-speed="1.1""#, ["11", "15", "11"]),
        (&clip, ["0.6×", "1×", "0.6×"]),
    ] {
        let mut model = model(attributes);
        let stop = Speed::of(&model).stop();
        let read = [stop, stop + 1, stop].map(|stop| {
            model = model.reduce(Speed::of(&model).go_to(stop), 0.0);
            Speed::of(&model).reading()
        });
        assert_eq!(read, readings);
    }
}
