//! Super: five zones, and a ball that is faster with every return.

use crate::support::*;

#[test]
fn the_field_is_as_the_table_says() {
    let mut game = new_game(Super);
    let layout = game.layout();
    assert_eq!(
        (layout.size, layout.ball_radius),
        (DVec2::new(800.0, 600.0), 8.0)
    );
    assert_eq!(
        (layout.paddle_x, layout.paddle_size),
        ([30.0, 758.0], DVec2::new(12.0, 80.0))
    );
    game.hold(30, [Axis::UP, Axis::DOWN]);
    assert_near(game.paddles()[0], 60.0);
}

#[test]
fn each_fifth_of_the_paddle_has_its_angle_and_it_reaches_8_past_each_end() {
    let hits = [
        (-8.0, -60.0),
        (15.9, -60.0),
        (16.0, -30.0),
        (32.0, 5.0),
        (48.0, 30.0),
        (64.0, 60.0),
        (88.0, 60.0),
    ];
    for (x, vx) in [(52.0, -220.0), (748.0, 220.0)] {
        for (from_top, angle) in hits {
            let mut game = rally(Super, [x, 260.0 + from_top, vx, 0.0], [260.0; 2]);
            game.run(1);
            assert_near(game.angle(), angle);
            assert!(game.ball().vx * vx < 0.0);
        }
        for y in [251.99, 348.01] {
            assert_eq!(rally(Super, [x, y, vx, 0.0], [260.0; 2]).run(8), []);
        }
    }
}

#[test]
fn the_ball_starts_at_220_gains_18_with_each_return_and_starts_again_at_each_serve() {
    for scale in [1.0, 0.5] {
        let mut game = served(with_two_cpus(Level::Hard, at_speed(Super, scale)), 1);
        for returns in 0..5 {
            assert_eq!(game.speed(), scale * (220.0 + 18.0 * f64::from(returns)));
            assert_near(game.ball().velocity().length(), game.speed());
            game.run_until(is_return);
        }
        game.run_until(|&event| event == Event::Served);
        assert_eq!(game.speed(), scale * 220.0);
    }
}

#[test]
fn a_trapped_ball_passes_a_million_units_a_second_with_bounded_work_and_finite_numbers() {
    let mut after_six_minutes = (520..592).map(|y| {
        let mut game = rally(Super, [400.0, f64::from(y), 220.0, 0.0], [520.0; 2]);
        for _ in 0..6 * 3600 {
            assert!(
                game.tick(Input {
                    manual_serve: true,
                    ..Input::default()
                })
                .len()
                    <= MAX_CONTACTS
            );
        }
        game
    });
    let game = after_six_minutes
        .find(|game| game.speed() > 1e6)
        .expect("no start is trapped");
    assert_eq!(game.phase(), Phase::Rally);
    assert!(game.is_valid());
}
