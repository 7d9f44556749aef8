//! The simulated players that the CPU levels are measured against.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use yew_pong::engine::{Axis, Event, Game, Input, Position, Side};

/// 250 ms.
const REACTION_TICKS: u32 = 15;
/// The standard deviation of a casual player's aim, as a share of the paddle's reach.
const AIM_DEVIATION: f64 = 0.35;
/// It also reads positions no finer than this, which matters only on the grid: half a cell.
const READING_DEVIATION: f64 = 0.5;
/// The share of balls that it misreads altogether. Without these it would hardly ever miss in
/// Classic, where the ball comes to a corner and the wall stops a paddle that overshoots.
const LAPSES: f64 = 0.16;

#[derive(Clone, Copy)]
pub enum Style {
    Casual,
    /// Aims exactly, so a rally lasts as long as the CPU does.
    Flawless,
    /// Goes to this share of the field's height, and stays there.
    Parked(f64),
}

/// Plays the left paddle through the game's public interface, as a person would.
pub struct SimulatedPlayer {
    style: Style,
    aims_at_target: bool,
    chance: Pcg32,
    watched: u32,
    aim: Option<f64>,
}

impl SimulatedPlayer {
    pub fn new(style: Style, seed: u64) -> Self {
        Self {
            style,
            aims_at_target: false,
            chance: Pcg32::new(seed, 99),
            watched: 0,
            aim: None,
        }
    }

    /// It meets the ball with the part of the paddle that sends it nearest to the target.
    pub fn aiming(self) -> Self {
        Self {
            aims_at_target: true,
            ..self
        }
    }

    pub fn play(&mut self, game: &Game) -> Axis {
        if let Style::Parked(share) = self.style {
            return game.axis_toward(Side::Left, share * game.layout().size.y);
        }
        if game.approaching() != Some(Side::Left) {
            (self.watched, self.aim) = (0, None);
            return Axis::STILL;
        }
        self.watched += 1;
        if self.watched > REACTION_TICKS && self.aim.is_none() {
            let place = game.arrival().map(|y| match self.aims_at_target {
                true => place_for_target(y, game),
                false => y,
            });
            self.aim = match self.style {
                Style::Casual => place.map(|y| self.misjudge(y, game)),
                _ => place,
            };
        }
        self.aim
            .map_or(Axis::STILL, |aim| game.axis_toward(Side::Left, aim))
    }

    fn misjudge(&mut self, arrival: f64, game: &Game) -> f64 {
        let layout = game.layout();
        if self.uniform() < LAPSES {
            return self.uniform() * layout.size.y;
        }
        arrival + self.normal() * (AIM_DEVIATION * layout.reach() + READING_DEVIATION)
    }

    fn uniform(&mut self) -> f64 {
        f64::from(self.chance.next_u32()) / f64::from(u32::MAX)
    }

    /// The sum of twelve uniform numbers is close to normal, and the same on every platform.
    fn normal(&mut self) -> f64 {
        (0..12).map(|_| self.uniform()).sum::<f64>() - 6.0
    }
}

/// Tries the middle of each zone, and gives the best place for the paddle's centre.
fn place_for_target(arrival: f64, game: &Game) -> f64 {
    let layout = game.layout();
    let (height, (highest, lowest)) = (layout.paddle_size.y, layout.paddle_range);
    let target = game.paddles()[1] + layout.size_of(Side::Right).y / 2.0;
    let error = |centre: &f64| {
        let mut trial = game.clone();
        let top = (centre - height / 2.0).clamp(highest, lowest);
        let paddles = Some([top, game.paddles()[1]]);
        trial
            .load(Position {
                paddles,
                ..Position::default()
            })
            .ok()?;
        loop {
            match trial.tick(Input::default()).last() {
                Some(Event::Point { .. } | Event::Finished { .. }) => return None,
                _ if trial.approaching() == Some(Side::Right) => {
                    return Some((trial.arrival()? - target).abs() as u32);
                }
                _ => {}
            }
        }
    };
    let places = [0.0, -0.2, 0.2, -0.4, 0.4].map(|share| arrival + share * height);
    let best = places
        .into_iter()
        .min_by_key(|place| error(place).unwrap_or(u32::MAX));
    best.unwrap_or(arrival)
}
