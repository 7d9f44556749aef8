//! Running the experiment: what the buttons and the pointer do to it.

use std::cell::{Cell, RefCell};

use web_sys::Element;
use yew::prelude::*;

use super::experiment::{Conditions, Experiment};
use crate::arcade::playback::jump;
use crate::engine::DVec2;
use crate::ui::PongHandle;

/// A press that moves less than this share of the field's width places the ball without aiming it.
const MINIMUM_AIM: f64 = 0.02;

/// The experiment, and the game component that shows it.
pub struct Runner {
    pub experiment: RefCell<Experiment>,
    pub handle: PongHandle,
    pub canvas: NodeRef,
    /// The pointer that placed the ball, while it is down.
    aiming: Cell<Option<i32>>,
}

impl Runner {
    pub fn new(conditions: Conditions) -> Self {
        let experiment = Experiment::new(conditions);
        let handle = PongHandle::with_game(experiment.game.clone());
        jump(&handle, &experiment.game, false);
        Self {
            experiment: experiment.into(),
            handle,
            canvas: NodeRef::default(),
            aiming: Cell::default(),
        }
    }

    pub fn conditions(&self) -> Conditions {
        self.experiment.borrow().conditions
    }

    pub fn start(&self, conditions: Conditions, playing: bool) {
        self.experiment.replace(Experiment::new(conditions));
        self.show(playing);
    }

    /// Past the end, playing begins again.
    pub fn set_playing(&self, playing: bool) {
        if playing && self.experiment.borrow().is_over() {
            self.experiment.replace(Experiment::new(self.conditions()));
        }
        self.show(playing);
    }

    pub fn step(&self) {
        if !self.experiment.borrow().is_over() {
            self.experiment.borrow_mut().step();
        }
        self.show(false);
    }

    fn show(&self, playing: bool) {
        jump(&self.handle, &self.experiment.borrow().game, playing);
    }

    pub fn press(&self, event: &PointerEvent) {
        if let Some(canvas) = self
            .canvas
            .cast::<Element>()
            .filter(|_| event.button() == 0)
        {
            let _ = canvas.set_pointer_capture(event.pointer_id());
            self.aiming.set(Some(event.pointer_id()));
            self.start(self.conditions().placed(self.locate(&canvas, event)), false);
        }
    }

    pub fn drag(&self, event: &PointerEvent) {
        let aiming = self.aiming.get() == Some(event.pointer_id()) && event.buttons() & 1 != 0;
        if let Some(canvas) = self.canvas.cast::<Element>().filter(|_| aiming) {
            let conditions = self.conditions();
            let aim = self.locate(&canvas, event) - conditions.ball.position();
            if aim.length() > MINIMUM_AIM * conditions.layout().size.x {
                self.start(
                    conditions.launched(aim.normalize() * conditions.ball.velocity().length()),
                    false,
                );
            }
        }
    }

    pub fn release(&self) {
        self.aiming.set(None);
    }

    fn locate(&self, canvas: &Element, event: &PointerEvent) -> DVec2 {
        let bounds = canvas.get_bounding_client_rect();
        let pointer = DVec2::new(event.client_x().into(), event.client_y().into());
        (pointer - DVec2::new(bounds.x(), bounds.y())) * self.conditions().layout().size.x
            / bounds.width()
    }
}
