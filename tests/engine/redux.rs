//! Redux: aiming with the paddle.

use crate::support::*;

/// The right paddle's top is at 260, so its centre is at 300.
fn returned_from(y: f64) -> Game {
    let mut game = rally(Redux, [760.0, y, 300.0, 0.0], [260.0; 2]);
    game.run_until(is_return);
    game
}

#[test]
fn the_field_is_as_the_table_says_in_rugby_too() {
    for variant in [Redux, Rugby] {
        let mut game = new_game(variant);
        let layout = game.layout();
        assert_eq!(
            (layout.size, layout.ball_radius),
            (DVec2::new(800.0, 600.0), 6.0)
        );
        assert_eq!(
            (layout.paddle_x, layout.paddle_size),
            ([20.0, 770.0], DVec2::new(10.0, 80.0))
        );
        game.hold(10, [Axis::UP, Axis::DOWN]);
        assert_eq!((game.paddles(), game.speed()), ([180.0, 340.0], 440.0));
    }
}

#[test]
fn a_return_leaves_at_the_offset_times_50_degrees_and_at_the_same_speed() {
    for (y, angle) in [
        (260.0, -50.0),
        (280.0, -25.0),
        (310.0, 12.5),
        (340.0, 50.0),
        (344.0, 50.0),
    ] {
        let game = returned_from(y);
        assert!(game.ball().vx < 0.0);
        assert_near(game.angle(), angle);
        assert_near(game.ball().velocity().length(), 300.0);
    }
}

#[test]
fn an_offset_under_a_twentieth_returns_level() {
    for (y, angle) in [(298.0, -2.5), (298.01, 0.0), (301.99, 0.0), (302.0, 2.5)] {
        assert_near(returned_from(y).angle(), angle);
    }
}

#[test]
fn corners_are_met_as_a_circle_meets_a_rectangle() {
    let mut game = rally(Redux, [765.0, 256.4, 60.0, 0.0], [260.0; 2]);
    let [Event::Return { at, normal, .. }] = game.run(1)[..] else {
        panic!("no return")
    };
    assert!(at.abs_diff_eq(DVec2::new(765.2, 256.4), 1e-9));
    assert!(normal.abs_diff_eq(DVec2::new(-0.8, -0.6), 1e-9));

    // This path cuts the corner of the square that Classic would use.
    let mut game = rally(Redux, [760.0, 260.0, 60.0, -60.0], [260.0; 2]);
    assert_eq!(game.run(20), []);
}

#[test]
fn a_serve_leaves_the_centre_at_10_to_30_degrees_toward_a_side_that_the_seed_picks() {
    for variant in [Redux, Rugby, Super] {
        let games: Vec<_> = (0..200).map(|seed| served(setup(variant), seed)).collect();
        for game in &games {
            assert_eq!(game.ball_centre(), DVec2::new(400.0, 300.0));
            assert!((10.0..=30.0).contains(&game.angle().abs()));
        }
        let count = |test: fn(Ball) -> bool| games.iter().filter(|game| test(game.ball())).count();
        assert!((70..130).contains(&count(|ball| ball.vx < 0.0)));
        assert!((70..130).contains(&count(|ball| ball.vy < 0.0)));
    }
}

#[test]
fn later_serves_go_toward_whoever_lost_the_last_point() {
    for variant in [Redux, Rugby, Super] {
        let mut game = new_game(variant);
        for scorer in [Side::Left, Side::Left, Side::Right, Side::Right] {
            game.score_for(scorer);
            game.serve();
            assert_eq!(game.approaching(), Some(scorer.other()));
        }
    }
}
