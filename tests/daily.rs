//! Days, and the proof of a daily run.
#![cfg(all(feature = "daily", not(target_arch = "wasm32")))]

use yew_pong::daily::{Day, Run, RunError};
use yew_pong::engine::{Axis, Game, Input, Level, Player, Recorder, Replay, Revision, Setup, Side};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

const DAY: &str = "2027-01-31";

/// The inputs of a run that returns the ball so many times, meeting it `offset` from the middle.
fn inputs(mut game: Game, returns: u32, offset: f64) -> Vec<Input> {
    let mut inputs = Vec::new();
    while game.winner().is_none() {
        let aim = game.arrival().filter(|_| game.tally().returns < returns);
        let axis = aim.map_or(Axis::STILL, |y| game.axis_toward(Side::Left, y + offset));
        inputs.push(Input {
            axes: [axis, Axis::STILL],
            serve: true,
            ..Input::default()
        });
        game.tick(inputs[inputs.len() - 1]);
    }
    inputs
}

fn record(game: &Game, inputs: &[Input]) -> Replay {
    let mut recorder = Recorder::for_game(game);
    inputs.iter().for_each(|input| recorder.record(*input));
    recorder.replay()
}

fn verify(inputs: &[Input]) -> Result<Run, RunError> {
    Run::verify(day(DAY), &record(&day(DAY).game(), inputs))
}

#[test]
fn a_day_is_the_date_where_the_player_is() {
    // 2027-01-31 23:30 UTC.
    let time = 1_801_438_200_000;
    let days = [-720, 0, 29, 30].map(|zone| Day::at(time, zone).to_string());
    assert_eq!(days, [DAY, DAY, DAY, "2027-02-01"]);
    assert_eq!(Day::latest(time), day(DAY).plus(1));
    assert_eq!(day(" 2028-3-1 ").plus(-1).in_words(), "29 February 2028");
    for text in [
        "",
        "2027-02-29",
        "2027-01",
        "1969-12-31",
        "2027-01-31-1",
        "99999-01-01",
    ] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}

#[test]
fn a_days_seed_and_revision_never_change() {
    let game = day(DAY).game();
    assert_eq!(
        (game.seed(), game.revision().number()),
        (4_658_984_918_190_972_516, 3)
    );
    assert_ne!(game.seed(), day(DAY).plus(1).game().seed());
}

#[test]
fn a_replay_proves_its_score_and_whether_it_took_turns() {
    let (mut game, mut inputs) = (day(DAY).game(), inputs(day(DAY).game(), 8, 0.0));
    inputs.iter().for_each(|input| drop(game.tick(*input)));
    let run = verify(&inputs).unwrap();
    assert_eq!((run.score, run.took_turns), (game.score().left, false));
    assert!(run.score >= 8);
    inputs.insert(
        9,
        Input {
            hold_ball: true,
            ..Input::default()
        },
    );
    assert!(verify(&inputs).unwrap().took_turns);
}

#[test]
fn each_fault_is_refused_with_its_cause() {
    let real = day(DAY).game();
    let (setup, seed, revision) = (real.setup(), real.seed(), real.revision());
    let cpu = [Player::Cpu(Level::Hard), Player::Human];
    for (setup, seed, revision, cause) in [
        (setup, seed + 1, revision, RunError::WrongSeed),
        (setup, seed, Revision::FIRST, RunError::WrongRevision),
        (
            Setup {
                paddle_size: 1.5,
                ..setup
            },
            seed,
            revision,
            RunError::WrongRules,
        ),
        (
            Setup {
                players: cpu,
                ..setup
            },
            seed,
            revision,
            RunError::WrongRules,
        ),
        (Setup::default(), seed, revision, RunError::WrongRules),
    ] {
        let game = Game::with_revision(setup, seed, revision);
        assert_eq!(
            Run::verify(day(DAY), &record(&game, &inputs(game.clone(), 2, 0.0))),
            Err(cause)
        );
    }
    let whole = inputs(real.clone(), 2, 0.0);
    let idle = |ticks| vec![Input::default(); ticks];
    assert_eq!(verify(&whole[..whole.len() - 1]), Err(RunError::Unfinished));
    assert_eq!(
        verify(&[whole.clone(), idle(1)].concat()),
        Err(RunError::Altered)
    );
    assert_eq!(
        verify(&[idle(Run::MAX_TICKS as usize), whole.clone()].concat()),
        Err(RunError::TooLong)
    );

    // A stored recording has no final hash.
    let mut recorder = Recorder::for_game(&real);
    whole.iter().for_each(|input| recorder.record(*input));
    let unsealed = Replay::from_link(&String::from(recorder)).unwrap();
    assert_eq!(Run::verify(day(DAY), &unsealed), Err(RunError::Altered));
}

#[test]
fn a_disguised_copy_keeps_its_signature_and_another_run_does_not() {
    let signature = |inputs: &[Input]| verify(inputs).unwrap().signature;
    for returns in [2, 9] {
        let original = inputs(day(DAY).game(), returns, 0.0);
        let mut copy = [vec![Input::default(); 40], original.clone()].concat();
        copy.iter_mut()
            .step_by(3)
            .for_each(|input| input.axes[1] = Axis::UP);
        assert!(signature(&original).is_some());
        assert_eq!(signature(&copy), signature(&original));
        assert_ne!(
            signature(&inputs(day(DAY).game(), returns, 2.0)),
            signature(&original)
        );
    }
    assert_eq!(signature(&inputs(day(DAY).game(), 0, 0.0)), None);
}
