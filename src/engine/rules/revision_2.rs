//! Revision 2 of the rules: Super's CPUs aim badly enough for a casual player to have a fair match.
//! Stored matches depend on every number here: never change one.

use super::AimError::Reaches;
use super::{RuleSet, Rules, revision_1, skill};

pub const RULES: RuleSet = RuleSet {
    super_pong: Rules {
        skills: [
            skill(0.5, 18, Reaches(1.3)),
            skill(0.8, 6, Reaches(1.17)),
            skill(1.0, 3, Reaches(1.09)),
        ],
        ..revision_1::RULES.super_pong
    },
    ..revision_1::RULES
};
