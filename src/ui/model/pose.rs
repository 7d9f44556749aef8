//! Where the movers are drawn.

use crate::engine::{DVec2, Game, Phase, TICKS_PER_SECOND, Variant};

/// How the Rugby ball tumbles: degrees for each unit travelled, and degrees a second at full spin.
const TUMBLE: f64 = 0.8;
const SPIN: f64 = 900.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Pose {
    pub ball: DVec2,
    pub degrees: f64,
    pub paddles: [f64; 2],
}

impl Pose {
    pub fn of(game: &Game) -> Self {
        Self {
            ball: game.ball_centre(),
            degrees: 0.0,
            paddles: game.paddles(),
        }
    }

    /// The pose one tick on, when the game has become `game`.
    pub fn next(&self, game: &Game) -> Self {
        let mut next = Self::of(game);
        if game.setup().variant == Variant::Rugby && game.phase() == Phase::Rally {
            next.degrees = self.degrees;
            if next.ball != self.ball {
                let ball = game.ball();
                next.degrees += (ball.vx * TUMBLE + ball.spin * SPIN) / f64::from(TICKS_PER_SECOND);
            }
        }
        next
    }

    pub fn blend(&self, to: &Self, share: f64) -> Self {
        let mix = |from: f64, to: f64| to - (to - from) * (1.0 - share);
        Self {
            ball: DVec2::new(mix(self.ball.x, to.ball.x), mix(self.ball.y, to.ball.y)),
            degrees: mix(self.degrees, to.degrees),
            paddles: [0, 1].map(|side| mix(self.paddles[side], to.paddles[side])),
        }
    }
}
