//! Recorded hashes, checked natively and in each browser. A recorded hash is never changed:
//! other numbers are another revision of the rules.

#[path = "common/script.rs"]
mod script;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;
use yew_pong::engine::{Game, Level, Player, Revision, Score, Setup, Variant, WinScore};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// Ten minutes of an endless match.
fn long_match(revision: Revision, variant: Variant, left: Player) -> (Score, u64) {
    let players = [left, Player::Cpu(Level::Hard)];
    let setup = Setup {
        variant,
        players,
        win_score: WinScore::Endless,
        ball_speed: 1.3,
        paddle_size: 1.1,
        minutes: 3,
    };
    let mut game = Game::with_revision(setup, 2068, revision);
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
        (Score::new(0, 122), 0xedc1_a92a_8d5f_6dbb),
        (Score::new(1, 261), 0x7ada_32e8_7dc0_ef4d),
        (Score::new(0, 261), 0x0db5_dfe8_46ac_d252),
        (Score::new(0, 166), 0x038b_8e7e_3431_ab47),
        (Score::new(2, 39), 0x069f_1849_84fc_abea),
    ];
    assert_eq!(
        Variant::FOR_TWO.map(|variant| long_match(Revision::FIRST, variant, Player::Human)),
        recorded
    );
}

#[test]
fn a_long_match_between_cpus_gives_the_recorded_hash() {
    let recorded = [
        (Score::new(5, 18), 0x8673_83af_ea0d_e0b0),
        (Score::new(15, 37), 0x8f97_ae3a_8272_483f),
        (Score::new(33, 75), 0xa93e_905d_7448_7fa4),
        (Score::new(1, 13), 0x3299_10f8_859c_cdeb),
        (Score::new(8, 15), 0x6d79_7eb0_e396_28d9),
    ];
    assert_eq!(
        Variant::FOR_TWO.map(|variant| long_match(
            Revision::FIRST,
            variant,
            Player::Cpu(Level::Medium)
        )),
        recorded
    );
}

#[test]
fn a_long_match_between_cpus_gives_the_recorded_hash_in_revision_2() {
    let revision = Revision::from_number(2).unwrap();
    let recorded = [
        (Score::new(5, 18), 0xa965_c39f_d83e_34a3),
        (Score::new(15, 37), 0x405c_3dae_4d90_0a09),
        (Score::new(33, 75), 0x6599_a8b4_0339_b974),
        (Score::new(9, 15), 0x0240_c64a_a910_bd4c),
        (Score::new(8, 15), 0x3b06_b8be_54c3_499f),
    ];
    assert_eq!(
        Variant::FOR_TWO.map(|variant| long_match(revision, variant, Player::Cpu(Level::Medium))),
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
            0x3595_83b8_0571_d49a,
        ),
        (
            include_str!("samples/redux.txt"),
            Score::new(1, 3),
            0x06b7_6cea_b9f7_d136,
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
            0xe974_fc0d_cfdf_4844,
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

#[test]
fn a_long_run_of_wall_gives_the_recorded_hash() {
    let revision = Revision::from_number(3).unwrap();
    assert_eq!(
        long_match(revision, Variant::Wall, Player::Cpu(Level::Hard)),
        (Score::new(350, 22), 0x49bd_aa50_4a94_9906)
    );
}
