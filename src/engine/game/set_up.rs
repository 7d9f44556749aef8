//! Setting up a position by hand.

use super::Game;
use crate::engine::cpu::Cpu;
use crate::engine::{
    Ball, DVec2, LoadError, Phase, Physics, Position, Progress, Score, Setup, TICKS_PER_SECOND,
    Tally,
};

impl Game {
    /// Sets up a position.
    ///
    /// With a ball the game becomes a paused rally with no returns yet. A winning score finishes
    /// the match, and any other score reopens a finished one with a full clock. A ball that only
    /// overlaps a wall or a paddle is accepted, and moved out by the next tick.
    ///
    /// # Errors
    /// A position that cannot be played is refused with the cause, and changes nothing.
    pub fn load(&mut self, position: Position) -> Result<(), LoadError> {
        self.restore(position, Progress::default())
    }

    /// As [`load`](Self::load), with enough beside the position to bring back a moment of any phase.
    pub(crate) fn restore(
        &mut self,
        position: Position,
        progress: Progress,
    ) -> Result<(), LoadError> {
        let mut game = self.clone();
        if let Some(score) = position.score {
            let is_level = score.leader().is_none() && !game.setup.variant.is_solo();
            if is_level && game.target().is_some_and(|target| score.left >= target) {
                return Err(LoadError::TwoWinners);
            }
            game.score = score;
            if game.phase == Phase::Finished {
                game.tally = Tally::default();
                game.enter(Phase::Waiting);
            }
        }
        if let Some(paddles) = position.paddles {
            game.bodies.paddles = paddles;
            game.cpus.iter_mut().for_each(Cpu::predict_again);
        }
        if let Some(seconds) = progress.seconds_left {
            game.set_seconds_left(seconds);
        }
        let waits =
            |ball: &Ball| progress.in_rally == Some(false) && ball.velocity() == DVec2::ZERO;
        let (waiting, in_play) = (
            position.ball.filter(waits),
            position.ball.filter(|ball| !waits(ball)),
        );
        if let Some(ball) = in_play {
            if !ball.spin.is_finite() {
                return Err(LoadError::NotFinite);
            }
            game.put_in_play(ball);
            game.paused = true;
        }
        if game.decided().is_some() && game.phase != Phase::Finished {
            if in_play.is_some() {
                game.arena().check(&game.bodies, true)?;
                return Err(LoadError::MatchOver);
            }
            game.end_rally(Phase::Finished);
            game.paused = false;
        }
        if let Some(ball) = waiting {
            game.wait_at(ball.position());
        }
        let in_rally = game.phase == Phase::Rally;
        game.arena().check(&game.bodies, in_rally)?;
        // What was said of another phase does not hold for this one.
        if progress.in_rally.is_none_or(|given| given == in_rally) {
            game.paused = progress.paused.unwrap_or(game.paused) && game.phase != Phase::Finished;
            game.returns = progress
                .returns
                .filter(|_| in_rally)
                .unwrap_or(game.returns);
        }
        *self = game;
        Ok(())
    }

    /// A rally for the collision lab, with its own physics and a ball that may be inside a paddle.
    /// [`reset`](Self::reset) makes it an ordinary match again.
    ///
    /// # Errors
    /// As [`load`](Self::load), but for a ball inside something solid on a court.
    pub fn experiment(
        setup: Setup,
        physics: Physics,
        ball: Ball,
        paddles: [f64; 2],
    ) -> Result<Self, LoadError> {
        Self::new(setup, 0).into_experiment(physics, Some(ball), paddles)
    }

    /// As [`experiment`](Self::experiment), from this game's seed and score. Without a ball it serves.
    pub(crate) fn into_experiment(
        mut self,
        physics: Physics,
        ball: Option<Ball>,
        paddles: [f64; 2],
    ) -> Result<Self, LoadError> {
        (self.physics, self.bodies.paddles) = (physics, paddles);
        if !(physics.max_angle + physics.dead_zone + ball.map_or(0.0, |ball| ball.spin)).is_finite()
        {
            return Err(LoadError::NotFinite);
        }
        if let Some(ball) = ball {
            self.put_in_play(ball);
        }
        self.serve();
        match self.arena().check(&self.bodies, true) {
            Err(LoadError::BallInSolid) if !self.layout().cells => Ok(self),
            checked => checked.map(|()| self),
        }
    }

    fn set_seconds_left(&mut self, seconds: u32) {
        if self.seconds_left().is_some_and(|left| left != seconds) {
            let played = (u32::from(self.setup.minutes) * 60).saturating_sub(seconds);
            self.tally.rally_ticks = played * TICKS_PER_SECOND;
        }
    }

    /// Between points, with the countdown that such a moment has.
    fn wait_at(&mut self, ball: DVec2) {
        if self.phase == Phase::Rally {
            self.end_rally(Phase::Waiting);
        }
        if self.phase == Phase::Waiting {
            let has_begun = self.score != Score::default();
            self.countdown = self
                .countdown
                .or(self.serve_countdown())
                .filter(|_| has_begun);
        }
        self.bodies.ball.set_position(ball);
    }

    fn put_in_play(&mut self, ball: Ball) {
        self.arena().place(&mut self.bodies, ball);
        self.enter(Phase::Rally);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Input, Level, Player, Variant, WinScore};

    /// All that the element's `state` shows of a game.
    fn shown(game: &Game) -> impl PartialEq + std::fmt::Debug {
        (
            (game.phase(), game.paused(), game.score(), game.winner()),
            (game.ball(), game.paddles(), game.returns()),
            (game.multiplier(), game.seconds_left()),
        )
    }

    fn restore(into: &mut Game, from: &Game) {
        let position = Position {
            score: Some(from.score()),
            ball: Some(from.ball()),
            paddles: Some(from.paddles()),
        };
        let progress = Progress {
            in_rally: Some(from.phase() == Phase::Rally),
            paused: Some(from.paused()),
            returns: Some(from.returns()),
            seconds_left: from.seconds_left(),
        };
        assert_eq!(into.restore(position, progress), Ok(()), "{from:?}");
    }

    #[test]
    fn every_moment_of_a_match_is_restored_as_itself_over_any_other() {
        for variant in Variant::ALL {
            let setup = Setup {
                variant,
                players: [Player::Human, Player::Cpu(Level::Easy)],
                win_score: WinScore::Points(4),
                minutes: 1,
                ..Setup::default()
            };
            let mut game = Game::new(setup, 7);
            let mut moments = vec![game.clone()];
            for tick in 0.. {
                let serve = tick % 200 == 0;
                let events = game.tick(Input {
                    serve,
                    ..Input::default()
                });
                if !events.is_empty() || tick % 97 == 0 {
                    moments.push(game.clone());
                    moments.last_mut().unwrap().paused = tick % 2 == 0 && game.winner().is_none();
                }
                if game.winner().is_some() {
                    break;
                }
            }
            for from in &moments {
                for mut into in moments.iter().cloned() {
                    restore(&mut into, from);
                    assert_eq!(shown(&into), shown(from));
                    assert_eq!(into.countdown().is_some(), from.countdown().is_some());
                    assert!(into.is_valid(), "{into:?}");
                }
            }
        }
    }
}
