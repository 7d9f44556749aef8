//! Setting up a position.

use crate::support::*;

fn with_ball(state: [f64; 4]) -> Position {
    Position {
        ball: Some(ball(state)),
        ..Position::default()
    }
}

fn with_paddles(paddles: [f64; 2]) -> Position {
    Position {
        paddles: Some(paddles),
        ..Position::default()
    }
}

#[test]
fn a_ball_makes_a_paused_rally_at_the_speed_given() {
    let mut game = new_game(Super);
    game.score_for(Side::Left);
    game.load(with_ball([700.0, 300.0, 300.0, 400.0])).unwrap();
    assert_eq!(
        (game.phase(), game.paused(), game.countdown()),
        (Phase::Rally, true, None)
    );
    assert_eq!((game.speed(), game.score()), (500.0, Score::new(1, 0)));
}

#[test]
fn a_score_or_paddles_alone_change_nothing_else() {
    let mut game = new_game(Classic);
    game.set_score(4, 2);
    game.load(with_paddles([0.0, 180.0])).unwrap();
    assert_eq!((game.phase(), game.paused()), (Phase::Waiting, false));
    assert_eq!(
        (game.score(), game.paddles()),
        (Score::new(4, 2), [0.0, 180.0])
    );
}

#[test]
fn a_winning_score_finishes_the_match_and_a_lower_one_reopens_it() {
    let mut game = served(setup(Classic), 0);
    game.set_score(2, 5);
    assert_eq!(
        (game.winner(), game.state()),
        (Some(Side::Right), [200.0, 120.0, 0.0, 0.0])
    );
    assert_eq!(game.load(with_ball([200.0; 4])), Err(LoadError::MatchOver));
    game.set_score(2, 4);
    assert!(game.can_serve() && game.winner().is_none());
}

#[test]
fn a_ball_that_is_still_or_moves_only_vertically_stays_in_play() {
    for variant in [Classic, Redux, Super] {
        for vy in [0.0, 500.0] {
            let mut game = rally(variant, [200.0, 100.0, 0.0, vy], [90.0; 2]);
            game.run(600);
            assert_eq!(
                (game.ball().x, game.phase(), game.is_valid()),
                (200.0, Phase::Rally, true)
            );
        }
    }
}

#[test]
fn spin_is_limited_to_one_and_dropped_where_the_game_has_none() {
    for (variant, spin) in [(Rugby, 1.0), (Redux, 0.0)] {
        let mut game = new_game(variant);
        game.place(
            Ball {
                spin: 9.0,
                ..ball([200.0; 4])
            },
            [0.0; 2],
        );
        assert_eq!(game.ball().spin, spin);
    }
}

#[test]
fn a_position_that_cannot_be_played_is_refused_with_its_cause_and_changes_nothing() {
    use LoadError::*;
    let level = Position {
        score: Some(Score::new(5, 5)),
        ..Position::default()
    };
    let won = Position {
        score: Some(Score::new(5, 0)),
        ..with_ball([200.0; 4])
    };
    for (variant, position, cause) in [
        (Classic, with_ball([f64::NAN, 9.0, 1.0, 1.0]), NotFinite),
        (
            Classic,
            with_ball([99.0, 9.0, 1.0, f64::INFINITY]),
            NotFinite,
        ),
        (Classic, with_paddles([f64::NAN, 0.0]), NotFinite),
        (Classic, with_ball([406.1, 9.0, 1.0, 1.0]), BallOutside),
        (Classic, with_ball([99.0, -0.1, 1.0, 1.0]), BallOutside),
        (Classic, with_ball([21.0, 120.0, 1.0, 1.0]), BallInSolid),
        (Classic, with_ball([99.0, 9.0, 1e300, 1e300]), TooFast),
        (Classic, with_paddles([0.0, 180.1]), PaddleOutside),
        (Classic, level, TwoWinners),
        (Classic, won, MatchOver),
        (Ts2068, with_ball([5.5, 5.0, 1.0, 1.0]), NotACell),
        (Ts2068, with_paddles([5.0, 5.5]), NotACell),
        (Ts2068, with_paddles([0.0, 5.0]), PaddleOutside),
        (Ts2068, with_ball([5.0, 5.0, 0.0, 1.0]), NotDiagonal),
        (Ts2068, with_ball([5.0, 0.0, 1.0, 1.0]), BallInSolid),
        (Ts2068, with_ball([29.0, 11.0, 1.0, 1.0]), BallInSolid),
        (Ts2068, with_ball([0.0, 11.0, 1.0, 1.0]), BallOutside),
        (Ts2068, with_ball([5.0, 22.0, 1.0, 1.0]), BallOutside),
    ] {
        let mut game = new_game(variant);
        let position = Position {
            score: position.score.or(Some(Score::new(1, 1))),
            ..position
        };
        assert_eq!(game.load(position), Err(cause), "{position:?}");
        assert_eq!(game, new_game(variant));
    }
}

#[test]
fn a_paddle_cannot_be_loaded_over_the_ball() {
    let mut game = rally(Classic, [21.0, 200.0, -60.0, 0.0], [0.0; 2]);
    assert_eq!(
        game.load(with_paddles([170.0, 0.0])),
        Err(LoadError::BallInSolid)
    );
}
