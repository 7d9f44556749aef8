use wasm_bindgen_test::wasm_bindgen_test;
use yew_pong::engine::{Phase, Score};

use crate::mounted::{FRAME_MS, Mounted, pending_frames, run_frames, settle, watch_changes};

#[wasm_bindgen_test]
async fn a_second_is_sixty_ticks_at_every_refresh_rate() {
    for hertz in [24, 30, 60, 90, 144, 240] {
        let pong = Mounted::classic().await;
        pong.serve().await;
        run_frames(hertz, 1000.0 / f64::from(hertz)).await;
        assert_eq!(pong.ticks_flown(), 1.0 + 60.0, "at {hertz} Hz");
    }
}

#[wasm_bindgen_test]
async fn a_fast_screen_draws_the_ball_between_ticks() {
    let pong = Mounted::classic().await;
    pong.serve().await;
    run_frames(2, FRAME_MS).await;
    let mut last = pong.find(".pong-ball").get_bounding_client_rect().x();
    for _ in 0..20 {
        run_frames(1, 1000.0 / 144.0).await;
        let x = pong.find(".pong-ball").get_bounding_client_rect().x();
        assert!(x > last, "the ball stood at {x}");
        last = x;
    }
}

#[wasm_bindgen_test]
async fn a_frame_adds_at_most_a_quarter_of_a_second() {
    let pong = Mounted::classic().await;
    pong.serve().await;
    run_frames(1, 10_000.0).await;
    assert_eq!(pong.ticks_flown(), 1.0 + 15.0);
}

#[wasm_bindgen_test]
async fn time_spent_paused_is_discarded() {
    let pong = Mounted::classic().await;
    pong.serve().await;
    run_frames(1, 10.0 * FRAME_MS).await;
    pong.click("pause").await;
    run_frames(1, 60_000.0).await;
    pong.click("resume").await;
    run_frames(1, FRAME_MS).await;
    assert_eq!(pong.ticks_flown(), 11.0 + 1.0);
}

#[wasm_bindgen_test]
async fn frames_are_requested_only_while_something_moves() {
    let pong = Mounted::classic().await;
    assert_eq!(pending_frames(), 0, "waiting");
    pong.serve().await;
    assert_eq!(pending_frames(), 1, "in a rally");
    pong.click("pause").await;
    assert_eq!(pending_frames(), 0, "paused");
    pong.click("resume").await;
    run_frames(10, 250.0).await;
    assert_eq!(pong.handle.game().score(), Score::new(1, 0));
    assert_eq!(pending_frames(), 0, "after a point");
    pong.click("left-up").await;
    assert_eq!(pending_frames(), 1, "while a paddle moves");
    run_frames(20, FRAME_MS).await;
    assert_eq!(pending_frames(), 0, "once it has stopped");
}

#[wasm_bindgen_test]
async fn reset_cancels_the_pending_frame() {
    let pong = Mounted::classic().await;
    pong.serve().await;
    pong.click("reset").await;
    assert_eq!(pending_frames(), 0);
    assert_eq!(
        (pong.handle.game().phase(), pong.ticks_flown()),
        (Phase::Waiting, 0.0)
    );
}

#[wasm_bindgen_test]
async fn any_number_of_resets_leaves_one_loop() {
    let pong = Mounted::classic().await;
    for round in 0..50 {
        pong.handle.reset();
        pong.handle.serve();
        if round % 3 == 0 {
            run_frames(1, FRAME_MS).await;
        }
    }
    run_frames(1, FRAME_MS).await;
    assert_eq!(pending_frames(), 1);
    run_frames(10, FRAME_MS).await;
    assert_eq!(pong.ticks_flown(), 11.0);
}

#[wasm_bindgen_test]
async fn unmounting_cancels_the_frame_and_keeps_the_match_paused() {
    let mut pong = Mounted::classic().await;
    pong.serve().await;
    run_frames(1, 10.0 * FRAME_MS).await;
    pong.unmount();
    settle().await;
    assert_eq!((pending_frames(), pong.root.inner_html().as_str()), (0, ""));
    assert_eq!(
        (pong.handle.game().paused(), pong.ticks_flown()),
        (true, 11.0)
    );
}

#[wasm_bindgen_test]
async fn a_frame_touches_only_what_moves() {
    let pong = Mounted::classic().await;
    pong.serve().await;
    let changes = watch_changes(&pong.root);
    run_frames(30, FRAME_MS).await;
    assert_eq!(changes.call0(&changes).unwrap(), "pong-mover");
}
