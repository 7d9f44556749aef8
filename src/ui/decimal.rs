//! Numbers for CSS and SVG.

use std::fmt::{self, Display};

/// A number to three places. Rust's own float formatting would add a tenth to the element's size.
pub(crate) struct Decimal(pub f64);

impl Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let thousandths = (self.0.abs() * 1000.0 + 0.5) as u32;
        let sign = if self.0 < 0.0 { "-" } else { "" };
        write!(
            out,
            "{sign}{}.{:03}",
            thousandths / 1000,
            thousandths % 1000
        )
    }
}
