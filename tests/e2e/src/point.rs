use serde::Deserialize;

/// A place in the viewport, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn offset(self, x: i32, y: i32) -> Self {
        Self {
            x: self.x + x,
            y: self.y + y,
        }
    }
}
