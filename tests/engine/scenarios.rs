//! The scenarios that the collision lab shows.

use crate::support::*;

fn failures(physics: Physics) -> Vec<&'static str> {
    let failed = Scenario::ALL
        .into_iter()
        .filter(|scenario| !scenario.passes(physics));
    failed.map(|scenario| scenario.name).collect()
}

#[test]
fn every_scenario_passes_under_the_real_physics() {
    assert_eq!(failures(Physics::default()), [""; 0]);
}

#[test]
fn every_scenario_passes_at_the_ends_of_the_sliders() {
    for (max_angle, dead_zone) in [(0.0, 0.0), (90.0, 0.0), (0.0, 0.5), (90.0, 0.5)] {
        assert_eq!(
            failures(Physics {
                max_angle,
                dead_zone,
                ..Physics::default()
            }),
            [""; 0]
        );
    }
}

#[test]
fn without_the_sweep_a_fast_ball_tunnels_and_a_moving_paddle_is_misjudged() {
    let physics = Physics {
        swept: false,
        ..Physics::default()
    };
    assert_eq!(failures(physics), ["Moving paddle", "Very fast ball"]);
}

#[test]
fn without_correction_an_overlap_stays() {
    let physics = Physics {
        corrected: false,
        ..Physics::default()
    };
    assert_eq!(failures(physics), ["Start inside a paddle"]);
}

#[test]
fn an_experiment_is_not_a_valid_match_and_reset_restores_the_physics() {
    let physics = Physics {
        swept: false,
        ..Physics::default()
    };
    let mut game = Game::experiment(setup(Redux), physics, ball([400.0; 4]), [260.0; 2]).unwrap();
    assert!(!game.is_valid());
    game.reset();
    assert_eq!(game, Game::new(setup(Redux), 0));
}
