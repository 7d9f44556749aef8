//! Plays each CPU level of each game against one simulated player and prints the table in
//! `docs/rules.md`. Fails if a level is outside its band or out of order.

mod player;

use std::ops::RangeInclusive;
use std::process::ExitCode;

use player::SimulatedPlayer;
use yew_pong::engine::{
    Axis, Event, Game, Input, Level, Phase, Player, Setup, Side, TICKS_PER_SECOND, Variant,
};

const MATCHES: u64 = 200;
/// A match that lasts an hour is not going to end.
const MOST_TICKS: u32 = 3600 * TICKS_PER_SECOND;

#[derive(Default)]
struct Results {
    wins: u32,
    points_won: u32,
    rally_returns: Vec<u32>,
    rally_ticks: Vec<u32>,
    match_ticks: Vec<u32>,
}

impl Results {
    fn of(variant: Variant, level: Level) -> Self {
        let players = [Player::Human, Player::Cpu(level)];
        let mut results = Self::default();
        for seed in 0..MATCHES {
            results.play(Game::new(
                Setup {
                    variant,
                    players,
                    ..Setup::default()
                },
                seed,
            ));
        }
        results
    }

    fn play(&mut self, mut game: Game) {
        let mut player = SimulatedPlayer::new(game.seed());
        let (mut ticks, mut before) = (0, game.tally());
        while game.phase() != Phase::Finished {
            let serve = game.countdown().is_none();
            let input = Input {
                axes: [player.play(&game), Axis::STILL],
                serve,
                ..Input::default()
            };
            for event in &game.tick(input) {
                if let Event::Point { side, .. } = event {
                    self.points_won += u32::from(*side == Side::Left);
                    self.rally_returns
                        .push(game.tally().returns - before.returns);
                    self.rally_ticks
                        .push(game.tally().rally_ticks - before.rally_ticks);
                    before = game.tally();
                }
            }
            ticks += 1;
            assert!(ticks < MOST_TICKS, "this match does not end: {game:?}");
        }
        self.wins += u32::from(game.winner() == Some(Side::Left));
        self.match_ticks.push(ticks);
    }

    fn win_rate(&self) -> f64 {
        100.0 * f64::from(self.wins) / MATCHES as f64
    }

    fn rally_rate(&self) -> f64 {
        100.0 * f64::from(self.points_won) / self.rally_returns.len() as f64
    }
}

/// The share of matches, in percent, that the simulated player should win.
fn band(variant: Variant, level: Level) -> RangeInclusive<f64> {
    match (variant, level) {
        // Super's levels are fixed by its rules.
        (Variant::Super, _) => 0.0..=100.0,
        (_, Level::Easy) => 80.5..=100.0,
        (_, Level::Medium) => 35.0..=65.0,
        (_, Level::Hard) => 5.0..=25.0,
    }
}

fn percentile(values: &[u32], percent: usize) -> u32 {
    let mut values = values.to_vec();
    values.sort_unstable();
    values[(values.len() - 1) * percent / 100]
}

fn main() -> ExitCode {
    println!(
        "| Game | CPU | Matches won | Rallies won | Median rally | 99th percentile | Median match |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|");
    let mut outcome = ExitCode::SUCCESS;
    for variant in Variant::ALL {
        let mut easier = f64::INFINITY;
        for level in Level::ALL {
            let results = Results::of(variant, level);
            let seconds = |ticks, percent| percentile(ticks, percent) / TICKS_PER_SECOND;
            println!(
                "| {} | {} | {:.1}% | {:.0}% | {} returns, {} s | {} s | {} s |",
                variant.name(),
                level.name(),
                results.win_rate(),
                results.rally_rate(),
                percentile(&results.rally_returns, 50),
                seconds(&results.rally_ticks, 50),
                seconds(&results.rally_ticks, 99),
                seconds(&results.match_ticks, 50),
            );
            if !band(variant, level).contains(&results.win_rate()) || results.rally_rate() >= easier
            {
                eprintln!(
                    "{} on {} is outside its band or out of order",
                    variant.name(),
                    level.name()
                );
                outcome = ExitCode::FAILURE;
            }
            easier = results.rally_rate();
        }
    }
    outcome
}
