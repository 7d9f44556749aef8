use wasm_bindgen_test::wasm_bindgen_test;
use yew::html;
use yew_pong::engine::{Phase, Position, Score, Setup, Variant};
use yew_pong::ui::PongProps;

use crate::mounted::{FRAME_MS, Mounted, run_frames, settle};

async fn at_match_point() -> Mounted {
    let pong = Mounted::classic().await;
    let score = Some(Score::new(4, 2));
    pong.handle
        .load(Position {
            score,
            ..Position::default()
        })
        .unwrap();
    settle().await;
    pong
}

#[wasm_bindgen_test]
async fn the_status_line_gives_the_score_and_the_state() {
    let pong = at_match_point().await;
    assert_eq!(pong.status(), "Left 4, Right 2. Ready to serve.");
    pong.serve().await;
    pong.click("pause").await;
    assert_eq!(pong.status(), "Left 4, Right 2. Paused.");
}

#[wasm_bindgen_test]
async fn a_finished_match_shows_its_winner_and_refuses_serve() {
    let pong = at_match_point().await;
    pong.serve().await;
    run_frames(10, 250.0).await;
    pong.serve().await;
    assert_eq!(pong.handle.game().phase(), Phase::Finished);
    assert!(
        pong.status().starts_with("Left 5, Right 2. Left wins."),
        "{}",
        pong.status()
    );
    assert_eq!(
        pong.button("serve").get_attribute("aria-disabled").unwrap(),
        "true"
    );
}

#[wasm_bindgen_test]
async fn buttons_stay_mounted_and_enabled_in_every_phase() {
    let pong = at_match_point().await;
    let buttons = [
        "serve",
        "pause",
        "reset",
        "left-up",
        "left-down",
        "right-up",
        "right-down",
    ]
    .map(|control| pong.button(control));
    for control in ["serve", "pause", "resume", "reset"] {
        pong.click(control).await;
        for button in &buttons {
            assert!(
                button.is_connected() && !button.has_attribute("disabled"),
                "after {control}"
            );
            assert_eq!(button.get_attribute("tabindex").unwrap(), "0");
        }
        run_frames(if control == "resume" { 10 } else { 0 }, 250.0).await;
    }
}

#[wasm_bindgen_test]
async fn the_paddles_and_ball_are_drawn_where_the_model_has_them() {
    let pong = Mounted::classic().await;
    let paddles = Some([0.0, 170.0]);
    pong.handle
        .load(Position {
            paddles,
            ..Position::default()
        })
        .unwrap();
    settle().await;
    let field = pong.find(".pong-field").get_bounding_client_rect();
    let in_units = |selector| {
        let drawn = pong.find(selector).get_bounding_client_rect();
        [
            drawn.x() - field.x(),
            drawn.y() - field.y(),
            drawn.width(),
            drawn.height(),
        ]
        .map(|pixels| (pixels * 400.0 / field.width()).round())
    };
    assert_eq!(in_units("[part~=left-paddle]"), [16.0, 0.0, 10.0, 60.0]);
    assert_eq!(in_units("[part~=right-paddle]"), [374.0, 170.0, 10.0, 60.0]);
    assert_eq!(in_units("[part~=ball]"), [194.0, 114.0, 12.0, 12.0]);
}

#[wasm_bindgen_test]
async fn a_scripted_click_on_a_hold_button_moves_a_useful_step() {
    let pong = Mounted::classic().await;
    pong.click("right-down").await;
    run_frames(60, FRAME_MS).await;
    let moved = pong.handle.game().paddles()[1] - 90.0;
    assert!((12.0..=40.0).contains(&moved), "it moved {moved}");
}

#[wasm_bindgen_test]
async fn a_new_name_keeps_the_match_and_a_new_setup_starts_another() {
    let mut pong = at_match_point().await;
    let names = [Some("Home".into()), None];
    pong.set_props(PongProps {
        names,
        ..PongProps::default()
    })
    .await;
    assert!(pong.status().starts_with("Home 4, Right 2"));
    let setup = Some(Setup {
        variant: Variant::Super,
        ..Setup::default()
    });
    pong.set_props(PongProps {
        setup,
        ..PongProps::default()
    })
    .await;
    assert_eq!(pong.handle.game().setup().variant, Variant::Super);
    assert!(pong.status().starts_with("Left 0, Right 0"));
}

#[wasm_bindgen_test]
async fn children_are_inside_the_region() {
    let children = html! { <input /> };
    let pong = Mounted::with(PongProps {
        children,
        ..PongProps::default()
    })
    .await;
    assert!(
        pong.find("[part=region]")
            .contains(Some(&pong.find("input")))
    );
}
