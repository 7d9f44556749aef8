//! Sound, synthesised with Web Audio. It only reads the model, and is silent until asked for.

mod cue;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod listener_tests;
#[cfg(all(test, target_arch = "wasm32"))]
mod rendering_tests;
mod speaker;
mod tone;

use std::cell::Cell;

pub use cue::Cue;
pub use speaker::Speaker;
pub use tone::{Effect, Tone};

use super::model::Model;
use crate::engine::{Event, TICKS_PER_SECOND, Variant};

/// What may sound.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Sound {
    /// Only play by ear, if the reader turns it on.
    #[default]
    OnRequest,
    /// Bounces, points and victory too, at this volume from 0 to 1.
    Effects(f64),
    /// Nothing at all.
    Muted,
}

/// Plays the sounds of one game.
#[derive(Default)]
pub(super) struct Soundtrack {
    pub sound: Cell<Sound>,
    speaker: Speaker,
    /// Seconds since the last pulse, if there has been one since the game last stood still.
    silence: Cell<Option<f64>>,
}

impl Soundtrack {
    pub fn follow(&self, model: &Model) {
        let by_ear = model.options.by_ear;
        let volume = match self.sound.get() {
            Sound::OnRequest | Sound::Effects(_) if by_ear => model.options.loudness(),
            Sound::Effects(volume) => volume,
            Sound::OnRequest | Sound::Muted => 0.0,
        };
        let audible = volume > 0.0 && !model.report.edited;
        self.speaker.keep_awake(audible && model.is_moving());
        if !audible {
            return;
        }
        // One sound a frame: a trapped ball can bounce hundreds of times in one.
        if let Some(effect) = model.report.events.iter().rev().find_map(effect_of) {
            // Play by ear needs walls and paddles told apart, which the one beep would not do.
            let beeps = model.variant() == Variant::Ts2068
                && !by_ear
                && matches!(effect, Effect::Wall | Effect::Paddle);
            self.speaker
                .play(if beeps { Effect::Beep } else { effect }.tones(), volume);
        }
        let cue = model
            .attended()
            .filter(|_| by_ear && model.is_moving())
            .and_then(|side| Cue::of(&model.game, side));
        let Some(cue) = cue else {
            return self.silence.set(None);
        };
        let elapsed = model.report.inputs.len() as f64 / f64::from(TICKS_PER_SECOND) / model.rate();
        let silence = self
            .silence
            .get()
            .map(|silence| silence + elapsed)
            .filter(|silence| *silence < cue.interval());
        if silence.is_none() {
            self.speaker.play(&cue.pulse(0.0), volume);
        }
        self.silence.set(silence.or(Some(0.0)));
    }

    pub fn close(&self) {
        self.speaker.close();
    }
}

fn effect_of(event: &Event) -> Option<Effect> {
    match event {
        Event::Wall { .. } | Event::PaddleEnd { .. } => Some(Effect::Wall),
        Event::Return { .. } => Some(Effect::Paddle),
        Event::Point { .. } => Some(Effect::Point),
        Event::Finished { .. } => Some(Effect::Victory),
        Event::Served => None,
    }
}
