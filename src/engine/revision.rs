//! Revisions of the rules, so that a number can change and stored matches still play as they did.

use super::rules::{Field, RuleSet, Rules, revision_1, revision_2, revision_3};
use super::{Physics, Variant};

/// Every revision's rules, from revision 1. Entries are only ever added.
const RULE_SETS: &[&RuleSet] = &[&revision_1::RULES, &revision_2::RULES, &revision_3::RULES];

/// A revision of the rules that this version of the crate can play. A match keeps the one that it
/// began under, in saved games and replays too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Revision(u32);

impl Revision {
    /// The oldest revision.
    pub const FIRST: Self = Self(1);
    /// The revision of a new match.
    pub const LATEST: Self = Self(RULE_SETS.len() as u32);

    /// The revision with this number, if this version of the crate has it.
    pub fn from_number(number: u32) -> Option<Self> {
        Some(Self(number)).filter(|revision| (Self::FIRST..=Self::LATEST).contains(revision))
    }

    /// Its number, from 1.
    pub const fn number(self) -> u32 {
        self.0
    }

    #[inline(always)] // Every tick calls it, and a build for size would not inline it.
    pub(super) const fn rules(self, variant: Variant) -> &'static Rules {
        RULE_SETS[self.0 as usize - 1].of(variant)
    }
}

impl Variant {
    /// Whether the left player plays alone, against a wall.
    pub const fn is_solo(self) -> bool {
        Revision::LATEST.rules(self).end_wall().is_some()
    }
}

impl Default for Physics {
    /// Those of Redux in the latest revision.
    fn default() -> Self {
        Revision::LATEST.rules(Variant::Redux).physics
    }
}

/// Whether a cell of TS2068's grid is one of its fixed solid cells, in the latest revision.
pub fn is_wall(column: i32, row: i32) -> bool {
    let rules = Revision::LATEST.rules(Variant::Ts2068);
    matches!(&rules.field, Field::Grid(grid) if grid.is_wall(column, row))
}
