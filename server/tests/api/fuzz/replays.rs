use yew_pong::daily::{Run, RunError};
use yew_pong::engine::{Game, Replay, Setup};

use super::Fuzzer;
use super::envelope::{HEADER_BYTES, contents, link, seal, with_header};
use crate::support::day;
use crate::support::runs::{player, record};

#[test]
fn no_replay_panics_and_a_proved_one_is_stored_unchanged() {
    let originals = [
        record(day().game(), u32::MAX, player(1, 0)),
        record(day().game(), u32::MAX, player(2, 600)),
        record(day().game(), 30, player(3, 30)),
        record(Game::new(Setup::default(), 4), 200, player(4, 200)),
    ];
    let layers = originals.map(|replay| (contents(&replay), replay.to_bytes()));
    let mut fuzzer = Fuzzer::new(1500);
    while fuzzer.next_case() {
        let (contents, file) = fuzzer.pick(&layers);
        let text = match fuzzer.random.u8(..8) {
            0 => String::from_utf8_lossy(&fuzzer.mutate(link(file).as_bytes())).into_owned(),
            1 => link(&fuzzer.mutate(file)),
            2 => link(&with_header(&fuzzer.mutate(&file[HEADER_BYTES..]))),
            _ => seal(&fuzzer.mutate(contents)),
        };
        let outcome = std::panic::catch_unwind(|| prove(&text));
        fuzzer.count(match outcome.unwrap_or_else(|_| panic!("on {text}")) {
            Ok(()) => "Proved".into(),
            Err(error) => format!("{error:?}"),
        });
    }
    fuzzer.expect_outcomes(&[
        "Proved",
        "Altered",
        "WrongSeed",
        "WrongRules",
        "Unreadable(Altered)",
        "Unreadable(CutShort)",
    ]);
}

fn prove(text: &str) -> Result<(), RunError> {
    let replay = Replay::from_link(text)?;
    let run = Run::verify(day(), &replay)?;
    let stored = Replay::from_link(&replay.to_fragment()).unwrap();
    assert_eq!(Run::verify(day(), &stored), Ok(run));
    Ok(())
}
