//! JSON through the browser's own parser, which adds nothing to the download.
//!
//! Every reader answers `None` for a value of the wrong kind, so one bad value costs only itself.

use js_sys::{Array, JSON, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

#[derive(Clone)]
pub struct Json(JsValue);

impl Json {
    pub fn of(value: impl Into<JsValue>) -> Self {
        Self(value.into())
    }

    pub fn object(entries: &[(&str, Self)]) -> Self {
        let object = Self::of(Object::new());
        for (key, value) in entries {
            object.set(key, value);
        }
        object
    }

    pub fn list(items: impl Iterator<Item = Self>) -> Self {
        Self::of(items.map(|item| item.0).collect::<Array>())
    }

    pub fn parse(text: &str) -> Option<Self> {
        JSON::parse(text).ok().map(Self)
    }

    pub fn stringify(&self) -> String {
        let text = JSON::stringify(&self.0).ok();
        text.and_then(|text| text.as_string()).unwrap_or_default()
    }

    pub fn get(&self, key: &str) -> Self {
        Self(Reflect::get(&self.0, &key.into()).unwrap_or_default())
    }

    pub fn set(&self, key: &str, value: &Self) {
        let _ = Reflect::set(&self.0, &key.into(), &value.0);
    }

    pub fn is_missing(&self) -> bool {
        self.0.is_undefined()
    }

    pub fn is_object(&self) -> bool {
        self.0.is_object() && !self.0.is_array()
    }

    pub fn text(&self) -> Option<String> {
        self.0.as_string()
    }

    pub fn flag(&self) -> Option<bool> {
        self.0.as_bool()
    }

    /// A number in quotes counts too.
    pub fn number(&self) -> Option<f64> {
        self.0
            .as_f64()
            .or_else(|| Self::parse(&self.text()?)?.0.as_f64())
    }

    pub fn count(&self) -> Option<u32> {
        let number = self.number()?;
        Some(number as u32).filter(|count| f64::from(*count) == number)
    }

    pub fn items(&self) -> Option<Vec<Self>> {
        Some(self.0.dyn_ref::<Array>()?.iter().map(Self).collect())
    }
}
