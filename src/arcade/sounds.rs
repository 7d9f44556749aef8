//! The sounds that the page itself makes. The game plays its own.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use super::store;
use crate::ui::{Effect, Sound, Speaker};

/// The page's own controls, but for those whose whole job is to make another sound.
const CLICKS: &str = ".button:not(.sample), [role=tab], [type=radio], .switch input";

pub fn play(effect: Effect) {
    thread_local!(static SPEAKER: Speaker = Speaker::default());
    if let Sound::Effects(volume) = store::settings().sound()
        && volume > 0.0
    {
        SPEAKER.with(|speaker| speaker.play(effect.tones(), volume));
    }
}

/// Answers any click on the page that pressed a control.
pub fn answer_click(event: &Event) {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    if target
        .and_then(|target| target.closest(CLICKS).ok()?)
        .is_some()
    {
        play(Effect::Click);
    }
}
