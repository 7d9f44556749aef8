//! Rugby: spin, speed, the multiplier and the clock.

use crate::support::*;

const LEVEL: [f64; 4] = [400.0, 300.0, 440.0, 0.0];

fn spinning(seed: u64, state: [f64; 4], spin: f64) -> Game {
    let mut game = Game::new(setup(Rugby), seed);
    game.place(
        Ball {
            spin,
            ..ball(state)
        },
        [260.0; 2],
    );
    game
}

/// A level ball that meets the right paddle at once.
fn struck(y: f64, speed: f64, axis: Axis) -> Game {
    let mut game = spinning(1, [764.0, y, speed, 0.0], 0.0);
    assert!(game.hold(1, [Axis::STILL, axis]).iter().any(is_return));
    game
}

/// A one-minute match at this score, one tick before its limit, in a rally that never ends.
fn at_the_last_tick(left: u32, right: u32) -> Game {
    let mut game = Game::new(
        Setup {
            minutes: 1,
            ..setup(Rugby)
        },
        0,
    );
    game.set_score(left, right);
    game.place(ball(LEVEL), [260.0; 2]);
    game.run(3599);
    assert_eq!((game.seconds_left(), game.phase()), (Some(1), Phase::Rally));
    game
}

#[test]
fn a_return_takes_spin_from_the_paddles_movement_and_from_the_offset() {
    let spin = |y, axis| (struck(y, 440.0, axis).ball().spin * 100.0).round();
    assert_eq!(
        [Axis::UP, Axis::STILL, Axis::DOWN].map(|axis| spin(300.0, axis)),
        [-50.0, 0.0, 50.0]
    );
    assert_eq!([260.0, 340.0].map(|y| spin(y, Axis::STILL)), [-20.0, 20.0]);
}

#[test]
fn a_paddle_pressed_against_its_limit_is_not_moving() {
    let mut game = rally(Rugby, [764.0, 40.0, 440.0, 0.0], [0.0; 2]);
    game.hold(1, [Axis::UP; 2]);
    assert_eq!(
        (game.returns(), game.ball().spin, game.speed()),
        (1, 0.0, 440.0)
    );
}

#[test]
fn full_spin_decays_in_six_seconds_and_a_serve_has_none() {
    let mut game = spinning(1, [400.0, 300.0, 1.0, 0.0], -1.0);
    game.run(180);
    assert_near(game.ball().spin, -0.5);
    let mut scored = game.clone();
    game.run(181);
    assert_eq!(game.ball().spin, 0.0);

    scored.place(
        Ball {
            spin: 1.0,
            ..ball([800.0, 100.0, 600.0, 0.0])
        },
        [260.0; 2],
    );
    scored.run_until(|&event| event == Event::Served);
    assert_eq!(scored.ball().spin, 0.0);
}

#[test]
fn full_spin_turns_a_return_by_50_degrees_and_a_wall_bounce_by_15_with_a_seeded_wobble() {
    for (state, unturned, turn) in [
        ([764.0, 300.0, 440.0, 0.0], 0.0, 50.0),
        ([400.0, 6.0, 300.0, -300.0], 45.0, 15.0),
    ] {
        for spin in [-1.0, 1.0] {
            let wobble = |seed| {
                let mut game = spinning(seed, state, spin);
                game.run(1);
                game.angle() - unturned - spin * turn
            };
            assert!((0..50).all(|seed| wobble(seed).abs() <= 4.0));
            assert_ne!(wobble(1), wobble(2));
        }
    }
}

#[test]
fn spin_never_sends_the_ball_steeper_than_70_degrees_or_along_a_wall() {
    for (state, spin, angle) in [
        ([764.0, 340.0, 440.0, 0.0], 1.0, 70.0),
        ([400.0, 6.0, 100.0, -250.0], 1.0, 70.0),
        ([400.0, 6.0, 400.0, -50.0], -1.0, 5.0),
    ] {
        let mut game = spinning(1, state, spin);
        game.run(1);
        assert_near(game.angle(), angle);
    }
}

#[test]
fn only_a_moving_paddle_speeds_the_ball_up_and_to_no_more_than_two_and_a_half_times() {
    assert_eq!(struck(300.0, 440.0, Axis::STILL).speed(), 440.0);
    assert_near(struck(300.0, 440.0, Axis::UP).speed(), 506.0);
    assert_eq!(struck(300.0, 1050.0, Axis::DOWN).speed(), 1100.0);
}

#[test]
fn the_winner_of_a_rally_scores_the_multiplier_that_both_players_built() {
    for (returns, points) in [
        (0, 1),
        (2, 1),
        (3, 2),
        (5, 2),
        (6, 3),
        (9, 3),
        (10, 5),
        (25, 5),
    ] {
        let mut game = rally(Rugby, LEVEL, [260.0; 2]);
        while game.returns() < returns {
            game.run(1);
        }
        assert_eq!(game.multiplier(), Some(points));
        let winner = game.approaching().unwrap().other();
        game.hold(110, [Axis::UP; 2]);
        assert_eq!(
            (game.score().of(winner), game.multiplier()),
            (points, Some(1))
        );
    }
    assert_eq!(new_game(Redux).multiplier(), None);
}

#[test]
fn the_clock_starts_at_three_minutes_and_runs_only_in_rallies() {
    let mut game = new_game(Rugby);
    game.run(600);
    assert_eq!(game.seconds_left(), Some(180));
    game.place(ball(LEVEL), [260.0; 2]);
    game.run(600);
    assert_eq!(game.seconds_left(), Some(170));
}

#[test]
fn at_the_time_limit_the_leader_wins() {
    let mut game = at_the_last_tick(2, 3);
    assert_eq!(
        game.run(1),
        [Event::Finished {
            winner: Side::Right
        }]
    );
    assert_eq!(
        (game.seconds_left(), game.score()),
        (Some(0), Score::new(2, 3))
    );
}

#[test]
fn level_at_the_time_limit_the_next_point_wins() {
    let mut game = at_the_last_tick(3, 3);
    game.run(600);
    assert_eq!(game.phase(), Phase::Rally);
    game.score_for(Side::Left);
    assert_eq!(game.winner(), Some(Side::Left));
}

#[test]
fn an_endless_match_has_no_target_and_no_clock() {
    let mut game = Game::new(
        Setup {
            minutes: 1,
            ..endless(Rugby)
        },
        0,
    );
    game.set_score(500, 0);
    game.place(ball(LEVEL), [260.0; 2]);
    game.run(4000);
    assert_eq!(
        (game.phase(), game.target(), game.seconds_left()),
        (Phase::Rally, None, None)
    );
}

#[test]
fn spin_never_turns_the_ball_back_into_the_corner_that_it_met() {
    for seed in 0..20 {
        let mut game = spinning(seed, [769.9, 254.0, 100.0, 600.0], 1.0);
        let events = game.hold(1, [Axis::STILL, Axis::DOWN]);
        let [Event::Return { normal, .. }] = events[..] else {
            panic!("{events:?}")
        };
        assert!(game.ball().velocity().dot(normal) > 0.0);
    }
}
