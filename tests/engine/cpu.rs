//! The CPU players. `./dev calibrate` measures how often each level wins.

use crate::support::*;

/// Super, with a slow ball that will meet the right face at y = 108, after one wall.
fn slow_approach(revision: Revision, level: Level, seed: u64) -> Game {
    let mut game = Game::with_revision(with_cpu(level, setup(Super)), seed, revision);
    game.place(ball([450.0, 208.0, 50.0, -50.0]), [260.0; 2]);
    game
}

fn play_out(game: &mut Game, left: impl Fn(&Game) -> Axis) -> Side {
    for _ in 0..3600 * TICKS_PER_SECOND {
        game.tick(Input {
            axes: [left(game), Axis::STILL],
            ..SERVE
        });
        if let Some(winner) = game.winner() {
            return winner;
        }
    }
    panic!("this match has not ended after an hour: {game:?}");
}

#[test]
fn a_cpu_waits_while_the_ball_moves_away_and_ignores_input_for_its_side() {
    let mut game = against(Redux, Level::Hard, 0);
    game.place(ball([700.0, 100.0, -300.0, 100.0]), [260.0; 2]);
    game.hold(60, [Axis::DOWN; 2]);
    assert_eq!(game.paddles()[1], 260.0);
}

#[test]
fn supers_levels_have_their_fixed_reactions_and_speeds() {
    for (level, reaction, speed) in [
        (Level::Easy, 18, 200.0),
        (Level::Medium, 6, 320.0),
        (Level::Hard, 3, 400.0),
    ] {
        let mut game = slow_approach(Revision::LATEST, level, 0);
        game.run(reaction);
        assert_eq!(game.paddles()[1], 260.0);
        game.run(15);
        assert_near(game.paddles()[1], 260.0 - speed / 4.0);
    }
}

#[test]
fn supers_levels_rest_within_3_of_the_prediction_plus_their_error() {
    let reach = new_game(Super).layout().reach();
    for (revision, level, error) in [
        (Revision::FIRST, Level::Easy, 20.0),
        (Revision::FIRST, Level::Medium, 5.0),
        (Revision::FIRST, Level::Hard, 2.0),
        (Revision::LATEST, Level::Easy, 1.3 * reach),
        (Revision::LATEST, Level::Medium, 1.17 * reach),
        (Revision::LATEST, Level::Hard, 1.09 * reach),
    ] {
        let misses = (0..100).map(|seed| {
            let mut game = slow_approach(revision, level, seed);
            game.run(200);
            (game.paddles()[1] + 40.0 - 108.0).abs()
        });
        let worst = misses.fold(0.0, f64::max);
        assert!(
            (0.8 * error..=error + 3.0).contains(&worst),
            "{level:?} was off by {worst}"
        );
    }
}

#[test]
fn a_cpu_moves_one_way_in_each_approach() {
    for variant in Variant::FOR_TWO {
        let mut game = against(variant, Level::Medium, 4);
        let (mut direction, mut moves) = (0.0, 0);
        for _ in 0..10_000 {
            let before = game.paddles()[1];
            let left = game.axis_toward(Side::Left, game.ball_centre().y);
            let events = game.tick(Input {
                axes: [left, Axis::STILL],
                ..SERVE
            });
            let moved = game.paddles()[1] - before;
            assert!(moved * direction >= 0.0, "{variant:?} turned back");
            if moved != 0.0 {
                (direction, moves) = (moved, moves + 1);
            }
            if game.approaching() != Some(Side::Right) || events.iter().any(is_return) {
                direction = 0.0;
            }
        }
        assert!(moves > 20);
    }
}

#[test]
fn in_revision_1_supers_hard_cpu_never_misses_before_the_20th_return_and_tires_by_the_70th() {
    for seed in 0..10 {
        let setup = with_two_cpus(Level::Hard, at_speed(Super, 0.5));
        let mut game = Game::with_revision(setup, seed, Revision::FIRST);
        game.serve();
        game.run_until(is_point);
        assert!(
            (20..70).contains(&game.tally().longest_rally),
            "{:?}",
            game.tally()
        );
    }
}

#[test]
fn classics_hard_cpu_never_misses_before_the_10th_return_and_tires_by_the_30th() {
    for seed in 0..50 {
        let mut game = served(with_two_cpus(Level::Hard, setup(Classic)), seed);
        game.run_until(is_point);
        let returns = game.tally().longest_rally;
        assert!((10..30).contains(&returns), "{returns} returns");
    }
}

#[test]
fn on_the_grid_a_cpu_reacts_after_the_same_steps_at_any_ball_speed() {
    for ball_speed in [0.5, 1.0, 2.0] {
        let mut game = Game::new(with_cpu(Level::Hard, at_speed(Ts2068, ball_speed)), 0);
        game.place(ball([3.0, 10.0, 1.0, 1.0]), [10.0, 19.0]);
        while game.paddles()[1] == 19.0 {
            game.run(1);
        }
        assert_eq!(game.ball().x, 3.0 + 18.0, "at {ball_speed}×");
    }
}

#[test]
fn standing_still_does_not_beat_hard() {
    for variant in Variant::FOR_TWO {
        for seed in 0..10 {
            let winner = play_out(&mut against(variant, Level::Hard, seed), |_| Axis::STILL);
            assert_eq!(winner, Side::Right, "{variant:?}, seed {seed}");
        }
    }
}

#[test]
fn matches_between_cpus_end_and_the_higher_level_wins_most() {
    for variant in Variant::FOR_TWO {
        for levels in [[Level::Easy, Level::Medium], [Level::Medium, Level::Hard]] {
            let setup = Setup {
                players: levels.map(Player::Cpu),
                ..setup(variant)
            };
            let winners = (0..9).map(|seed| play_out(&mut Game::new(setup, seed), |_| Axis::STILL));
            assert!(
                winners.filter(|&side| side == Side::Right).count() > 4,
                "{variant:?} {levels:?}"
            );
        }
    }
}

#[test]
fn a_player_who_reads_the_ball_and_recentres_can_beat_hard() {
    let expert = |game: &Game| {
        let coming = game.approaching() == Some(Side::Left);
        let aim = game
            .arrival()
            .filter(|_| coming)
            .unwrap_or(game.layout().size.y / 2.0);
        game.axis_toward(Side::Left, aim)
    };
    for variant in Variant::FOR_TWO {
        let wins = |seed| play_out(&mut against(variant, Level::Hard, seed), expert) == Side::Left;
        assert!((0..3).any(wins), "{variant:?}");
    }
}
