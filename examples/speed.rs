//! How fast the engine runs natively: part of `./dev bench`.

use std::hint::black_box;
use std::time::Instant;

use yew_pong::engine::{Game, Input, Level, Player, Setup, Variant, WinScore};

const ROUNDS: usize = 9;
const TICKS: u32 = 1_000_000;
const ROLLBACKS: u32 = 2_000;
/// The most ticks that online play predicts.
const DEEPEST_ROLLBACK: u32 = 24;

fn two_cpus(variant: Variant) -> Game {
    let players = [Player::Cpu(Level::Hard); 2];
    let mut game = Game::new(
        Setup {
            variant,
            players,
            win_score: WinScore::Endless,
            ..Setup::default()
        },
        1,
    );
    game.serve();
    game
}

fn seconds_each(count: u32, mut work: impl FnMut()) -> f64 {
    let start = Instant::now();
    (0..count).for_each(|_| work());
    start.elapsed().as_secs_f64() / f64::from(count)
}

fn million_ticks_a_second(game: &mut Game) -> f64 {
    1e-6 / seconds_each(TICKS, || {
        black_box(game.tick(black_box(Input::default())));
    })
}

/// Restores a game and plays on, saving and hashing each tick as ggrs asks.
fn rollback_microseconds(saved: &Game, depth: u32) -> f64 {
    1e6 * seconds_each(ROLLBACKS, || {
        let mut game = black_box(saved).clone();
        for _ in 0..depth {
            game.tick(Input::default());
            black_box((game.clone(), game.state_hash()));
        }
    })
}

fn main() {
    let mut results = Variant::ALL.map(|_| [const { Vec::new() }; 3]);
    for _ in 0..ROUNDS {
        for (variant, [rates, deepest, tenfold]) in Variant::ALL.into_iter().zip(&mut results) {
            rates.push(million_ticks_a_second(&mut two_cpus(variant)));
            deepest.push(rollback_microseconds(&two_cpus(variant), DEEPEST_ROLLBACK));
            tenfold.push(rollback_microseconds(
                &two_cpus(variant),
                10 * DEEPEST_ROLLBACK,
            ));
        }
    }
    println!(
        "\n| Two CPUs, native | Million ticks/s | Deepest rollback, µs | Ten times as deep, µs |\n|---|---|---|---|"
    );
    for (variant, columns) in Variant::ALL.into_iter().zip(results) {
        let cells = columns.map(|mut rounds| {
            rounds.sort_by(f64::total_cmp);
            let [low, median, high] = [1, 2, 3].map(|quarter| rounds[ROUNDS * quarter / 4]);
            format!("{median:.1} ({low:.1}–{high:.1})")
        });
        println!("| `{}` | {} |", variant.name(), cells.join(" | "));
    }
}
