//! Reading JSON so that one bad value costs only itself.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

/// A value that is `None` if it is missing or bad, instead of failing the document around it.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Lenient<T>(pub Option<T>);

impl<T> Default for Lenient<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> From<T> for Lenient<T> {
    fn from(value: T) -> Self {
        Self(Some(value))
    }
}

impl<T: DeserializeOwned> Lenient<T> {
    pub fn read(value: &Value) -> Self {
        let exact = T::deserialize(value).ok();
        Self(exact.or_else(|| T::deserialize(&as_meant(value)?).ok()))
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::read(&Value::deserialize(deserializer)?))
    }
}

/// What a person or a spreadsheet meant by a value: a word without its capitals and spaces, a
/// number without its quotes or its `.0`.
pub fn as_meant(value: &Value) -> Option<Value> {
    match value {
        Value::String(text) => {
            let plain = text.trim().to_ascii_lowercase();
            Some(match plain.parse() {
                Ok(number @ Value::Number(_)) => as_meant(&number).unwrap_or(number),
                Ok(switch @ Value::Bool(_)) => switch,
                _ => plain.into(),
            })
        }
        Value::Number(number) => {
            let number = number.as_f64()?;
            (number as u64 as f64 == number).then(|| (number as u64).into())
        }
        _ => None,
    }
}
