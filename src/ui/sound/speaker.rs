//! An audio context that exists only once something sounds, and runs only while something may.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use web_sys::AudioContext;

use super::Tone;

/// Plays tones. A running context costs CPU even in silence, so it sleeps after the last one.
#[derive(Default)]
pub struct Speaker(Rc<State>);

#[derive(Default)]
struct State {
    context: RefCell<Option<AudioContext>>,
    kept_awake: Cell<bool>,
    /// When the last note ends, and the listener for that.
    last_note: RefCell<Option<(f64, EventListener)>>,
    sounding: Cell<bool>,
}

impl Speaker {
    /// Plays the tones now, at a volume from 0 to 1. Call it only after the player has acted.
    pub fn play(&self, tones: &[Tone], volume: f64) {
        let Some(context) = self.0.wake() else { return };
        for tone in tones {
            let Ok(note) = tone.schedule(&context, volume) else {
                continue;
            };
            let end = context.current_time() + tone.delay + tone.seconds;
            let mut last_note = self.0.last_note.borrow_mut();
            if last_note
                .as_ref()
                .is_none_or(|(last_end, _)| end > *last_end)
            {
                let state = Rc::downgrade(&self.0);
                let ended = EventListener::new(&note, "ended", move |_| {
                    if let Some(state) = state.upgrade() {
                        state.sounding.set(false);
                        state.sleep_if_idle();
                    }
                });
                *last_note = Some((end, ended));
                self.0.sounding.set(true);
            }
        }
    }

    /// Waking takes long enough to hear, so the context stays awake through play.
    pub(super) fn keep_awake(&self, awake: bool) {
        if self.0.kept_awake.replace(awake) != awake {
            if awake {
                self.0.wake();
            } else {
                self.0.sleep_if_idle();
            }
        }
    }

    pub(super) fn close(&self) {
        self.0.last_note.take();
        self.0.sounding.set(false);
        if let Some(context) = self.0.context.take() {
            let _ = context.close();
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.close();
    }
}

impl State {
    fn wake(&self) -> Option<AudioContext> {
        let mut context = self.context.borrow_mut();
        match &*context {
            Some(context) => ignore_rejection(context.resume()),
            None => *context = AudioContext::new().ok(),
        }
        context.clone()
    }

    fn sleep_if_idle(&self) {
        if let Some(context) = &*self.context.borrow()
            && !self.kept_awake.get()
            && !self.sounding.get()
        {
            ignore_rejection(context.suspend());
        }
    }
}

/// Closing a context rejects its pending promises, which would show as errors on the host page.
fn ignore_rejection(promise: Result<js_sys::Promise, wasm_bindgen::JsValue>) {
    if let Ok(promise) = promise {
        let _ = js_sys::Promise::all_settled(&js_sys::Array::of1(&promise));
    }
}
