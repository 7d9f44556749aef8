//! Classic's table and fixtures.

use crate::support::*;

fn after_first_serve() -> Game {
    served(setup(Classic), 0)
}

#[test]
fn the_field_and_the_start_are_as_the_table_says() {
    let game = Game::new(Setup::default(), 0);
    let layout = game.layout();
    assert_eq!(
        (layout.size, layout.ball_radius),
        (DVec2::new(400.0, 240.0), 6.0)
    );
    assert_eq!(
        (layout.paddle_x, layout.paddle_size),
        ([16.0, 374.0], DVec2::new(10.0, 60.0))
    );
    assert_eq!(Side::BOTH.map(|side| layout.face_x(side)), [32.0, 368.0]);
    assert_eq!(
        (game.state(), game.paddles()),
        ([200.0, 120.0, 0.0, 0.0], [90.0; 2])
    );
    assert_eq!((game.phase(), game.target()), (Phase::Waiting, Some(5)));
}

#[test]
fn paddles_move_at_240_and_stay_within_0_to_180() {
    let mut game = new_game(Classic);
    game.hold(15, [Axis::UP, Axis::DOWN]);
    assert_eq!(game.paddles(), [30.0, 150.0]);
    game.hold(60, [Axis::UP, Axis::DOWN]);
    assert_eq!(game.paddles(), [0.0, 180.0]);
}

#[test]
fn the_first_serve_reaches_368_232_after_84_ticks_and_a_paddle_at_170_returns_it() {
    let mut game = after_first_serve();
    game.hold(20, [Axis::STILL, Axis::DOWN]);
    assert_eq!(game.paddles()[1], 170.0);
    game.run(64);
    assert_eq!(game.state(), [368.0, 232.0, -120.0, 80.0]);
}

#[test]
fn a_ball_touching_the_edge_has_not_scored_yet() {
    let mut game = after_first_serve();
    game.run(103);
    assert_eq!((game.ball().x, game.score()), (406.0, Score::new(0, 0)));
    game.run(1);
    assert_eq!(game.score(), Score::new(1, 0));
}

#[test]
fn the_left_edge_scores_by_the_same_rule() {
    let mut game = rally(Classic, [0.0, 30.0, -120.0, 0.0], [90.0; 2]);
    game.run(3);
    assert_eq!((game.ball().x, game.score()), (-6.0, Score::new(0, 0)));
    game.run(1);
    assert_eq!(game.score(), Score::new(0, 1));
}

#[test]
fn a_miss_on_the_right_at_4_2_finishes_the_match_for_good() {
    let mut game = after_first_serve();
    game.set_score(4, 2);
    let events = game.run(104);
    assert_eq!(events.last(), Some(&Event::Finished { winner: Side::Left }));
    assert_eq!(
        (game.score(), game.phase()),
        (Score::new(5, 2), Phase::Finished)
    );
    assert_eq!(game.winner(), Some(Side::Left));

    let finished = game.clone();
    assert!(!game.serve());
    assert_eq!(
        game.give(
            200,
            Input {
                axes: [Axis::UP; 2],
                ..SERVE
            }
        ),
        []
    );
    assert_eq!(game, finished);
}

#[test]
fn a_match_with_no_paddle_input_ends_5_4_to_left_on_the_ninth_serve() {
    let mut game = new_game(Classic);
    let events = game.give(2000, SERVE);
    assert_eq!(
        events
            .iter()
            .filter(|&&event| event == Event::Served)
            .count(),
        9
    );
    assert_eq!(
        (game.score(), game.winner()),
        (Score::new(5, 4), Some(Side::Left))
    );
}

#[test]
fn serves_alternate_and_a_refused_one_does_not_count() {
    let mut game = new_game(Classic);
    for vx in [120.0, -120.0, 120.0] {
        assert!(game.serve());
        assert_eq!(game.state(), [200.0, 120.0, vx, 80.0]);
        assert!(!game.serve());
        game.run_until(is_point);
    }
}

#[test]
fn the_paddle_returns_from_6_above_its_top_to_66_below_and_only_vx_changes() {
    for (x, vx, face) in [(34.0, -120.0, 32.0), (366.0, 120.0, 368.0)] {
        for (y, returned) in [(83.99, false), (84.0, true), (156.0, true), (156.01, false)] {
            let vy = if y < 120.0 { -60.0 } else { 60.0 };
            let mut game = rally(Classic, [x, y - vy / 60.0, vx, vy], [90.0; 2]);
            game.run(1);
            assert_eq!(game.state(), [face, y, if returned { -vx } else { vx }, vy]);
        }
    }
}

#[test]
fn every_serve_is_the_players_unless_both_paddles_are_cpus() {
    let cpu = Player::Cpu(Level::Easy);
    for (players, countdown) in [([Player::Human, cpu], None), ([cpu, cpu], Some(60))] {
        let mut game = Game::new(
            Setup {
                players,
                ..setup(Classic)
            },
            0,
        );
        game.score_for(Side::Left);
        assert_eq!(game.countdown(), countdown);
    }
}
