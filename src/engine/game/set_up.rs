//! Setting up a position by hand.

use super::Game;
use crate::engine::cpu::Cpu;
use crate::engine::{Ball, LoadError, Phase, Physics, Position, Setup, Tally};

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
        let mut game = self.clone();
        if let Some(score) = position.score {
            if score.leader().is_none() && game.target().is_some_and(|target| score.left >= target)
            {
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
        if let Some(ball) = position.ball {
            if !ball.spin.is_finite() {
                return Err(LoadError::NotFinite);
            }
            game.put_in_play(ball);
            game.paused = true;
        }
        game.arena()
            .check(&game.bodies, game.phase == Phase::Rally)?;
        if game.decided().is_some() && game.phase != Phase::Finished {
            if position.ball.is_some() {
                return Err(LoadError::MatchOver);
            }
            game.end_rally(Phase::Finished);
            game.paused = false;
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
        let mut game = Self {
            physics,
            ..Self::new(setup, 0)
        };
        game.bodies.paddles = paddles;
        game.put_in_play(ball);
        if !(physics.max_angle + physics.dead_zone + ball.spin).is_finite() {
            return Err(LoadError::NotFinite);
        }
        match game.arena().check(&game.bodies, true) {
            Err(LoadError::BallInSolid) if !game.layout().cells => Ok(game),
            checked => checked.map(|()| game),
        }
    }

    fn put_in_play(&mut self, ball: Ball) {
        self.arena().place(&mut self.bodies, ball);
        self.enter(Phase::Rally);
    }
}
