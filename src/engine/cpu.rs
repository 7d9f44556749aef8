//! The CPU player: one more source of inputs.

use super::arena::Arena;
use super::bodies::Bodies;
use super::math::{Digest, Random, limit};
use super::rules::{AimError, CpuRules, Skill};
use super::{Axis, Side};

/// What a CPU has made of the ball's current approach.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cpu {
    /// Ticks of reaction time that have passed.
    pub watched: u32,
    pub error: Option<f64>,
    pub arrival: Option<f64>,
}

/// What a CPU goes by.
pub struct Observation<'a> {
    pub rules: &'a CpuRules,
    pub arena: &'a Arena,
    pub bodies: &'a Bodies,
    /// How many of this rally's returns have tired it.
    pub fatigue: u32,
}

impl Cpu {
    pub fn play(
        &mut self,
        side: Side,
        skill: &Skill,
        observed: &Observation,
        random: &mut Random,
    ) -> Axis {
        let Observation { arena, bodies, .. } = observed;
        if arena.approaching(bodies.ball) != Some(side) {
            *self = Self::default();
            return Axis::STILL;
        }
        if self.watched < arena.reaction(skill.reaction) {
            self.watched += 1;
            return Axis::STILL;
        }
        let error = *self
            .error
            .get_or_insert_with(|| random.within(worst_error(skill, observed)));
        self.arrival = self
            .arrival
            .or_else(|| arena.forecast(bodies, side, &mut |_| ()));
        self.arrival.map_or(Axis::STILL, |arrival| {
            arena.steer(
                bodies.paddles[side.index()],
                arrival + error,
                skill.pace,
                observed.rules.rest_within,
            )
        })
    }

    /// Predicts again, with the same error: the ball has glanced off a paddle.
    pub fn predict_again(&mut self) {
        self.arrival = None;
    }

    pub fn is_valid(&self) -> bool {
        [self.error, self.arrival]
            .into_iter()
            .flatten()
            .all(f64::is_finite)
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.words(&[self.watched.into()]);
        digest.numbers(&[self.error, self.arrival].map(|number| number.unwrap_or(f64::MAX)));
    }
}

fn worst_error(skill: &Skill, observed: &Observation) -> f64 {
    let rules = observed.rules;
    let fresh = match skill.error {
        AimError::Units(units) => units,
        AimError::Reaches(reaches) => reaches * observed.arena.layout().reach(),
    };
    let growths = observed.fatigue.min(rules.most_growths);
    let tired = (0..growths).fold(fresh, |error, _| error * rules.error_growth);
    limit(
        tired,
        0.0,
        observed.arena.layout().size.y * rules.largest_error,
    )
}
