//! What holds in every game, for any options, position and input.

use proptest::prelude::*;
use proptest::sample::select;

use crate::script::scripted_inputs;
use crate::support::*;

const TOLERANCE: f64 = 1e-6;

fn setups(variants: &'static [Variant]) -> impl Strategy<Value = Setup> {
    let scales = |low: f64, high: f64| prop_oneof![Just(low), Just(1.0), Just(high), low..high];
    let player = || prop_oneof![Just(Player::Human), select(&Player::ALL[..])];
    let win_scores = [
        WinScore::Standard,
        WinScore::Points(1),
        WinScore::Points(999),
        WinScore::Endless,
    ];
    (
        select(variants),
        [player(), player()],
        select(win_scores.to_vec()),
        scales(0.5, 2.0),
        scales(0.5, 1.5),
        1..=10_u8,
    )
        .prop_map(
            |(variant, players, win_score, ball_speed, paddle_size, minutes)| Setup {
                variant,
                players,
                win_score,
                ball_speed,
                paddle_size,
                minutes,
            },
        )
}

/// A rally on a court, most often beside a paddle or in a corner, at up to 100,000 units a second.
fn rallies() -> impl Strategy<Value = Game> {
    let across = prop_oneof![0.0..1.0, 0.02..0.09, 0.91..0.98];
    let down = || prop_oneof![0.0..1.0, 0.0..0.06, 0.94..1.0];
    let speed = prop_oneof![30.0..1000.0, 1000.0..100_000.0];
    let motion = (speed, -70.0..70.0_f64, select(vec![-1.0, 1.0]), -1.0..1.0);
    (
        setups(&COURTS),
        any::<u64>(),
        (across, down()),
        motion,
        [down(), down()],
    )
        .prop_filter_map(
            "the ball is inside a paddle",
            |(setup, seed, place, (speed, angle, direction, spin), paddles)| {
                let mut game = Game::new(setup, seed);
                let layout = game.layout();
                let (sin, cos) = libm::sincos(angle.to_radians());
                let velocity = DVec2::new(cos, sin) * direction * speed;
                let ball = Ball {
                    spin,
                    ..Ball::new(DVec2::from(place) * layout.size, velocity)
                };
                let paddles = paddles.map(|share| share * layout.paddle_range.1);
                game.load(Position {
                    score: None,
                    ball: Some(ball),
                    paddles: Some(paddles),
                })
                .ok()?;
                game.resume();
                // A held tick moves the ball out of whatever it overlaps.
                game.tick(Input {
                    hold_ball: true,
                    ..Input::default()
                });
                Some(game)
            },
        )
}

fn distance_to_paddle(game: &Game, side: Side, point: DVec2) -> f64 {
    let layout = game.layout();
    let corner = DVec2::new(layout.paddle_x[side.index()], game.paddles()[side.index()]);
    point.distance(point.clamp(corner, corner + layout.paddle_size))
}

fn assert_clear_of_solids(game: &Game) {
    let (layout, ball) = (game.layout(), game.ball_centre());
    assert!(game.is_valid());
    assert!(!(layout.cells && is_wall(ball.x as i32, ball.y as i32)));
    let radius = layout.ball_radius - TOLERANCE;
    assert!(
        (radius..=layout.size.y - radius).contains(&ball.y),
        "left the walls"
    );
    for side in Side::BOTH {
        assert!(
            distance_to_paddle(game, side, ball) >= radius,
            "overlaps a paddle"
        );
        assert!(
            (layout.paddle_range.0..=layout.paddle_range.1).contains(&game.paddles()[side.index()])
        );
    }
}

fn assert_scored_once(before: &Game, after: &Game, events: &[Event]) {
    let points: Vec<_> = events.iter().filter(|event| is_point(event)).collect();
    let gained = |side| after.score().of(side) - before.score().of(side);
    match points[..] {
        [] => assert_eq!(after.score(), before.score()),
        [&Event::Point { side, points }] => {
            assert_eq!((gained(side), gained(side.other())), (points, 0));
            assert_ne!(after.phase(), Phase::Rally);
        }
        _ => panic!("two points in one tick"),
    }
}

/// Follows the ball from contact to contact through one tick of a rally on a court.
fn assert_lawful_path(before: &Game, after: &Game, events: &[Event]) {
    let mut corners = vec![before.ball_centre()];
    corners.extend(events.iter().filter_map(Event::contact).map(|(at, _)| at));
    corners.push(after.ball_centre());

    let layout = before.layout();
    for leg in corners.windows(2) {
        for side in Side::BOTH {
            let tops = [before, after].map(|game| game.paddles()[side.index()]);
            let always_covered = tops[0].max(tops[1])..tops[0].min(tops[1]) + layout.paddle_size.y;
            let middle = layout.paddle_x[side.index()] + layout.paddle_size.x / 2.0;
            let share = (middle - leg[0].x) / (leg[1].x - leg[0].x);
            // A pinched ball slides along the wall, which bends its leg round the paddle.
            let by_a_wall = leg[0].y.min(layout.size.y - leg[0].y) < layout.ball_radius + 1.0;
            let slides = by_a_wall
                && !always_covered.contains(&leg[0].y)
                && (leg[0].x - middle).abs() < layout.paddle_size.x / 2.0 + layout.ball_radius;
            let crossed = (0.0..=1.0).contains(&share) && !slides;
            assert!(
                !(crossed && always_covered.contains(&leg[0].lerp(leg[1], share).y)),
                "tunnelled"
            );
        }
    }

    let travelled: f64 = corners.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    let slowest = before
        .ball()
        .vx
        .abs()
        .min(after.ball().vx.abs())
        .min(before.speed() / 3.0)
        / 60.0;
    assert!(travelled <= after.speed() / 60.0 + TOLERANCE, "jumped");
    assert!(
        travelled >= slowest - TOLERANCE || (events.len() > 16 && travelled > 0.0),
        "stuck"
    );

    let returns = events.iter().filter(|event| is_return(event)).count();
    if returns == 0 || matches!(before.setup().variant, Classic | Redux) {
        assert_eq!(after.speed(), before.speed());
    }
    let behind_a_face = before.approaching().is_none()
        || !(layout.face_x(Side::Left)..=layout.face_x(Side::Right)).contains(&before.ball().x);
    if events
        .iter()
        .all(|event| matches!(event, Event::Wall { .. }))
        || !behind_a_face
    {
        assert_eq!(
            before.ball().vx * after.ball().vx > 0.0,
            returns % 2 == 0,
            "turned backward"
        );
    }
    assert!(after.angle().abs() <= 70.0 + TOLERANCE);
}

fn play_checked(mut game: Game, seed: u64, ticks: usize) {
    for input in scripted_inputs(seed).take(ticks) {
        let before = game.clone();
        let events = game.tick(input);
        assert_clear_of_solids(&game);
        assert_scored_once(&before, &game, &events);
        let in_flight = [&before, &game]
            .iter()
            .all(|game| game.phase() == Phase::Rally);
        if in_flight && !input.hold_ball && !game.layout().cells {
            assert_lawful_path(&before, &game, &events);
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn from_any_position_the_ball_never_tunnels_overlaps_sticks_or_changes_speed(
        game in rallies(), seed: u64,
    ) {
        play_checked(game, seed, 50);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn whole_matches_keep_the_rules_with_any_options(setup in setups(&Variant::FOR_TWO), seed: u64) {
        play_checked(Game::new(setup, seed), seed, 2000);
    }

    #[test]
    fn a_game_that_is_not_moving_needs_no_ticks(setup in setups(&Variant::FOR_TWO), seed: u64) {
        let mut game = Game::new(setup, seed);
        for input in scripted_inputs(seed).take(600) {
            game.tick(input);
            let mut idle = game.clone();
            idle.tick(Input { manual_serve: input.manual_serve, ..Input::default() });
            prop_assert_eq!(idle != game, game.is_moving(input.manual_serve));
        }
    }

    #[test]
    fn any_numbers_are_refused_or_playable(
        setup in setups(&Variant::FOR_TWO),
        velocity in [prop::num::f64::ANY, prop::num::f64::ANY],
        spin in prop::num::f64::ANY,
    ) {
        let mut game = Game::new(setup, 0);
        let ball = Some(Ball { spin, ..Ball::new(DVec2::splat(12.0), velocity.into()) });
        if game.load(Position { ball, ..Position::default() }).is_ok() {
            game.resume();
            game.run(60);
        }
        assert_clear_of_solids(&game);
    }
}
