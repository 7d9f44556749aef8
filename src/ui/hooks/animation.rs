//! The one frame loop.

use std::cell::Cell;
use std::rc::Rc;

use gloo::render::request_animation_frame;
use wasm_bindgen::prelude::*;
use web_sys::Window;
use yew::prelude::*;

use super::{Resource, use_resource};
use crate::ui::PongHandle;
use crate::ui::model::Model;
use crate::ui::owner::window_of;

struct Loop {
    handle: PongHandle,
    generation: u32,
    window: Window,
    /// Dropping it cancels the frame.
    pending: Cell<Option<Box<dyn Resource>>>,
}

impl Loop {
    fn request(self: &Rc<Self>) {
        let weak = Rc::downgrade(self);
        let play = move |now| {
            let Some(this) = weak.upgrade() else { return };
            this.handle.play_frame(this.generation, now);
            // If that frame stopped the game, the render that follows drops this request.
            this.request();
        };
        self.pending
            .set(Some(request_frame(&self.window, Box::new(play))));
    }
}

/// Dropping the result cancels the frame.
pub fn request_frame(window: &Window, play: Box<dyn Fn(f64)>) -> Box<dyn Resource> {
    if *window == gloo::utils::window() {
        Box::new(request_animation_frame(play))
    } else {
        Box::new(OtherFrame::request(window, play))
    }
}

/// A frame of a pop-up, whose opener has none while it is hidden.
struct OtherFrame {
    window: Window,
    id: i32,
    _callback: Closure<dyn FnMut(JsValue)>,
}

impl OtherFrame {
    fn request(window: &Window, play: impl Fn(f64) + 'static) -> Self {
        let callback = Closure::new(move |now: JsValue| play(now.unchecked_into_f64()));
        Self {
            id: window
                .request_animation_frame(callback.as_ref().unchecked_ref())
                .unwrap_or(0),
            window: window.clone(),
            _callback: callback,
        }
    }
}

impl Drop for OtherFrame {
    fn drop(&mut self) {
        let _ = self.window.cancel_animation_frame(self.id);
    }
}

/// Sends a frame to the reducer for as long as something moves. Rest, a new generation and
/// unmounting each cancel the pending frame.
#[hook]
pub fn use_animation(handle: &PongHandle, region: &NodeRef, model: &Model) {
    let (handle, region) = (handle.clone(), region.clone());
    let (generation, moving) = (model.generation, model.is_moving());
    use_resource(
        generation << 1 | u32::from(moving),
        Box::new(move || {
            let window = region.get().map(|region| window_of(&region));
            let frames = Rc::new(Loop {
                handle,
                generation,
                window: window.unwrap_or_else(gloo::utils::window),
                pending: Cell::new(None),
            });
            if moving {
                frames.request();
            }
            Box::new(frames)
        }),
    );
}
