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

use super::Options;
use super::model::{Guidance, Model};
use crate::engine::{Event, TICKS_PER_SECOND, Variant};

/// The volume of [`Sound::Effects`] that leaves play by ear as the reader set it.
const USUAL_VOLUME: f64 = 0.5;
/// A return is a semitone higher than the last, up to this many.
const HIGHEST_RISE: u32 = 16;
const SEMITONE: f64 = 1.059_463;

/// What may sound.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Sound {
    /// Only play by ear, if the reader turns it on.
    #[default]
    OnRequest,
    /// Bounces, points and victory too, at this volume from 0 to 1. It scales play by ear as well,
    /// which is as loud as the reader set it at 0.5.
    Effects(f64),
    /// Nothing at all.
    Muted,
}

impl Sound {
    /// How loud play by ear is, and so its lessons.
    pub(super) fn by_ear_volume(self, options: &Options) -> f64 {
        match self {
            Self::OnRequest => options.loudness(),
            Self::Effects(volume) => (options.loudness() * volume / USUAL_VOLUME).min(1.0),
            Self::Muted => 0.0,
        }
    }
}

/// Plays the sounds of one game.
#[derive(Default)]
pub(super) struct Soundtrack {
    pub sound: Cell<Sound>,
    speaker: Speaker,
    /// Seconds since the last pulse, if there has been one since the game last stood still.
    silence: Cell<Option<f64>>,
    /// The serial of the last prompt that had its pulse.
    prompted: Cell<u32>,
}

impl Soundtrack {
    pub fn follow(&self, model: &Model) {
        let by_ear = model.options.by_ear;
        let cue_volume = self.sound.get().by_ear_volume(&model.options);
        let volume = match self.sound.get() {
            Sound::OnRequest if by_ear => cue_volume,
            Sound::Effects(volume) => volume,
            Sound::OnRequest | Sound::Muted => 0.0,
        };
        self.speaker.set_essential(by_ear);
        let audible = volume > 0.0 && !model.report.edited;
        self.speaker.keep_awake(audible && model.is_moving());
        if !audible {
            return;
        }
        // One sound a frame: a trapped ball can bounce hundreds of times in one.
        if let Some(effect) = model
            .report
            .events
            .iter()
            .rev()
            .find_map(|event| effect_of(event, model))
        {
            self.speaker.play(&tones(effect, model), volume);
        }
        if by_ear && let Some(cue) = self.cue_due(model) {
            let mirrored = model.screen.rotation.is_mirrored();
            let cue = if mirrored { cue.mirrored() } else { cue };
            self.speaker.play(&cue.pulse(0.0), cue_volume);
        }
    }

    /// In a turn, one pulse for each prompt. Otherwise a train of them, while the ball moves.
    fn cue_due(&self, model: &Model) -> Option<Cue> {
        let (shown, silence) = (&model.presentation, self.silence.take());
        if shown.turn.is_some() {
            let is_new = self.prompted.replace(shown.guidance_serial) != shown.guidance_serial;
            return Cue::of(&shown.guidance.filter(|_| is_new && model.is_live())?);
        }
        self.prompted.set(u32::MAX);
        let side = model.attended().filter(|_| model.is_moving())?;
        let cue = Cue::of(&Guidance::of(&model.game, side, false))?;
        let elapsed = model.report.inputs.len() as f64 / f64::from(TICKS_PER_SECOND) / model.rate();
        let silence = silence
            .map(|silence| silence + elapsed)
            .filter(|silence| *silence < cue.interval());
        self.silence.set(silence.or(Some(0.0)));
        silence.is_none().then_some(cue)
    }

    pub fn close(&self) {
        self.speaker.close();
    }
}

/// Play by ear keeps to the few sounds that it teaches.
fn effect_of(event: &Event, model: &Model) -> Option<Effect> {
    let plain = model.options.by_ear;
    let you = model.lone_player().filter(|_| !plain);
    let beeps = model.variant() == Variant::Ts2068 && !plain;
    Some(match *event {
        Event::Served => return None,
        Event::Point { side, .. } if you == Some(side) => Effect::PointWon,
        Event::Point { .. } => Effect::Point,
        Event::Target { .. } => Effect::PointWon,
        Event::Finished { winner } if you == Some(winner.other()) => Effect::Defeat,
        Event::Finished { .. } => Effect::Victory,
        _ if beeps => Effect::Beep,
        Event::Return { .. } => Effect::Paddle,
        Event::Wall { .. } | Event::PaddleEnd { .. } => Effect::Wall,
    })
}

fn tones(effect: Effect, model: &Model) -> Vec<Tone> {
    let rises = effect == Effect::Paddle && !model.options.by_ear;
    let semitones = if rises {
        model.returns.min(HIGHEST_RISE + 1)
    } else {
        0
    };
    let raised = |tone: &Tone| Tone {
        hertz: (1..semitones).fold(tone.hertz, |hertz, _| hertz * SEMITONE),
        ..*tone
    };
    effect.tones().iter().map(raised).collect()
}
