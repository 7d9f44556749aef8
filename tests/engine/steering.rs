//! What the game tells the controls: dragging, and where the ball will arrive.

use crate::script::scripted_inputs;
use crate::support::*;

#[test]
fn a_dragged_paddle_settles_on_the_finger_or_at_its_limit_without_overshoot() {
    for variant in Variant::FOR_TWO {
        let Layout {
            size,
            paddle_size,
            paddle_range,
            cells,
            ..
        } = new_game(variant).layout();
        for finger in [size.y * 0.71, size.y * 9.0] {
            let mut game = new_game(variant);
            let goal = (finger - paddle_size.y / 2.0).min(paddle_range.1);
            let goal = if cells { goal.round() } else { goal };
            for _ in 0..120 {
                game.hold(1, [game.axis_toward(Side::Left, finger), Axis::STILL]);
                assert!(game.paddles()[0] <= goal + 1e-9);
            }
            assert_eq!(game.axis_toward(Side::Left, finger), Axis::STILL);
            assert!(goal - game.paddles()[0] < 0.1);
        }
    }
}

#[test]
fn a_ball_approaches_a_side_until_it_passes_the_face() {
    let approaching = |variant, state| rally(variant, state, [10.0; 2]).approaching();
    assert_eq!(
        approaching(Classic, [32.0, 200.0, -1.0, 0.0]),
        Some(Side::Left)
    );
    assert_eq!(approaching(Classic, [31.0, 200.0, -1.0, 0.0]), None);
    assert_eq!(approaching(Classic, [200.0, 200.0, 0.0, 9.0]), None);
    assert_eq!(
        approaching(Ts2068, [28.0, 5.0, 1.0, 1.0]),
        Some(Side::Right)
    );
    assert_eq!(approaching(Ts2068, [29.0, 5.0, 1.0, 1.0]), None);
    assert_eq!(new_game(Ts2068).approaching(), None);
}

#[test]
fn a_paddle_placed_at_the_arrival_returns_the_ball_exactly_there() {
    for variant in Variant::FOR_TWO {
        let mut game = Game::new(with_cpu(Level::Hard, endless(variant)), 8);
        let mut checked = 0;
        for input in scripted_inputs(8).take(20_000) {
            let returned = game.tick(input).iter().any(is_return);
            let Some(arrival) = game.arrival().filter(|_| returned) else {
                continue;
            };
            let (mut trial, side) = (game.clone(), game.approaching().unwrap());
            if side == Side::Right {
                continue;
            }
            let axes = |game: &Game| [game.axis_toward(side, arrival), Axis::STILL];
            for _ in 0..200 {
                trial.tick(Input {
                    axes: axes(&trial),
                    hold_ball: true,
                    ..Input::default()
                });
            }
            let met = trial.run(600).into_iter().find(is_return);
            let Some(Event::Return {
                side: Side::Left,
                at,
                ..
            }) = met
            else {
                panic!("{game:?}")
            };
            assert_near(
                (at.y - arrival).abs(),
                if variant == Ts2068 { 1.0 } else { 0.0 },
            );
            checked += 1;
        }
        assert!(checked > 10, "{variant:?}");
    }
}

#[test]
fn a_ball_that_would_meet_walls_for_ever_has_no_arrival() {
    for vx in [1e-3, 5e-324] {
        assert_eq!(
            rally(Rugby, [400.0, 300.0, vx, 0.0], [0.0; 2])
                .arrival()
                .is_some(),
            vx > 1e-9
        );
        assert_eq!(
            rally(Redux, [400.0, 300.0, vx, 1e5], [0.0; 2]).arrival(),
            None
        );
    }
}
