//! The one frame loop.

use std::cell::Cell;
use std::rc::Rc;

use gloo::render::{AnimationFrame, request_animation_frame};
use yew::prelude::*;

use super::use_resource;
use crate::ui::PongHandle;
use crate::ui::model::{Action, Model};

struct Loop {
    handle: PongHandle,
    generation: u32,
    /// Dropping it cancels the frame.
    pending: Cell<Option<AnimationFrame>>,
}

impl Loop {
    fn request(self: &Rc<Self>) {
        let weak = Rc::downgrade(self);
        self.pending.set(Some(request_animation_frame(move |now| {
            let Some(this) = weak.upgrade() else { return };
            this.handle.send(Action::Frame {
                generation: this.generation,
                now,
            });
            // If that frame stopped the game, the render that follows drops this request.
            this.request();
        })));
    }
}

/// Sends a frame to the reducer for as long as something moves. Rest, a new generation and
/// unmounting each cancel the pending frame.
#[hook]
pub fn use_animation(handle: &PongHandle, model: &Model) {
    let (handle, generation, moving) = (handle.clone(), model.generation, model.is_moving());
    use_resource(
        generation << 1 | u32::from(moving),
        Box::new(move || {
            let frames = Rc::new(Loop {
                handle,
                generation,
                pending: Cell::new(None),
            });
            if moving {
                frames.request();
            }
            Box::new(frames)
        }),
    );
}
