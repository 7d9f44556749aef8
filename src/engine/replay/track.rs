//! Inputs as runs. Each paddle has its own track, so one player's key does not split the other's run.

use super::ReplayError;
use super::limits::MAX_TICKS;
use crate::engine::{Axis, Input};

/// A run takes three bytes at most, and long ones a little more, so this many fit in
/// the largest replay even uncompressed.
const MAX_RUNS: usize = 300_000;

const SERVE: i8 = 1;
const MANUAL_SERVE: i8 = 2;
const HOLD_BALL: i8 = 4;

/// The usual values of each track: left, right, and the flags.
const COMMON: [[i8; 3]; 3] = [[0, -100, 100], [0, -100, 100], [0, SERVE, MANUAL_SERVE]];
/// The kind of a token whose value is in the next one.
const OTHER: u32 = 2;
const KINDS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Run {
    /// The tick after its last.
    end: u32,
    value: i8,
}

/// Three tracks that cover the same ticks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tracks([Vec<Run>; 3]);

impl Tracks {
    pub fn ticks(&self) -> u32 {
        length(&self.0[0])
    }

    pub fn is_full(&self) -> bool {
        self.ticks() >= MAX_TICKS || self.0.iter().map(Vec::len).sum::<usize>() >= MAX_RUNS
    }

    pub fn push(&mut self, input: Input) {
        let flags = i8::from(input.serve) * SERVE
            + i8::from(input.manual_serve) * MANUAL_SERVE
            + i8::from(input.hold_ball) * HOLD_BALL;
        let end = self.ticks() + 1;
        for (track, value) in
            self.0
                .iter_mut()
                .zip([input.axes[0].into(), input.axes[1].into(), flags])
        {
            match track.last_mut() {
                Some(run) if run.value == value => run.end = end,
                _ => track.push(Run { end, value }),
            }
        }
    }

    /// The input of the tick with this index.
    pub fn input(&self, tick: u32) -> Input {
        input_of(self.0.each_ref().map(|track| {
            track
                .get(track.partition_point(|run| run.end <= tick))
                .map_or(0, |run| run.value)
        }))
    }

    /// Every tick's input, with no search for each.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        let value = |rest: &mut &[Run], tick| {
            // No run is empty, so a tick passes at most one.
            *rest = &rest[usize::from(rest[0].end <= tick)..];
            rest[0].value
        };
        let [mut left, mut right, mut flags] = self.0.each_ref().map(Vec::as_slice);
        (0..self.ticks()).map(move |tick| {
            input_of([
                value(&mut left, tick),
                value(&mut right, tick),
                value(&mut flags, tick),
            ])
        })
    }

    pub fn encode(&self) -> [Vec<u32>; 3] {
        std::array::from_fn(|index| encode(&self.0[index], COMMON[index]))
    }

    pub fn decode(tokens: &[Vec<u32>; 3]) -> Result<Self, ReplayError> {
        let track = |index: usize| decode(&tokens[index], COMMON[index]);
        let tracks = Self([track(0)?, track(1)?, track(2)?]);
        let aligned = tracks.0.iter().all(|track| length(track) == tracks.ticks());
        aligned.then_some(tracks).ok_or(ReplayError::Altered)
    }
}

fn input_of([left, right, flags]: [i8; 3]) -> Input {
    Input {
        axes: [Axis::from(left), Axis::from(right)],
        serve: flags & SERVE != 0,
        manual_serve: flags & MANUAL_SERVE != 0,
        hold_ball: flags & HOLD_BALL != 0,
    }
}

fn length(track: &[Run]) -> u32 {
    track.last().map_or(0, |run| run.end)
}

/// The two values that the next run can have without an extra token. It cannot repeat the last
/// one, and leaving that out saves about a bit a run.
fn likely(before: &[Run], [rest, first, second]: [i8; 3]) -> [i8; 2] {
    match before.last() {
        Some(run) if run.value == rest => [first, second],
        Some(run) if run.value == first => [rest, second],
        _ => [rest, first],
    }
}

fn encode(track: &[Run], common: [i8; 3]) -> Vec<u32> {
    let mut tokens = Vec::new();
    for (index, run) in track.iter().enumerate() {
        let before = &track[..index];
        let kind = likely(before, common)
            .iter()
            .position(|&value| value == run.value);
        tokens
            .push((run.end - length(before) - 1) * KINDS + kind.map_or(OTHER, |kind| kind as u32));
        if kind.is_none() {
            tokens.push(run.value.cast_unsigned().into());
        }
    }
    tokens
}

fn decode(tokens: &[u32], common: [i8; 3]) -> Result<Vec<Run>, ReplayError> {
    let (mut track, mut tokens) = (Vec::new(), tokens.iter());
    while let Some(token) = tokens.next() {
        let end = length(&track) + token / KINDS + 1;
        if end > MAX_TICKS {
            return Err(ReplayError::TooLong);
        }
        let value = match token % KINDS {
            OTHER => tokens
                .next()
                .and_then(|&byte| u8::try_from(byte).ok())
                .map(u8::cast_signed),
            kind => Some(likely(&track, common)[kind as usize]),
        };
        track.push(Run {
            end,
            value: value.ok_or(ReplayError::Altered)?,
        });
    }
    Ok(track)
}
