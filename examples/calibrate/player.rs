//! The simulated player that the CPU levels are measured against.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use yew_pong::engine::{Axis, Game, Side};

/// 250 ms.
const REACTION_TICKS: u32 = 15;
/// The standard deviation of its aim, as a share of the distance at which the paddle just returns
/// the ball. About one ball in eight is misjudged by more than that.
const AIM_DEVIATION: f64 = 0.65;
/// It also reads positions no finer than this, which matters only on the grid: half a cell.
const READING_DEVIATION: f64 = 0.5;

/// Plays the left paddle through the game's public interface, as a person would.
pub struct SimulatedPlayer {
    chance: Pcg32,
    watched: u32,
    aim: Option<f64>,
}

impl SimulatedPlayer {
    pub fn new(seed: u64) -> Self {
        Self {
            chance: Pcg32::new(seed, 99),
            watched: 0,
            aim: None,
        }
    }

    pub fn play(&mut self, game: &Game) -> Axis {
        if game.approaching() != Some(Side::Left) {
            (self.watched, self.aim) = (0, None);
            return Axis::STILL;
        }
        self.watched += 1;
        if self.watched > REACTION_TICKS && self.aim.is_none() {
            let layout = game.layout();
            let reach = layout.paddle_size.y / 2.0
                + if layout.cells {
                    0.0
                } else {
                    layout.ball_radius
                };
            let deviation = AIM_DEVIATION * reach + READING_DEVIATION;
            self.aim = game.arrival().map(|y| y + self.normal() * deviation);
        }
        self.aim
            .map_or(Axis::STILL, |aim| game.axis_toward(Side::Left, aim))
    }

    /// The sum of twelve uniform numbers is close to normal, and the same on every platform.
    fn normal(&mut self) -> f64 {
        (0..12)
            .map(|_| f64::from(self.chance.next_u32()) / f64::from(u32::MAX))
            .sum::<f64>()
            - 6.0
    }
}
