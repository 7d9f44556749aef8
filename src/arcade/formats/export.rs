//! A whole profile as one file.

use std::fmt;

use serde_json::Value;

use super::damage::Damage;
use super::parts::version_of;
use super::version_3::Document;
use super::{version_1, version_3};
use crate::arcade::profile::{Profile, Settings};

const FORMAT: &str = "yew-pong";

/// The largest file that is imported: twice what a browser stores for a site, so any export fits.
pub const MAX_EXPORT_BYTES: usize = 10_000_000;

/// The most unfinished matches, or archives, in a file. Each takes time to check, however small.
const MAX_ITEMS: usize = 1000;

/// Why a file was not imported. Its text completes "The file was not imported: …".
#[derive(Clone, Debug, PartialEq)]
pub enum ImportError {
    TooLarge,
    TooMany(&'static str),
    Unreadable,
    NotJson,
    CutShort,
    NotAnExport,
    NewerVersion,
    Damaged(String),
    NoRoom,
}

impl fmt::Display for ImportError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => write!(out, "it is over {} MB", MAX_EXPORT_BYTES / 1_000_000),
            Self::TooMany(part) => write!(out, "it has over {MAX_ITEMS} items at “{part}”"),
            Self::Unreadable => out.write_str("it could not be read"),
            Self::NotJson => out.write_str("it is not JSON, so it is not a Pong export"),
            Self::CutShort => {
                out.write_str("it is damaged or cut short, and is no longer valid JSON")
            }
            Self::NotAnExport => out.write_str("it is not a Pong export"),
            Self::NewerVersion => out.write_str("it comes from a newer version of Pong"),
            Self::Damaged(part) => write!(out, "it is damaged at “{part}”"),
            Self::NoRoom => {
                out.write_str("this browser’s storage is blocked or has no room for it")
            }
        }
    }
}

pub fn write_export(profile: &Profile) -> String {
    // A setting that is bad here would have the whole file refused there.
    let mut profile = profile.clone();
    profile
        .settings
        .retain(|name, change| Settings::usable(name, &change.value).is_some());
    let mut document = Document::of(&profile);
    document.format = Some(FORMAT);
    document.text()
}

/// Reads a file of any version. Damage anywhere refuses all of it.
pub fn read_export(text: &str) -> Result<Profile, ImportError> {
    let file: Value = text.parse().map_err(|_| match text.contains(FORMAT) {
        true => ImportError::CutShort,
        false => ImportError::NotJson,
    })?;
    let format = file["format"].as_str().unwrap_or_default();
    if !format.trim().eq_ignore_ascii_case(FORMAT) {
        return Err(ImportError::NotAnExport);
    }
    let is_long = |part: &&str| {
        file[part]
            .as_array()
            .is_some_and(|items| items.len() > MAX_ITEMS)
    };
    if let Some(part) = ["matches", "archives"].into_iter().find(is_long) {
        return Err(ImportError::TooMany(part));
    }
    let mut damage = Damage::strict();
    let profile = match version_of(&file) {
        Some(1) => version_1::read_export(&file, &mut damage),
        Some(version) if version_3::READABLE.contains(&version) => {
            version_3::read(&file, &mut damage)
        }
        Some(version) if version > version_3::VERSION => return Err(ImportError::NewerVersion),
        _ => return Err(ImportError::Damaged("version".into())),
    };
    for (name, change) in &profile.settings {
        if Settings::usable(name, &change.value).is_none() {
            damage.note(name);
        }
    }
    match damage.part() {
        Some(_) if damage.newer => Err(ImportError::NewerVersion),
        Some(part) => Err(ImportError::Damaged(part.into())),
        None => Ok(profile),
    }
}
