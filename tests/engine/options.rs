//! What can be chosen for a match.

use crate::support::*;

#[test]
fn the_winning_score_can_be_chosen_or_endless() {
    let mut game = Game::new(
        Setup {
            win_score: WinScore::Points(1),
            ..setup(Redux)
        },
        0,
    );
    game.score_for(Side::Left);
    assert_eq!(game.winner(), Some(Side::Left));

    let mut game = Game::new(endless(Redux), 0);
    game.set_score(u32::MAX, 0);
    game.score_for(Side::Left);
    assert_eq!(
        (game.phase(), game.score().left),
        (Phase::Waiting, u32::MAX)
    );
}

#[test]
fn ball_speed_and_paddle_size_scale_the_tables() {
    let game = served(
        Setup {
            ball_speed: 2.0,
            paddle_size: 0.5,
            ..setup(Classic)
        },
        0,
    );
    assert_eq!(
        (game.state(), game.paddles()),
        ([200.0, 120.0, 240.0, 160.0], [105.0; 2])
    );
    assert_eq!(
        (game.layout().paddle_size.y, game.layout().paddle_range),
        (30.0, (0.0, 210.0))
    );
}

#[test]
fn options_out_of_range_move_to_the_nearest_in_range() {
    let wild = Setup {
        win_score: WinScore::Points(0),
        ball_speed: f64::INFINITY,
        paddle_size: f64::NAN,
        minutes: 0,
        ..setup(Rugby)
    };
    let tame = Setup {
        win_score: WinScore::Points(1),
        ball_speed: 2.0,
        minutes: 1,
        ..setup(Rugby)
    };
    assert_eq!(Game::new(wild, 0).setup(), tame);
    assert_eq!([i8::MIN, i8::MAX].map(Axis::from), [Axis::UP, Axis::DOWN]);
    assert_eq!(
        [-7.0, f64::NAN].map(Axis::from_fraction),
        [Axis::UP, Axis::STILL]
    );
}

#[test]
fn games_and_players_are_found_by_their_names() {
    assert_eq!(
        ["classic", "redux", "rugby", "super", "ts2068", "wall"].map(Variant::from_name),
        Variant::ALL.map(Some)
    );
    assert_eq!(
        ["human", "easy", "medium", "hard"].map(Player::from_name),
        Player::ALL.map(Some)
    );
    assert_eq!(
        (Variant::from_name("pong"), Player::from_name("")),
        (None, None)
    );
}
