//! Sound, synthesised with Web Audio. It only reads the model, and is silent until asked for.

mod cue;
mod speaker;
mod tone;

use std::cell::Cell;

pub use cue::Cue;
pub use speaker::Speaker;
pub use tone::{Effect, Tone};

use super::model::Model;
use crate::engine::{Event, Variant};

/// What may sound.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
    last_pulse: Cell<f64>,
}

impl Soundtrack {
    pub fn follow(&self, model: &Model) {
        let by_ear = model.options.by_ear;
        let volume = match self.sound.get() {
            Sound::OnRequest | Sound::Effects(_) if by_ear => model.options.loudness(),
            Sound::Effects(volume) => volume,
            Sound::OnRequest | Sound::Muted => 0.0,
        };
        let audible = volume > 0.0 && !model.outcome.edited;
        self.speaker.keep_awake(audible && model.is_moving());
        if !audible {
            return;
        }
        // One sound a frame: a trapped ball can bounce hundreds of times in one.
        if let Some(effect) = model.outcome.events.iter().rev().find_map(effect_of) {
            // Play by ear needs walls and paddles told apart, which the one beep would not do.
            let beeps = model.variant() == Variant::Ts2068
                && !by_ear
                && matches!(effect, Effect::Wall | Effect::Paddle);
            self.speaker
                .play(if beeps { Effect::Beep } else { effect }.tones(), volume);
        }
        if by_ear
            && model.is_moving()
            && let Some(cue) = model.attended().and_then(|side| Cue::of(&model.game, side))
            && self.speaker.now() - self.last_pulse.get() >= cue.interval()
        {
            self.last_pulse.set(self.speaker.now());
            self.speaker.play(&cue.pulse(0.0), volume);
        }
    }

    pub fn close(&self) {
        self.speaker.close();
        self.last_pulse.set(0.0);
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
