//! Numbers as authors type them and as readers see them. Rust's own parsing and formatting of
//! floats would add a fifth to the download.

use crate::engine::DVec2;
use crate::ui::Decimal;

/// Reads a number such as `-1.5`, `+.5` or `3e3`, in lower case.
pub fn parse(text: &str) -> Option<f64> {
    let (text, mut exponent) = match text.split_once('e') {
        Some((text, exponent)) => (text, i32::from(exponent.parse::<i8>().ok()?)),
        None => (text, 0),
    };
    let (mut digits, mut sign, mut after_point) = (None, 1.0, false);
    for (index, character) in text.char_indices() {
        match character {
            '-' | '−' if index == 0 => sign = -1.0,
            '+' if index == 0 => {}
            '.' if !after_point => after_point = true,
            _ => {
                digits = Some(digits.unwrap_or(0.0) * 10.0 + f64::from(character.to_digit(10)?));
                exponent -= i32::from(after_point);
            }
        }
    }
    // Both numbers are exact up to 15 digits, so one operation gives the nearest float.
    let scale = (0..exponent.abs()).fold(1.0, |scale, _| scale * 10.0);
    let size = if exponent < 0 {
        digits? / scale
    } else {
        digits? * scale
    };
    size.is_finite().then_some(sign * size)
}

/// Reads seconds, or minutes and seconds as a figure shows them: `2:26`.
pub fn parse_time(text: &str) -> Option<f64> {
    let Some((minutes, seconds)) = text.split_once(':') else {
        return parse(text);
    };
    let seconds = parse(seconds).filter(|seconds| (0.0..60.0).contains(seconds))?;
    Some(parse(minutes)? * 60.0 + seconds)
}

/// To three places at most, as [`parse`] reads it.
pub fn plain(value: f64) -> String {
    let mut text = Decimal(thousandths(value)).to_string();
    while text.ends_with('0') {
        text.pop();
    }
    if text.ends_with('.') {
        text.pop();
    }
    text
}

/// The nearest number that [`plain`] writes exactly.
pub fn thousandths(value: f64) -> f64 {
    (value * 1000.0).round_ties_even() / 1000.0
}

/// To one place at most, with a true minus sign.
pub fn shown(value: f64) -> String {
    let rounded = (value * 10.0).round_ties_even() / 10.0;
    [if rounded < 0.0 { "−" } else { "" }, &plain(rounded.abs())].concat()
}

/// Such as `(368, −2.5)`.
pub fn pair(vector: DVec2) -> String {
    format!("({}, {})", shown(vector.x), shown(vector.y))
}

/// A share from 0 to 1, finely enough to tell parts of a tick apart in ten minutes.
pub fn share(value: f64) -> String {
    let parts = (value * 1e7 + 0.5) as u32;
    format!("{}.{:07}", parts / 10_000_000, parts % 10_000_000)
}

/// The angle of a direction in degrees, clockwise from the right.
pub fn degrees(direction: DVec2) -> f64 {
    libm::atan2(direction.y, direction.x).to_degrees()
}

/// The unit vector that has this many [`degrees`].
pub fn from_degrees(degrees: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    DVec2::new(cos, sin)
}
