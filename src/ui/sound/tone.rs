//! Single notes, and the effects made of them.

use wasm_bindgen::JsValue;
use web_sys::{BaseAudioContext, OscillatorNode, OscillatorType};

/// A note fades in and out over this long, so that it does not pop.
const FADE_SECONDS: f64 = 0.006;

/// One note.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    /// Its pitch.
    pub hertz: f64,
    /// When it starts, in seconds from being played.
    pub delay: f64,
    /// How long it lasts.
    pub seconds: f64,
    /// A square wave instead of a sine.
    pub buzzy: bool,
}

impl Tone {
    /// Schedules the note in a live or offline context, in mono, at a volume from 0 to 1.
    pub fn schedule(
        &self,
        context: &BaseAudioContext,
        volume: f64,
    ) -> Result<OscillatorNode, JsValue> {
        // A square wave sounds far louder than a sine of the same height.
        let peak = (volume * if self.buzzy { 0.12 } else { 0.35 }) as f32;
        let start = context.current_time() + self.delay;
        let end = start + self.seconds;

        let envelope = context.create_gain()?;
        let gain = envelope.gain();
        gain.set_value(0.0);
        gain.set_value_at_time(0.0, start)?;
        gain.linear_ramp_to_value_at_time(peak, start + FADE_SECONDS)?;
        gain.linear_ramp_to_value_at_time(peak * 0.6, end - FADE_SECONDS)?;
        gain.linear_ramp_to_value_at_time(0.0, end)?;
        envelope.connect_with_audio_node(&context.destination())?;

        let oscillator = context.create_oscillator()?;
        if self.buzzy {
            oscillator.set_type(OscillatorType::Square);
        }
        oscillator.frequency().set_value(self.hertz as f32);
        oscillator.connect_with_audio_node(&envelope)?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)?;
        Ok(oscillator)
    }
}

/// A sound for something that happened. All are buzzy, unlike the pure pulses of a [`Cue`](super::Cue).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A low knock.
    Wall,
    /// A bright blip.
    Paddle,
    /// Two falling notes.
    Point,
    /// A rising fanfare.
    Victory,
    /// Two rising notes, for a lone player's point.
    PointWon,
    /// A falling phrase, for a lone player's lost match.
    Defeat,
    /// A tick for a pressed control.
    #[cfg(any(all(test, target_arch = "wasm32"), feature = "arcade"))]
    Click,
    /// TS2068's bounce.
    Beep,
}

impl Effect {
    /// Its notes.
    pub fn tones(self) -> &'static [Tone] {
        const fn note(hertz: f64, delay: f64, seconds: f64) -> Tone {
            Tone {
                hertz,
                delay,
                seconds,
                buzzy: true,
            }
        }
        match self {
            Self::Wall => const { &[note(147.0, 0.0, 0.05)] },
            Self::Paddle => const { &[note(587.0, 0.0, 0.08)] },
            Self::Point => const { &[note(392.0, 0.0, 0.12), note(262.0, 0.12, 0.22)] },
            Self::PointWon => const { &[note(698.0, 0.0, 0.1), note(1047.0, 0.1, 0.2)] },
            Self::Defeat => {
                const {
                    &[
                        note(330.0, 0.0, 0.18),
                        note(262.0, 0.18, 0.18),
                        note(196.0, 0.36, 0.4),
                    ]
                }
            }
            Self::Victory => {
                const {
                    &[
                        note(523.0, 0.0, 0.12),
                        note(659.0, 0.12, 0.12),
                        note(784.0, 0.24, 0.12),
                        note(1047.0, 0.36, 0.35),
                    ]
                }
            }
            #[cfg(any(all(test, target_arch = "wasm32"), feature = "arcade"))]
            Self::Click => const { &[note(1175.0, 0.0, 0.02)] },
            Self::Beep => const { &[note(466.0, 0.0, 0.1)] },
        }
    }
}
