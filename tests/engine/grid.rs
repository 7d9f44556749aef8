//! TS2068: the character grid.

use std::collections::BTreeSet;

use crate::support::*;

const LEFT_UP: [Axis; 2] = [Axis::UP, Axis::STILL];

fn after_a_step(state: [f64; 4], paddles: [f64; 2]) -> [f64; 4] {
    let mut game = rally(Ts2068, state, paddles);
    game.run(6);
    game.state()
}

#[test]
fn the_walls_leave_goal_mouths_in_rows_9_to_13() {
    let open_rows = |column| {
        (0..22)
            .filter(|&row| !is_wall(column, row))
            .collect::<Vec<_>>()
    };
    for column in 0..32 {
        let rows = if column == 0 || column == 31 {
            9..=13
        } else {
            1..=20
        };
        assert_eq!(open_rows(column), Vec::from_iter(rows));
    }
}

#[test]
fn paddles_are_two_cells_at_any_size_start_at_row_10_and_stay_within_1_to_19() {
    let mut game = Game::new(
        Setup {
            paddle_size: 1.5,
            ..setup(Ts2068)
        },
        0,
    );
    let layout = game.layout();
    assert_eq!(
        (layout.size, layout.paddle_size),
        (DVec2::new(32.0, 22.0), DVec2::new(1.0, 2.0))
    );
    assert_eq!((layout.paddle_x, game.paddles()), ([2.0, 29.0], [10.0; 2]));
    game.hold(12, [Axis::UP, Axis::DOWN]);
    assert_eq!(game.paddles(), [8.0, 12.0]);
    game.hold(120, [Axis::UP, Axis::DOWN]);
    assert_eq!(game.paddles(), [1.0, 19.0]);
}

#[test]
fn the_ball_moves_one_cell_diagonally_every_sixth_tick() {
    let mut game = rally(Ts2068, [10.0, 10.0, 1.0, -1.0], [10.0; 2]);
    game.run(5);
    assert_eq!(game.ball_centre(), DVec2::splat(10.5));
    game.run(1);
    assert_eq!(game.state(), [11.0, 9.0, 1.0, -1.0]);
}

#[test]
fn ball_speed_scales_the_step_rate() {
    for (ball_speed, steps) in [(0.5, 5.0), (0.7, 7.0), (1.3, 13.0), (2.0, 20.0)] {
        let mut game = Game::new(at_speed(Ts2068, ball_speed), 0);
        game.place(ball([4.0, 10.0, 1.0, 1.0]), [10.0; 2]);
        game.run(60);
        assert_eq!((game.ball().x - 4.0, game.speed()), (steps, steps));
    }
}

#[test]
fn a_tap_between_steps_counts_at_the_next_and_then_the_game_rests() {
    let mut game = new_game(Ts2068);
    game.hold(1, LEFT_UP);
    game.run(4);
    assert!(game.is_moving(false) && game.paddles()[0] == 10.0);
    game.run(1);
    assert!(!game.is_moving(false) && game.paddles()[0] == 9.0);
}

#[test]
fn a_press_held_across_one_step_moves_one_cell() {
    let mut game = new_game(Ts2068);
    game.hold(9, LEFT_UP);
    game.run(30);
    assert_eq!(game.paddles()[0], 9.0);
}

#[test]
fn a_paddle_does_not_move_onto_the_ball() {
    let mut game = rally(Ts2068, [2.0, 9.0, 1.0, -1.0], [10.0; 2]);
    game.hold(6, LEFT_UP);
    assert_eq!(game.paddles()[0], 10.0);
}

#[test]
fn paddles_move_before_the_ball_does() {
    let mut game = rally(Ts2068, [3.0, 8.0, -1.0, 1.0], [10.0; 2]);
    assert!(game.hold(6, LEFT_UP).iter().any(is_return));
    assert_eq!(game.state(), [4.0, 9.0, 1.0, 1.0]);
}

#[test]
fn vy_is_judged_first_and_vx_with_the_new_vy() {
    assert_eq!(
        after_a_step([10.0, 1.0, 1.0, -1.0], [10.0; 2]),
        [11.0, 2.0, 1.0, 1.0]
    );
    assert_eq!(
        after_a_step([3.0, 1.0, -1.0, -1.0], [2.0; 2]),
        [4.0, 2.0, 1.0, 1.0]
    );
    assert_eq!(
        after_a_step([30.0, 20.0, 1.0, 1.0], [10.0; 2]),
        [29.0, 19.0, -1.0, -1.0]
    );
}

#[test]
fn a_ball_blocked_on_both_sides_moves_vertically_and_one_blocked_there_too_stays() {
    assert_eq!(
        after_a_step([1.0, 4.0, -1.0, 1.0], [5.0; 2]),
        [1.0, 5.0, 1.0, 1.0]
    );
    assert_eq!(
        after_a_step([2.0, 1.0, 1.0, 1.0], [2.0; 2]),
        [2.0, 1.0, -1.0, -1.0]
    );
}

#[test]
fn column_0_is_a_point_for_right_and_column_31_for_left() {
    for side in Side::BOTH {
        assert_eq!(
            new_game(Ts2068).score_for(side),
            [Event::Point { side, points: 1 }]
        );
    }
}

#[test]
fn a_serve_starts_behind_the_last_scorer_in_a_random_row_with_a_random_vy() {
    let mut starts = BTreeSet::new();
    for seed in 0..300 {
        let mut game = served(setup(Ts2068), seed);
        starts.insert((game.ball().y as i32, game.ball().vy as i32));
        assert_eq!((game.ball().x, game.ball().vx), (30.0, -1.0));
        for (scorer, start) in [(Side::Left, (1.0, 1.0)), (Side::Right, (30.0, -1.0))] {
            game.score_for(scorer);
            game.serve();
            assert_eq!((game.ball().x, game.ball().vx), start);
        }
    }
    assert_eq!(
        starts,
        (1..=8)
            .chain(13..=20)
            .flat_map(|row| [(row, -1), (row, 1)])
            .collect()
    );
}
