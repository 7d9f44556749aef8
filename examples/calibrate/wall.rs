//! Wall's table: how long each simulated player lasts, and what it scores.

use yew_pong::engine::{Axis, Game, Input, Setup, Variant};

use crate::player::{SimulatedPlayer, Style};
use crate::statistics::{percentile, seconds};
use crate::{MATCHES, MOST_TICKS};

#[derive(Default)]
struct Runs {
    ticks: Vec<u32>,
    scores: Vec<u32>,
}

impl Runs {
    fn of(player: impl Fn(u64) -> SimulatedPlayer) -> Self {
        let setup = Setup {
            variant: Variant::Wall,
            ..Setup::default()
        };
        let mut runs = Self::default();
        for seed in 0..MATCHES {
            let (mut game, mut player, mut ticks) = (Game::new(setup, seed), player(seed), 0);
            game.serve();
            while game.winner().is_none() {
                game.tick(Input {
                    axes: [player.play(&game), Axis::STILL],
                    ..Input::default()
                });
                ticks += 1;
                assert!(ticks < MOST_TICKS, "this run does not end: {game:?}");
            }
            runs.ticks.push(ticks);
            runs.scores.push(game.score().left);
        }
        runs
    }

    fn score(&self) -> u32 {
        percentile(&self.scores, 50)
    }
}

/// Prints the table, and returns the aims that are missed.
pub fn calibrate() -> Vec<&'static str> {
    let returning = |style| Runs::of(|seed| SimulatedPlayer::new(style, seed));
    let aiming = |style| Runs::of(|seed| SimulatedPlayer::new(style, seed).aiming());
    let [casual, flawless] = [Style::Casual, Style::Flawless].map(returning);
    let [casual_aiming, flawless_aiming] = [Style::Casual, Style::Flawless].map(aiming);
    let places = (0..=40).map(|place| returning(Style::Parked(f64::from(place) / 40.0)));
    let parked = places
        .max_by_key(|runs| runs.scores.iter().sum::<u32>())
        .unwrap_or_default();

    println!("\n| Player of Wall | Median run | Longest run | Median score | Best score |");
    println!("|---|--:|--:|--:|--:|");
    for (name, runs) in [
        ("Parked", &parked),
        ("Casual", &casual),
        ("Casual, aiming", &casual_aiming),
        ("Flawless", &flawless),
        ("Flawless, aiming", &flawless_aiming),
    ] {
        let [median, longest] = [50, 100].map(|percent| seconds(&runs.ticks, percent));
        let best = percentile(&runs.scores, 100);
        println!(
            "| {name} | {median} s | {longest} s | {} | {best} |",
            runs.score()
        );
    }
    let longest = [&flawless, &flawless_aiming].map(|runs| seconds(&runs.ticks, 100));
    let faults = [
        (
            !(45..=90).contains(&seconds(&casual.ticks, 50)),
            "a casual run is not 45–90 s",
        ),
        (
            longest.iter().any(|seconds| *seconds >= 240),
            "a flawless run lasts 4 minutes",
        ),
        (
            flawless_aiming.score() < 2 * flawless.score(),
            "aiming does not double the score",
        ),
        (parked.score() > casual.score() / 8, "standing still pays"),
    ];
    faults
        .into_iter()
        .filter_map(|(found, fault)| found.then_some(fault))
        .collect()
}
