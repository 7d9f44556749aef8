//! Play by ear: where the ball is, as a pulse of sound.

use super::Tone;
use crate::engine::{Game, Phase, Side};

const LEVEL_HERTZ: f64 = 440.0;

/// The ball is lined up within this many paddle heights of the paddle's centre.
const LINED_UP: f64 = 0.3;

/// Pulses a second with the ball at the far end and at the paddle.
const SLOWEST: f64 = 3.0;
const FASTEST: f64 = 12.0;
const LEAVING: f64 = 1.5;

/// What the listener hears of the ball at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// The pitch: 440 with the ball level with the paddle's centre, higher above it, lower below.
    pub hertz: f64,
    /// The paddle would return the ball where it is: the pulse is then a chord.
    pub lined_up: bool,
    /// How often the pulse comes, which rises as the ball nears.
    pub pulses_per_second: f64,
}

impl Cue {
    /// The cue for the player of one side, during a rally.
    pub fn of(game: &Game, side: Side) -> Option<Self> {
        let (layout, ball) = (game.layout(), game.ball_centre());
        let height = layout.paddle_size.y;
        let above = (game.paddles()[side.index()] + height / 2.0 - ball.y) / height;
        let nearness = 1.0 - (ball.x - layout.paddle_x[side.index()]).abs() / layout.size.x;
        let coming = game.approaching() == Some(side);
        (game.phase() == Phase::Rally).then(|| Self::new(above, coming.then_some(nearness)))
    }

    /// The cue for a ball `above` the paddle's centre by so many paddle heights, with a `nearness`
    /// from 0 to 1 if it is coming.
    pub fn new(above: f64, nearness: Option<f64>) -> Self {
        // Steepest near the paddle, where precision matters, and never past a factor of three.
        let ratio = 1.0 + 2.0 * above.abs() / (above.abs() + 2.0);
        Self {
            hertz: if above < 0.0 {
                LEVEL_HERTZ / ratio
            } else {
                LEVEL_HERTZ * ratio
            },
            lined_up: above.abs() <= LINED_UP,
            pulses_per_second: nearness
                .map_or(LEAVING, |near| SLOWEST + (FASTEST - SLOWEST) * near * near),
        }
    }

    /// The cue for a ball as far to the other side of the paddle.
    pub fn mirrored(self) -> Self {
        Self {
            hertz: LEVEL_HERTZ * LEVEL_HERTZ / self.hertz,
            ..self
        }
    }

    /// Seconds from one pulse to the next.
    pub fn interval(&self) -> f64 {
        1.0 / self.pulses_per_second
    }

    /// The notes of one pulse, starting after `delay` seconds.
    pub fn pulse(&self, delay: f64) -> Vec<Tone> {
        let note = |hertz| Tone {
            hertz,
            delay,
            seconds: 0.055,
            buzzy: false,
        };
        let mut notes = vec![note(self.hertz)];
        if self.lined_up {
            notes.push(note(self.hertz * 3.0));
        }
        notes
    }

    /// A run of pulses, each after the interval of the one before.
    pub fn train(cues: impl IntoIterator<Item = Self>) -> Vec<Tone> {
        let mut delay = 0.0;
        let mut notes = Vec::new();
        for cue in cues {
            notes.extend(cue.pulse(delay));
            delay += cue.interval();
        }
        notes
    }
}
