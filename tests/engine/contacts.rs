//! The sweep: contact positions, their order, paddle ends and pinches.

use crate::support::*;

const RIGHT_UP: [Axis; 2] = [Axis::STILL, Axis::UP];
const RIGHT_DOWN: [Axis; 2] = [Axis::STILL, Axis::DOWN];

#[test]
fn the_ball_touches_the_walls_at_6_and_234_and_keeps_the_rest_of_its_motion() {
    for (y, vy, wall, after) in [(7.0, -240.0, 6.0, 9.0), (233.0, 240.0, 234.0, 231.0)] {
        let mut game = rally(Classic, [200.0, y, 240.0, vy], [90.0; 2]);
        let (at, normal) = (DVec2::new(201.0, wall), DVec2::new(0.0, -vy / 240.0));
        assert_eq!(game.run(1), [Event::Wall { at, normal }]);
        assert_eq!(game.state(), [204.0, after, 240.0, -vy]);
    }
}

#[test]
fn a_ball_leaving_a_surface_that_it_touches_is_not_reflected() {
    for state in [
        [200.0, 6.0, 60.0, 60.0],
        [32.0, 120.0, 60.0, 60.0],
        [21.0, 84.0, -60.0, -60.0],
    ] {
        let mut game = rally(Classic, state, [90.0; 2]);
        assert_eq!(game.run(1), []);
        assert_eq!(game.state()[2..], state[2..]);
    }
}

#[test]
fn an_overlapping_ball_is_moved_to_the_contact_and_reflected_only_if_it_approaches() {
    for speed in [60.0, -60.0] {
        let mut game = rally(Classic, [200.0, 2.0, 0.0, speed], [90.0; 2]);
        game.run(1);
        assert_eq!(game.state(), [200.0, 7.0, 0.0, 60.0]);

        let mut game = rally(Classic, [28.0, 120.0, speed, 0.0], [90.0; 2]);
        game.run(1);
        assert_eq!(game.state(), [33.0, 120.0, 60.0, 0.0]);
    }
}

#[test]
fn a_ball_overlapping_a_paddles_end_is_never_moved_into_the_wall() {
    let mut game = rally(Classic, [24.0, 6.0, 60.0, 0.0], [8.0, 90.0]);
    game.run(1);
    assert_eq!(game.state(), [33.0, 6.0, 60.0, 0.0]);
}

#[test]
fn contacts_in_one_tick_come_in_time_order() {
    let mut game = rally(Classic, [200.0, 120.0, 60_000.0, 0.0], [90.0; 2]);
    let sides: Vec<_> = game
        .run(1)
        .iter()
        .map(|event| match event {
            Event::Return { side, at, .. } => (*side, at.x),
            other => panic!("unexpected {other:?}"),
        })
        .collect();
    assert_eq!(
        sides,
        [
            (Side::Right, 368.0),
            (Side::Left, 32.0),
            (Side::Right, 368.0)
        ]
    );
    assert_near(game.ball().x, 208.0);
}

#[test]
fn a_paddle_is_judged_where_it_is_at_the_moment_of_contact() {
    // The ball meets the face halfway through the tick, when the paddle has moved by 2.
    for (top, axes, returned) in [
        (132.0, RIGHT_DOWN, true),
        (131.0, RIGHT_DOWN, false),
        (136.0, RIGHT_UP, true),
        (135.0, RIGHT_UP, false),
    ] {
        let mut game = rally(Classic, [364.0, 200.0, 480.0, 0.0], [90.0, top]);
        assert_eq!(
            game.hold(1, axes).iter().any(is_return),
            returned,
            "top {top}"
        );
    }
}

#[test]
fn a_paddle_that_reaches_its_limit_partway_through_a_tick_moves_at_full_speed_until_then() {
    let mut game = rally(Classic, [366.0, 67.5, 480.0, 0.0], [90.0, 2.0]);
    assert!(!game.hold(1, RIGHT_UP).iter().any(is_return));
    assert_eq!(game.paddles()[1], 0.0);
}

#[test]
fn a_return_into_the_wall_being_touched_bounces_off_that_wall_once() {
    let mut game = rally(Redux, [759.0, 11.0, 600.0, -600.0], [260.0, 0.0]);
    assert!(matches!(
        game.run(1)[..],
        [Event::Return { .. }, Event::Wall { .. }]
    ));
    assert_near(game.angle(), 42.5);
}

#[test]
fn a_paddles_end_reflects_vertical_motion_and_is_not_a_return() {
    for (y, vy, end) in [(83.0, 120.0, 84.0), (157.0, -120.0, 156.0)] {
        let mut game = rally(Classic, [376.0, y, 120.0, vy], [90.0; 2]);
        let (at, normal) = (DVec2::new(377.0, end), DVec2::new(0.0, -vy / 120.0));
        assert_eq!(
            game.run(1),
            [Event::PaddleEnd {
                side: Side::Right,
                at,
                normal
            }]
        );
        assert_eq!((game.state(), game.returns()), ([378.0, y, 120.0, -vy], 0));
    }
}

#[test]
fn a_paddle_stops_against_the_ball() {
    for hold_ball in [false, true] {
        let mut game = rally(Classic, [378.0, 75.0, 6.0, 0.0], [90.0; 2]);
        assert_eq!(
            game.give(
                10,
                Input {
                    axes: RIGHT_UP,
                    hold_ball,
                    ..Input::default()
                }
            ),
            []
        );
        assert_eq!((game.ball().y, game.paddles()[1]), (75.0, 81.0));
    }
}

#[test]
fn a_pinched_ball_slides_on_at_its_horizontal_speed_until_it_is_clear() {
    for variant in COURTS {
        let Layout {
            ball_radius: radius,
            paddle_x: [_, x],
            ..
        } = new_game(variant).layout();
        let mut game = rally(variant, [x, radius, 60.0, -500.0], [90.0, 2.0 * radius]);
        assert_eq!(game.hold(10, RIGHT_UP), []);
        assert_eq!(game.state(), [x + 10.0, radius, 60.0, -500.0]);
        assert_eq!(game.paddles()[1], 2.0 * radius);
        assert!(game.hold(60, RIGHT_UP).iter().any(is_point));
    }
}

#[test]
fn a_tick_resolves_32_contacts_and_drops_the_rest_of_its_motion() {
    let mut game = rally(Classic, [200.0, 120.0, 1e9, 0.0], [90.0; 2]);
    assert_eq!(game.run(1).len(), 32);
    assert_eq!(game.state(), [32.0, 120.0, 1e9, 0.0]);
}
