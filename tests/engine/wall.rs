//! Wall: one player, three balls and a target.

use yew_pong::engine::{
    Axis, Ball, DVec2, Event, Game, Input, Level, LoadError, Phase, Player, Position, Score, Setup,
    Side, Variant,
};

fn wall(seed: u64) -> Game {
    Game::new(
        Setup {
            variant: Variant::Wall,
            ..Setup::default()
        },
        seed,
    )
}

/// Sends the ball level at the wall, this far below the target's top, and plays until it bounces.
fn shoot(game: &mut Game, below_top: f64) -> Event {
    let ball = Ball::new(DVec2::new(700.0, 300.0), DVec2::new(600.0, 0.0));
    let paddles = Some([0.0, 300.0 - below_top]);
    game.load(Position {
        ball: Some(ball),
        paddles,
        score: None,
    })
    .unwrap();
    game.resume();
    (0..)
        .find_map(|_| game.tick(Input::default()).first().copied())
        .unwrap()
}

/// Plays a whole run, and gives each event with the game after its tick.
fn play(mut game: Game, mut steer: impl FnMut(&Game) -> Axis) -> Vec<(Event, Game)> {
    let mut events = Vec::new();
    for _ in 0..4 * 3600 {
        let input = Input {
            axes: [steer(&game), Axis::DOWN],
            serve: true,
            ..Input::default()
        };
        events.extend(game.tick(input).iter().map(|event| (*event, game.clone())));
    }
    assert_eq!(
        game.phase(),
        Phase::Finished,
        "a run ends within four minutes"
    );
    events
}

fn follow(game: &Game) -> Axis {
    game.arrival()
        .map_or(Axis::STILL, |y| game.axis_toward(Side::Left, y))
}

#[test]
fn only_wall_is_solo_and_it_has_no_right_player() {
    let for_two = Vec::from_iter(Variant::ALL.into_iter().filter(|game| !game.is_solo()));
    assert_eq!(for_two, Variant::FOR_TWO);
    let players = [Player::Cpu(Level::Easy); 2];
    let game = Game::new(
        Setup {
            players,
            ..wall(0).setup()
        },
        0,
    );
    assert_eq!(game.setup().players, [players[0], Player::Human]);
}

#[test]
fn the_right_edge_is_solid_and_the_ball_must_touch_the_target() {
    for (below_top, hits) in [(-8.5, false), (-8.0, true), (128.0, true), (128.5, false)] {
        let mut game = wall(1);
        let event = shoot(&mut game, below_top);
        assert_eq!(event.contact(), Some((DVec2::new(792.0, 300.0), -DVec2::X)));
        assert_eq!(matches!(event, Event::Target { .. }), hits, "{below_top}");
        assert_eq!(game.score(), Score::new(if hits { 3 } else { 0 }, 0));
        assert!(game.ball().vx <= -600.0 * 0.998 && game.is_valid());
    }
    let ball = Some(Ball::new(DVec2::new(801.0, 9.0), DVec2::X));
    assert_eq!(
        wall(1).load(Position {
            ball,
            ..Position::default()
        }),
        Err(LoadError::BallOutside)
    );
}

#[test]
fn a_return_scores_one_and_each_target_in_a_row_one_more_than_the_last() {
    let mut longest_row = 0;
    for seed in 0..20 {
        let (mut score, mut worth, mut speed) = (Score::default(), 3, 360.0);
        for (event, game) in play(wall(seed), follow) {
            match event {
                Event::Return { .. } => (score.left, speed) = (score.left + 1, speed + 48.0),
                Event::Target { .. } => (score.left, worth) = (score.left + worth, worth + 1),
                Event::Wall { normal, .. } if normal.x != 0.0 => worth = 3,
                Event::Point { .. } => (score.right, worth, speed) = (score.right + 1, 3, 360.0),
                Event::Served => assert!(game.ball().vx < 0.0),
                Event::Finished { winner } => assert_eq!((winner, score.right), (Side::Right, 3)),
                _ => continue,
            }
            assert_eq!(
                (game.score(), game.target_points(), game.speed()),
                (score, Some(worth), speed)
            );
            longest_row = longest_row.max(worth - 3);
        }
    }
    assert!(longest_row >= 3);
}

#[test]
fn one_seed_gives_the_same_targets_however_it_is_played() {
    let places = |seed, offset: f64| {
        let steer = |game: &Game| {
            game.arrival()
                .map_or(Axis::STILL, |y| game.axis_toward(Side::Left, y + offset))
        };
        let mut tops = Vec::from_iter(
            play(wall(seed), steer)
                .iter()
                .map(|(_, game)| game.paddles()[1]),
        );
        tops.dedup();
        tops
    };
    let mut compared = 0;
    for seed in 0..40 {
        let (first, second) = (places(seed, 0.0), places(seed, 17.0));
        let shared = first.len().min(second.len());
        compared += shared - 1;
        assert_eq!(first[..shared], second[..shared]);
        assert!(first.iter().all(|top| (0.0..=480.0).contains(top)));
        assert!(first.windows(2).all(|two| (two[0] - two[1]).abs() >= 120.0));
    }
    assert!(compared > 30, "{compared} moves");
}

#[test]
fn a_paddle_that_stops_anywhere_cannot_trap_the_ball() {
    for seed in 0..100 {
        let events = play(wall(seed), |game| match game.returns() > seed as u32 % 5 {
            true => Axis::STILL,
            false => follow(game),
        });
        assert!(
            events.last().unwrap().1.tally().longest_rally < 16,
            "{seed}"
        );
    }
}

#[test]
fn a_level_score_can_end_a_run() {
    let mut game = wall(0);
    game.load(Position {
        score: Some(Score::new(3, 3)),
        ..Position::default()
    })
    .unwrap();
    assert_eq!(
        (game.phase(), game.winner()),
        (Phase::Finished, Some(Side::Right))
    );
}
