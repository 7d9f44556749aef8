//! What the player sees of a predicted game: no point until it is confirmed, and no jumps.

use crate::engine::{DVec2, Game, Phase, Score, Side};

/// The share of a correction still to be made after each tick: nine tenths is made in 130 ms.
const DECAY: f64 = 0.75;
/// A correction under this many units is invisible, and is made at once.
const NEGLIGIBLE: f64 = 0.05;

/// A mover's predicted place, and how far from there it is drawn.
#[derive(Clone, Copy)]
struct Eased {
    place: f64,
    offset: f64,
}

impl Eased {
    fn at(place: f64) -> Self {
        Self { place, offset: 0.0 }
    }

    /// Changes the place, but not yet where it is drawn.
    fn correct(&mut self, place: f64) {
        self.offset += self.place - place;
        self.place = place;
    }

    fn follow(&mut self, place: f64) {
        self.place = place;
        self.offset *= DECAY;
        if self.offset.abs() < NEGLIGIBLE {
            self.offset = 0.0;
        }
    }

    fn drawn(self, least: f64, most: f64) -> f64 {
        let drawn = self.place + self.offset;
        drawn.max(least.min(self.place)).min(most.max(self.place))
    }
}

pub struct Smoother {
    remote: Side,
    ball: [Eased; 2],
    paddle: Eased,
    /// As of the last confirmed tick.
    score_and_end: (Score, bool),
}

fn score_and_end(game: &Game) -> (Score, bool) {
    (game.score(), game.phase() == Phase::Finished)
}

fn ball(game: &Game) -> [f64; 2] {
    game.ball().position().into()
}

impl Smoother {
    pub fn new(game: &Game, own: Side) -> Self {
        let remote = own.other();
        Self {
            remote,
            ball: ball(game).map(Eased::at),
            paddle: Eased::at(game.paddles()[remote.index()]),
            score_and_end: score_and_end(game),
        }
    }

    /// A rollback has replaced the present with `revised`.
    pub fn correct(&mut self, revised: &Game) {
        self.paddle.correct(revised.paddles()[self.remote.index()]);
        if score_and_end(revised) == self.score_and_end {
            for (eased, place) in self.ball.iter_mut().zip(ball(revised)) {
                eased.correct(place);
            }
        }
    }

    /// A tick has passed. While a point is only predicted, the ball waits where it left the field.
    pub fn follow(&mut self, predicted: &Game, confirmed: &Game) {
        self.paddle.follow(predicted.paddles()[self.remote.index()]);
        if self.score_and_end != score_and_end(confirmed) {
            self.score_and_end = score_and_end(confirmed);
            self.ball = ball(predicted).map(Eased::at);
        } else if self.score_and_end == score_and_end(predicted) {
            for (eased, place) in self.ball.iter_mut().zip(ball(predicted)) {
                eased.follow(place);
            }
        }
    }

    pub fn draw(&self, predicted: &Game, confirmed: &Game) -> Game {
        if confirmed.phase() == Phase::Finished {
            return confirmed.clone();
        }
        let layout = predicted.layout();
        let (highest, lowest) = layout.paddle_range;
        let mut paddles = predicted.paddles();
        let [x, y] = self.ball;
        let ball = if layout.cells {
            // Nothing on the grid is ever drawn between cells.
            DVec2::new(x.place, y.place)
        } else {
            paddles[self.remote.index()] = self.paddle.drawn(highest, lowest);
            let radius = layout.ball_radius;
            DVec2::new(x.place + x.offset, y.drawn(radius, layout.size.y - radius))
        };
        let settled = score_and_end(predicted) == score_and_end(confirmed);
        let believed = if settled { predicted } else { confirmed };
        believed.drawn_at(ball, paddles)
    }
}
