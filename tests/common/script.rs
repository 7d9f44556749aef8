//! Seeded inputs that look like play, the same on every platform.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use yew_pong::engine::{Axis, Input};

/// Endless input: keys and drags that last a few ticks, serves, and now and then the reader's options.
pub fn scripted_inputs(seed: u64) -> impl Iterator<Item = Input> {
    let mut chance = Pcg32::new(seed, 7);
    let mut input = Input::default();
    std::iter::repeat_with(move || {
        let mut roll = |sides: u32| chance.next_u32() % sides;
        for axis in &mut input.axes {
            *axis = match roll(60) {
                0 => Axis::UP,
                1 => Axis::DOWN,
                2 => Axis::STILL,
                3 => Axis::from(roll(256) as i8),
                _ => *axis,
            };
        }
        input.serve = roll(90) == 0;
        input.manual_serve ^= roll(900) == 0;
        input.hold_ball = if input.hold_ball {
            roll(10) != 0
        } else {
            roll(400) == 0
        };
        input
    })
}
