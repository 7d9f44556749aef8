//! Arithmetic, randomness and hashing that give the same bits on every platform.

use glam::DVec2;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::TICKS_PER_SECOND;

/// [`TICKS_PER_SECOND`], to divide speeds by.
pub const TICK_RATE: f64 = TICKS_PER_SECOND as f64;

/// Bodies this close are touching. Far above rounding error, far below a pixel.
pub const TOUCH: f64 = 1e-7;

/// `f64::clamp` without its panic, whose message links float formatting into the wasm file.
pub fn limit(value: f64, low: f64, high: f64) -> f64 {
    if value < low {
        low
    } else if value > high {
        high
    } else {
        value
    }
}

/// −1 or 1. Unlike `f64::signum` it ignores the sign of zero, which platforms disagree on.
pub fn sign(value: f64) -> f64 {
    if value < 0.0 { -1.0 } else { 1.0 }
}

/// Rounds a coordinate to a lattice that holds sixtieths and decimals, so that rounding errors do
/// not add up: 84 ticks at 80 units a second make exactly 112.
pub fn snap(value: f64) -> f64 {
    const POINTS_PER_UNIT: f64 = TICK_RATE * 1e9;
    (value * POINTS_PER_UNIT).round_ties_even() / POINTS_PER_UNIT + 0.0
}

/// The unit vector `degrees` below the horizontal, heading right. It turns at most a right angle.
pub fn heading(degrees: f64) -> DVec2 {
    let radians = limit(degrees, -90.0, 90.0).to_radians();
    // This bit is clear in any number under 2. Saying so lets the compiler leave out `libm`'s
    // reduction of huge angles, which is 2 kB of the download.
    let (sin, cos) = libm::sincos(f64::from_bits(radians.to_bits() & !(1 << 62)));
    DVec2::new(cos, sin)
}

/// A seeded random number generator.
#[derive(Clone, Debug, PartialEq)]
pub struct Random(pub Pcg32);

impl Random {
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// Uniform from `low` up to `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    /// Uniform within ±`most`.
    pub fn within(&mut self, most: f64) -> f64 {
        self.between(-most, most)
    }

    /// −1 or 1.
    pub fn sign(&mut self) -> f64 {
        sign(self.within(1.0))
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.words(&[self.0.state(), self.0.stream()]);
    }
}

/// 64-bit FNV-1a. `std::hash` promises the same value neither across platforms nor across releases.
pub struct Digest(pub u64);

impl Digest {
    pub const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    pub fn words(&mut self, words: &[u64]) {
        for byte in words.iter().flat_map(|word| word.to_le_bytes()) {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    pub fn numbers(&mut self, numbers: &[f64]) {
        for number in numbers {
            // Adding zero turns −0 into 0.
            self.words(&[(number + 0.0).to_bits()]);
        }
    }
}
