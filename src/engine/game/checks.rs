//! Comparing games, and checking one that has been stored.

use glam::DVec2;

use super::Game;
use crate::engine::cpu::Cpu;
use crate::engine::math::Digest;
use crate::engine::{Phase, Player, Revision};

impl Game {
    /// A hash of everything that decides how the match goes on. It is the same on every platform,
    /// and whether or not the game is paused.
    pub fn state_hash(&self) -> u64 {
        let Self {
            setup,
            bodies,
            tally,
            serve_state,
            ..
        } = self;
        let player = |player| match player {
            Player::Human => 0,
            Player::Cpu(level) => level as u64 + 1,
        };
        let optional = |number: Option<u32>| number.map_or(u64::MAX, u64::from);
        let mut digest = Digest::EMPTY;
        digest.words(&[
            setup.variant as u64,
            player(setup.players[0]),
            player(setup.players[1]),
            optional(self.target()),
            optional(self.ticks_left()),
            self.phase as u64,
            self.score.left.into(),
            self.score.right.into(),
            serve_state.serves.into(),
            optional(serve_state.last_scorer.map(|side| side as u32)),
            optional(self.countdown),
            self.returns.into(),
            tally.rally_ticks.into(),
        ]);
        let (ball, [left, right]) = (bodies.ball, bodies.paddles);
        digest.numbers(&[
            setup.ball_speed,
            setup.paddle_size,
            bodies.speed,
            left,
            right,
        ]);
        digest.numbers(&[ball.x, ball.y, ball.vx, ball.vy, ball.spin]);
        bodies.random.digest(&mut digest);
        bodies.stepper.digest(&mut digest);
        self.cpu_random.digest(&mut digest);
        self.cpus.iter().for_each(|cpu| cpu.digest(&mut digest));
        if setup.variant.is_solo() {
            digest.words(&[tally.targets.into(), self.targets_in_a_row.into()]);
        }
        // Stored replays of the first revision end on a hash that does not name it.
        if self.revision != Revision::FIRST {
            digest.words(&[self.revision.number().into()]);
        }
        digest.0
    }

    /// Whether this is a consistent match under the real physics. Check a game that was
    /// deserialised before playing it.
    pub fn is_valid(&self) -> bool {
        let Self { bodies, .. } = self;
        if self.setup != self.setup.in_range() || self.physics != self.rules().physics {
            return false;
        }
        let in_play = self.phase == Phase::Rally;
        let velocity = bodies.ball.velocity();
        let speed_agrees = if !in_play {
            velocity == DVec2::ZERO
        } else {
            self.layout().cells || (velocity.length() - bodies.speed).abs() <= bodies.speed * 1e-9
        };
        let counts_down = |ticks| self.phase == Phase::Waiting && ticks <= self.rules().countdown;
        self.arena().check(bodies, in_play).is_ok()
            && speed_agrees
            && bodies.speed.is_finite()
            && bodies.ball.spin.abs() <= 1.0
            && self.arena().accepts(&bodies.stepper)
            && self.cpus.iter().all(Cpu::is_valid)
            && self.tally.fastest_ball.is_finite()
            && self.countdown.is_none_or(counts_down)
            && self.decided().is_some() == (self.phase == Phase::Finished)
    }
}
