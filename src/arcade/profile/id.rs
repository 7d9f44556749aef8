//! Names for matches and documents, the same on every device.

use std::fmt;
use std::num::ParseIntError;

use crc::{CRC_64_XZ, Crc, NoTable};
use serde::{Deserialize, Serialize};

/// A hash of whatever makes something itself, written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Id(u64);

impl Id {
    pub fn of(description: &str) -> Self {
        Self(Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(description.as_bytes()))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for Id {
    type Error = ParseIntError;

    fn try_from(digits: String) -> Result<Self, ParseIntError> {
        u64::from_str_radix(&digits, 16).map(Self)
    }
}
