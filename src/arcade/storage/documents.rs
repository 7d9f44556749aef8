//! Which keys are the arcade's, and what each holds.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::arcade::formats::{Damage, version_1, version_3, version_of};
use crate::arcade::profile::{Id, MatchResult, Profile};

const DATA: &str = "pong.data.";

/// Two tabs never choose the same key for different text.
pub fn key_for(text: &str) -> String {
    format!("{DATA}{}", Id::of(text))
}

/// Where damaged text is kept, out of the way.
pub fn key_for_damaged(text: &str) -> String {
    format!("pong.unreadable.{}", Id::of(text))
}

/// What one key holds.
pub enum Document {
    /// Part of a profile, in version 2 or 3.
    Current {
        profile: Profile,
        damaged: bool,
    },
    /// Version 1's settings, or one of its matches.
    Version1(Profile),
    /// With [`Self::Version1Result`], these mean something only together.
    Version1Totals(Value),
    Version1Result(String, MatchResult),
    /// Damaged, or from a newer version. It is never changed or removed.
    Unreadable,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Data,
    Settings,
    Match,
    Totals,
    Result,
}

impl Kind {
    const PREFIXES: [(&str, Self); 5] = [
        (DATA, Self::Data),
        ("pong.settings", Self::Settings),
        ("pong.match.", Self::Match),
        ("pong.totals", Self::Totals),
        ("pong.result.", Self::Result),
    ];

    pub fn of(key: &str) -> Option<Self> {
        let found = Self::PREFIXES
            .into_iter()
            .find(|(prefix, _)| key.starts_with(prefix));
        found.map(|(_, kind)| kind)
    }
}

impl Document {
    pub fn read(kind: Kind, key: &str, text: &str) -> Self {
        let json: Value = text.parse().unwrap_or_default();
        let document = match (kind, version_of(&json)) {
            (Kind::Data, Some(version)) if version_3::READABLE.contains(&version) => {
                let mut damage = Damage::default();
                let profile = version_3::read(&json, &mut damage);
                Some(Self::Current {
                    profile,
                    damaged: damage.part().is_some(),
                })
            }
            (Kind::Settings, Some(1)) => version_1::read_settings(&json).map(Self::Version1),
            (Kind::Match, Some(1)) => version_1::read_match(&json).map(Self::Version1),
            (Kind::Totals, Some(1)) => Some(Self::Version1Totals(json)),
            (Kind::Result, Some(1)) => {
                // Version 1 added `~` to a key that held something unreadable.
                let name = key.trim_start_matches("pong.").trim_end_matches('~');
                version_1::read_result(&json)
                    .map(|result| Self::Version1Result(name.into(), result))
            }
            _ => None,
        };
        document.unwrap_or(Self::Unreadable)
    }

    pub fn is_version_1_history(&self) -> bool {
        matches!(self, Self::Version1Totals(_) | Self::Version1Result(..))
    }

    pub fn is_damaged(&self) -> bool {
        matches!(self, Self::Unreadable | Self::Current { damaged: true, .. })
    }
}

/// The profile that the documents make together.
pub fn merge<'a>(documents: impl Iterator<Item = &'a Document>) -> Profile {
    let (mut whole, mut totals, mut results) = (Profile::default(), None, BTreeMap::new());
    for document in documents {
        match document {
            Document::Current { profile, .. } | Document::Version1(profile) => whole.merge(profile),
            Document::Version1Totals(json) => totals = totals.or(Some(json)),
            Document::Version1Result(name, result) => drop(results.insert(name.clone(), *result)),
            Document::Unreadable => {}
        }
    }
    whole.merge(&version_1::read_history(totals, results));
    whole
}
