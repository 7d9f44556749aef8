//! Storing a game and carrying on.

use serde_json::json;

use crate::script::scripted_inputs;
use crate::support::*;

#[test]
fn a_game_saved_at_any_tick_continues_identically() {
    for variant in Variant::ALL {
        let mut game = against(variant, Level::Medium, u64::MAX);
        for input in scripted_inputs(2).take(1500) {
            let mut restored: Game = serde_json::from_str(&json!(game).to_string()).unwrap();
            assert!(restored.is_valid());
            assert_eq!(restored.tick(input), game.tick(input));
            assert_eq!(restored, game);
        }
    }
}

#[test]
fn a_stored_game_that_play_could_not_have_led_to_is_not_valid() {
    for (variant, field, value) in [
        (Redux, "/setup/ball_speed", json!(50.0)),
        (Redux, "/bodies/ball/y", json!(-40.0)),
        (Redux, "/bodies/ball/spin", json!(2.0)),
        (Redux, "/bodies/speed", json!(-1.0)),
        (Redux, "/bodies/paddles/0", json!(9000.0)),
        (Redux, "/phase", json!("Finished")),
        (Redux, "/score/left", json!(11)),
        (Redux, "/countdown", json!(5)),
        (Ts2068, "/bodies/ball/vx", json!(3.0)),
        (Ts2068, "/bodies/stepper/progress", json!(u32::MAX)),
        (Ts2068, "/bodies/stepper/tapped/0", json!(9)),
    ] {
        let mut stored = json!(served(setup(variant), 0));
        *stored.pointer_mut(field).unwrap() = value;
        assert!(
            !serde_json::from_value::<Game>(stored).unwrap().is_valid(),
            "{field}"
        );
    }
}

#[test]
fn a_stored_game_of_an_unknown_revision_is_refused_as_newer() {
    let mut stored = json!(new_game(Redux));
    stored["setup"]["variant"]["V2"]["revision"] = json!(Revision::LATEST.number() + 1);
    let error = serde_json::from_value::<Game>(stored).unwrap_err();
    assert!(error.to_string().contains("newer version"), "{error}");
}
