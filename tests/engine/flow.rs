//! Phases, serves and points: what every game shares.

use crate::script::scripted_inputs;
use crate::support::*;

#[test]
fn the_first_serve_is_the_players_even_between_cpus() {
    for variant in Variant::FOR_TWO {
        let mut game = Game::new(with_two_cpus(Level::Hard, setup(variant)), 3);
        let start = game.clone();
        assert!(!game.is_moving(false));
        assert_eq!(game.run(600), []);
        assert_eq!(game, start);
    }
}

#[test]
fn serving_at_once_is_the_same_as_serving_on_the_next_tick() {
    for variant in Variant::FOR_TWO {
        let mut games = [(); 3].map(|()| new_game(variant));
        assert_eq!(games[0].tick(SERVE)[0], Event::Served);
        games[1].serve();
        games[1].run(1);
        games[2].serve();
        games[2].tick(SERVE);
        assert_eq!((&games[0], &games[0]), (&games[1], &games[2]));
    }
}

#[test]
fn a_paused_game_ignores_serves_and_ticks_and_resumes_where_it_was() {
    for variant in Variant::FOR_TWO {
        for mut game in [new_game(variant), served(setup(variant), 1)] {
            let before = game.clone();
            game.pause();
            game.pause();
            assert!(game.paused() && !game.serve() && !game.is_moving(false));
            assert_eq!(
                game.give(
                    100,
                    Input {
                        axes: [Axis::UP; 2],
                        ..SERVE
                    }
                ),
                []
            );
            assert_eq!(game.state_hash(), before.state_hash());
            game.resume();
            assert_eq!(game, before);
        }
    }
}

#[test]
fn reset_gives_a_new_unpaused_match() {
    for variant in Variant::FOR_TWO {
        let mut game = new_game(variant);
        for input in scripted_inputs(1).take(1000) {
            game.tick(input);
        }
        game.pause();
        game.reset();
        assert_eq!(game, new_game(variant));
    }
}

#[test]
fn a_point_parks_the_ball_leaves_the_paddles_and_drops_the_rest_of_the_tick() {
    let mut game = rally(Classic, [401.0, 30.0, 600.0, 0.0], [40.0, 100.0]);
    let events = game.hold(1, [Axis::DOWN; 2]);
    assert_eq!(
        events,
        [Event::Point {
            side: Side::Left,
            points: 1
        }]
    );
    assert_eq!(
        (game.state(), game.paddles()),
        ([200.0, 120.0, 0.0, 0.0], [42.0, 102.0])
    );
    assert_eq!((game.phase(), game.run(300)), (Phase::Waiting, vec![]));
}

#[test]
fn each_game_ends_at_its_own_score_with_no_win_by_two() {
    for (variant, target) in Variant::FOR_TWO.into_iter().zip([5, 11, 50, 7, 5]) {
        let mut game = new_game(variant);
        game.set_score(target - 1, target - 2);
        game.score_for(Side::Right);
        assert_eq!(game.winner(), None);
        game.score_for(Side::Right);
        assert_eq!(game.winner(), Some(Side::Right));
        game.pause();
        assert!(!game.paused());
    }
}

#[test]
fn the_other_games_serve_again_after_their_countdown() {
    for (variant, ticks) in [(Redux, 60), (Rugby, 60), (Super, 60), (Ts2068, 120)] {
        let mut game = new_game(variant);
        game.score_for(Side::Left);
        assert_eq!(game.countdown(), Some(ticks));
        assert_eq!(game.run_until(|&event| event == Event::Served), ticks);
        assert_eq!((game.phase(), game.countdown()), (Phase::Rally, None));
    }
}

#[test]
fn manual_serves_hold_the_countdown_until_the_player_serves() {
    let mut game = new_game(Redux);
    game.score_for(Side::Left);
    assert!(game.is_moving(false) && !game.is_moving(true));
    assert_eq!(
        game.give(
            600,
            Input {
                manual_serve: true,
                ..Input::default()
            }
        ),
        []
    );
    assert_eq!(game.countdown(), Some(60));
    assert_eq!(
        game.give(
            1,
            Input {
                manual_serve: true,
                ..SERVE
            }
        ),
        [Event::Served]
    );
}

#[test]
fn holding_the_ball_stops_everything_but_human_paddles() {
    for variant in Variant::FOR_TWO {
        let mut game = served(with_cpu(Level::Hard, setup(variant)), 2);
        game.run(10);
        let before = game.clone();
        game.give(
            12,
            Input {
                axes: [Axis::UP; 2],
                hold_ball: true,
                ..Input::default()
            },
        );
        assert_eq!((game.ball(), game.tally()), (before.ball(), before.tally()));
        assert!(game.paddles()[0] < before.paddles()[0]);
        assert_eq!(game.paddles()[1], before.paddles()[1]);
    }
}

#[test]
fn the_tally_keeps_the_longest_rally_and_the_fastest_ball() {
    let mut game = rally(Super, [400.0, 300.0, 500.0, 0.0], [260.0; 2]);
    let ticks = game.run_until(is_point);
    game.score_for(Side::Left);
    let tally = game.tally();
    assert_eq!((tally.longest_rally, tally.fastest_ball), (1, 600.0));
    assert_eq!((tally.returns, tally.rally_ticks), (1, ticks + 1));
}

#[test]
fn a_tick_allocates_nothing() {
    for variant in Variant::FOR_TWO {
        let mut game = Game::new(with_cpu(Level::Hard, endless(variant)), 5);
        let allocations = allocation_counter::measure(|| {
            for input in scripted_inputs(5).take(20_000) {
                game.tick(input);
            }
        });
        assert!(game.tally().returns > 0 && game.score() != Score::default());
        assert_eq!(allocations.count_total, 0);
    }
}
