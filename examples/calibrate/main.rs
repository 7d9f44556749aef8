//! Plays each CPU level of each game against simulated players and prints the table in
//! `docs/rules.md`. Fails if a level misses one of the aims that are listed there.

mod player;
mod statistics;
mod wall;

use std::ops::RangeInclusive;
use std::process::ExitCode;

use player::{SimulatedPlayer, Style};
use statistics::{percentile, seconds};
use yew_pong::engine::{
    Axis, Event, Game, Input, Level, Phase, Player, Setup, Side, TICKS_PER_SECOND, Variant,
};

const MATCHES: u64 = 200;
/// A match that lasts an hour is not going to end.
const MOST_TICKS: u32 = 3600 * TICKS_PER_SECOND;
/// The most seconds that the casual player's median rally may take.
const LONGEST_MEDIAN_RALLY: u32 = 30;

#[derive(Default)]
struct Results {
    wins: u32,
    points_won: u32,
    rally_returns: Vec<u32>,
    rally_ticks: Vec<u32>,
    match_ticks: Vec<u32>,
}

impl Results {
    fn of(variant: Variant, level: Level, style: Style) -> Self {
        let players = [Player::Human, Player::Cpu(level)];
        let mut results = Self::default();
        for seed in 0..MATCHES {
            let setup = Setup {
                variant,
                players,
                ..Setup::default()
            };
            results.play(Game::new(setup, seed), SimulatedPlayer::new(style, seed));
        }
        results
    }

    fn play(&mut self, mut game: Game, mut player: SimulatedPlayer) {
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

/// The share of matches, in percent, that the casual player should win.
fn band(level: Level) -> RangeInclusive<f64> {
    match level {
        Level::Easy => 80.5..=100.0,
        Level::Medium => 35.0..=65.0,
        Level::Hard => 5.0..=25.0,
    }
}

fn main() -> ExitCode {
    println!(
        "| Game | CPU | Matches won | Rallies won | Median rally | 99th percentile | Median match \
         | Flawless: median rally | Parked: matches won |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|--:|--:|");
    let mut exit_code = ExitCode::SUCCESS;
    for variant in Variant::FOR_TWO {
        let mut easier = f64::INFINITY;
        for level in Level::ALL {
            let results = |style| Results::of(variant, level, style);
            let [casual, flawless] = [Style::Casual, Style::Flawless].map(results);
            let parked = [0.0, 0.25, 0.5, 0.75, 1.0]
                .map(|share| results(Style::Parked(share)).win_rate())
                .into_iter()
                .fold(0.0, f64::max);
            let (game, cpu) = (variant.name(), level.name());
            let median_rally = seconds(&casual.rally_ticks, 50);
            println!(
                "| {game} | {cpu} | {:.1}% | {:.0}% | {} returns, {median_rally} s | {} s | {} s | {} s | {parked:.1}% |",
                casual.win_rate(),
                casual.rally_rate(),
                percentile(&casual.rally_returns, 50),
                seconds(&casual.rally_ticks, 99),
                seconds(&casual.match_ticks, 50),
                seconds(&flawless.rally_ticks, 50),
            );
            let in_band = band(level).contains(&casual.win_rate());
            let parking_pays = level != Level::Easy && parked > casual.win_rate() * 2.0 / 3.0;
            let faults = [
                (!in_band, "is outside its band"),
                (casual.rally_rate() >= easier, "is out of order"),
                (median_rally > LONGEST_MEDIAN_RALLY, "drags"),
                (parking_pays, "rewards standing still"),
            ];
            for (_, fault) in faults.iter().filter(|(found, _)| *found) {
                eprintln!("{game} on {cpu} {fault}");
                exit_code = ExitCode::FAILURE;
            }
            easier = casual.rally_rate();
        }
    }
    for fault in wall::calibrate() {
        eprintln!("wall: {fault}");
        exit_code = ExitCode::FAILURE;
    }
    exit_code
}
