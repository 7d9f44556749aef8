//! A game to and from its stored form, which is what serde sees.

use rand_pcg::Pcg32;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Game;
use crate::engine::bodies::{Bodies, ServeState};
use crate::engine::cpu::Cpu;
use crate::engine::math::Random;
use crate::engine::stepper::Stepper;
use crate::engine::stored::game::{self as stored, Header};
use crate::engine::stored::setup::Setup;
use crate::engine::{Ball, Revision, Score, Tally};

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        store(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        restore(stored::Game::deserialize(deserializer)?).ok_or_else(|| {
            de::Error::custom("unknown revision of the rules: the game is from a newer version")
        })
    }
}

fn store(game: &Game) -> stored::Game {
    let (revision, variant) = (game.revision.number(), game.setup.variant);
    let header = match variant.is_solo() {
        false => Header::V2 {
            revision,
            game: variant.into(),
        },
        true => Header::V3 {
            revision,
            game: variant.into(),
            targets: game.tally.targets,
            targets_in_a_row: game.targets_in_a_row,
        },
    };
    stored::Game {
        setup: Setup::store(header, game.setup),
        seed: game.seed,
        phase: game.phase.into(),
        paused: game.paused,
        score: stored::Score {
            left: game.score.left,
            right: game.score.right,
        },
        serve_state: stored::ServeState {
            serves: game.serve_state.serves,
            last_scorer: game.serve_state.last_scorer.map(Into::into),
        },
        countdown: game.countdown,
        returns: game.returns,
        tally: stored::Tally {
            longest_rally: game.tally.longest_rally,
            fastest_ball: game.tally.fastest_ball,
            returns: game.tally.returns,
            rally_ticks: game.tally.rally_ticks,
        },
        bodies: store_bodies(&game.bodies),
        cpus: game.cpus.map(|cpu| stored::Cpu {
            watched: cpu.watched,
            error: cpu.error,
            arrival: cpu.arrival,
        }),
        cpu_random: store_random(&game.cpu_random),
    }
}

/// `None` if its revision is unknown.
fn restore(saved: stored::Game) -> Option<Game> {
    let (revision, variant) = saved.setup.variant.revision_and_game();
    let (revision, setup) = (
        Revision::from_number(revision)?,
        saved.setup.restore(variant),
    );
    let (targets, targets_in_a_row) = match saved.setup.variant {
        Header::V3 {
            targets,
            targets_in_a_row,
            ..
        } => (targets, targets_in_a_row),
        _ => (0, 0),
    };
    Some(Game {
        revision,
        setup,
        physics: revision.rules(setup.variant).physics,
        seed: saved.seed,
        phase: saved.phase.into(),
        paused: saved.paused,
        score: Score {
            left: saved.score.left,
            right: saved.score.right,
        },
        serve_state: ServeState {
            serves: saved.serve_state.serves,
            last_scorer: saved.serve_state.last_scorer.map(Into::into),
        },
        countdown: saved.countdown,
        returns: saved.returns,
        targets_in_a_row,
        tally: Tally {
            longest_rally: saved.tally.longest_rally,
            fastest_ball: saved.tally.fastest_ball,
            returns: saved.tally.returns,
            rally_ticks: saved.tally.rally_ticks,
            targets,
        },
        bodies: restore_bodies(&saved.bodies),
        cpus: saved.cpus.map(|cpu| Cpu {
            watched: cpu.watched,
            error: cpu.error,
            arrival: cpu.arrival,
        }),
        cpu_random: restore_random(&saved.cpu_random),
    })
}

fn store_bodies(bodies: &Bodies) -> stored::Bodies {
    let (ball, stepper) = (&bodies.ball, &bodies.stepper);
    stored::Bodies {
        ball: stored::Ball {
            x: ball.x,
            y: ball.y,
            vx: ball.vx,
            vy: ball.vy,
            spin: ball.spin,
        },
        speed: bodies.speed,
        paddles: bodies.paddles,
        random: store_random(&bodies.random),
        stepper: stored::Stepper {
            progress: stepper.progress,
            held: stepper.held,
            tapped: stepper.tapped,
        },
    }
}

fn restore_bodies(bodies: &stored::Bodies) -> Bodies {
    let (ball, stepper) = (&bodies.ball, &bodies.stepper);
    Bodies {
        ball: Ball {
            x: ball.x,
            y: ball.y,
            vx: ball.vx,
            vy: ball.vy,
            spin: ball.spin,
        },
        speed: bodies.speed,
        paddles: bodies.paddles,
        random: restore_random(&bodies.random),
        stepper: Stepper {
            progress: stepper.progress,
            held: stepper.held,
            tapped: stepper.tapped,
        },
    }
}

fn store_random(Random(pcg): &Random) -> stored::Random {
    stored::Random {
        state: pcg.state(),
        increment: pcg.stream() << 1 | 1,
    }
}

fn restore_random(random: &stored::Random) -> Random {
    Random(Pcg32::from_state(random.state, random.increment >> 1))
}
