//! The sounds that the page itself makes. The game plays its own.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::ui::{Effect, Sound, Speaker};

/// The page's own controls, but for those whose whole job is to make another sound.
const CLICKS: &str = ".button:not(.sample), [role=tab], [type=radio], .switch input";

/// Plays effects, as loud as `sound` allows.
#[hook]
pub fn use_speaker(sound: Sound) -> Callback<Effect> {
    let speaker = use_memo((), |()| Speaker::default());
    use_callback(sound, move |effect: Effect, sound| {
        if let Sound::Effects(volume) = *sound
            && volume > 0.0
        {
            speaker.play(effect.tones(), volume);
        }
    })
}

/// Answers any click on the page that presses a control.
#[hook]
pub fn use_click_sound(sound: Sound) {
    let play = use_speaker(sound);
    use_effect_with(play, |play| {
        let (play, timer) = (play.clone(), Cell::new(None));
        let listener = EventListener::new(&window(), "click", move |event| {
            let target = event
                .target()
                .and_then(|target| target.dyn_into::<Element>().ok());
            if target
                .and_then(|target| target.closest(CLICKS).ok()?)
                .is_some()
            {
                // Starting the first sound takes several frames, which the click's answer must not wait for.
                let play = play.clone();
                timer.set(Some(Timeout::new(0, move || play.emit(Effect::Click))));
            }
        });
        || drop(listener)
    });
}
