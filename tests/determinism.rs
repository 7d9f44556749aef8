//! Recorded hashes, checked natively and in each browser. A change here breaks every stored replay.

#[path = "common/script.rs"]
mod script;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;
use yew_pong::engine::{Game, Level, Player, Score, Setup, Variant, WinScore};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// Ten minutes of an endless match.
fn long_match(variant: Variant, left: Player) -> (Score, u64) {
    let players = [left, Player::Cpu(Level::Hard)];
    let setup = Setup {
        variant,
        players,
        win_score: WinScore::Endless,
        ball_speed: 1.3,
        paddle_size: 1.1,
        minutes: 3,
    };
    let mut game = Game::new(setup, 2068);
    // Folding in every second shows a difference that a later serve would erase.
    let mut hash = 0_u64;
    for (tick, input) in script::scripted_inputs(1).take(36_000).enumerate() {
        game.tick(input);
        if tick % 60 == 59 {
            hash = hash.rotate_left(1) ^ game.state_hash();
        }
    }
    (game.score(), hash)
}

#[test]
fn a_long_match_against_a_cpu_gives_the_recorded_hash() {
    let recorded = [
        (Score::new(1, 121), 0xa3b0_550e_8b02_304f),
        (Score::new(1, 266), 0x10c0_84d4_2e5a_3fd9),
        (Score::new(0, 260), 0x8265_deed_f84d_4208),
        (Score::new(0, 166), 0x038b_8e7e_3431_ab47),
        (Score::new(5, 37), 0x9f6a_2aa9_3c8f_a800),
    ];
    assert_eq!(
        Variant::ALL.map(|variant| long_match(variant, Player::Human)),
        recorded
    );
}

#[test]
fn a_long_match_between_cpus_gives_the_recorded_hash() {
    let recorded = [
        (Score::new(4, 10), 0x2252_3b9a_ecd7_8282),
        (Score::new(12, 29), 0x5cb3_1500_b3bc_b1e5),
        (Score::new(21, 79), 0x8366_f3b0_869d_a026),
        (Score::new(1, 13), 0x3299_10f8_859c_cdeb),
        (Score::new(10, 10), 0x7903_4178_d446_a17a),
    ];
    assert_eq!(
        Variant::ALL.map(|variant| long_match(variant, Player::Cpu(Level::Medium))),
        recorded
    );
}

#[cfg(feature = "replay")]
#[test]
fn each_stored_replay_ends_on_its_score_and_hash() {
    use yew_pong::engine::{Phase, Playback, Replay};

    for (link, score, hash) in [
        (
            include_str!("samples/classic.txt"),
            Score::new(3, 1),
            0xb3f3_946c_b157_8bb5,
        ),
        (
            include_str!("samples/redux.txt"),
            Score::new(1, 3),
            0xbc19_7118_35ea_91bf,
        ),
        (
            include_str!("samples/rugby.txt"),
            Score::new(8, 6),
            0xa7df_62d8_9cda_27b5,
        ),
        (
            include_str!("samples/super.txt"),
            Score::new(0, 3),
            0x3629_2bce_e779_dd88,
        ),
        (
            include_str!("samples/ts2068.txt"),
            Score::new(3, 1),
            0x1f6f_1c61_fbf9_0623,
        ),
    ] {
        let mut playback = Playback::open(Replay::from_link(link).unwrap()).unwrap();
        playback.seek(Replay::MAX_TICKS);
        let game = playback.game();
        assert_eq!(
            (game.phase(), game.score(), game.state_hash()),
            (Phase::Finished, score, hash)
        );
    }
}
