use std::fmt;
use std::hash::{Hash, Hasher};

use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

/// A room's id, or a key to a seat, a player or a sync: 128 bits that the client drew at random.
///
/// It has no `Debug` or `Display`, so that it cannot reach a log.
#[derive(Clone, Copy, Eq)]
pub struct Secret(u128);

impl Secret {
    /// Reads exactly 32 hexadecimal digits.
    pub fn parse(text: &str) -> Option<Self> {
        let well_formed = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let bits = u128::from_str_radix(text, 16).ok()?;
        well_formed.then_some(Self(bits))
    }
}

/// What stands for a key without giving it away: the first half of its SHA-256.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fingerprint(u128);

impl Fingerprint {
    pub fn of(key: Secret) -> Self {
        let digest = Sha256::digest(key.0.to_be_bytes());
        Self(u128::from_be_bytes(std::array::from_fn(|at| digest[at])))
    }

    pub fn parse(text: &str) -> Option<Self> {
        Secret::parse(text).map(|bits| Self(bits.0))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

/// All that is stored of a player's key or a sync's: its SHA-256, in hexadecimal.
#[derive(Clone)]
pub struct KeyHash(String);

impl KeyHash {
    pub fn of(key: Secret) -> Self {
        Self(format!("{:x}", Sha256::digest(key.0.to_be_bytes())))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl PartialEq for Secret {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_le_bytes().ct_eq(&other.0.to_le_bytes()).into()
    }
}

impl Hash for Secret {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}
