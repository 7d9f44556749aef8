//! Running the experiment: what the buttons and the pointer do to it.

use std::cell::{Cell, RefCell};

use web_sys::Element;
use yew::prelude::*;

use super::bench::{Bench, Plan};
use crate::arcade::playback::jump;
use crate::engine::DVec2;
use crate::ui::PongHandle;

/// A press that moves less than this share of the field's width places the ball without aiming it.
const LEAST_AIM: f64 = 0.02;

/// The experiment, and the game component that shows it.
pub struct Rig {
    pub bench: RefCell<Bench>,
    pub handle: PongHandle,
    pub canvas: NodeRef,
    /// The pointer that placed the ball, while it is down.
    aiming: Cell<Option<i32>>,
}

impl Rig {
    pub fn new(plan: Plan) -> Self {
        let bench = Bench::new(plan);
        let handle = PongHandle::with_game(bench.game.clone());
        jump(&handle, &bench.game, false);
        Self {
            bench: bench.into(),
            handle,
            canvas: NodeRef::default(),
            aiming: Cell::default(),
        }
    }

    pub fn plan(&self) -> Plan {
        self.bench.borrow().plan
    }

    pub fn start(&self, plan: Plan, playing: bool) {
        self.bench.replace(Bench::new(plan));
        self.show(playing);
    }

    /// Past the end, playing begins again.
    pub fn set_playing(&self, playing: bool) {
        if playing && self.bench.borrow().is_over() {
            self.bench.replace(Bench::new(self.plan()));
        }
        self.show(playing);
    }

    pub fn step(&self) {
        if !self.bench.borrow().is_over() {
            self.bench.borrow_mut().step();
        }
        self.show(false);
    }

    fn show(&self, playing: bool) {
        jump(&self.handle, &self.bench.borrow().game, playing);
    }

    pub fn press(&self, event: &PointerEvent) {
        if let Some(canvas) = self
            .canvas
            .cast::<Element>()
            .filter(|_| event.button() == 0)
        {
            let _ = canvas.set_pointer_capture(event.pointer_id());
            self.aiming.set(Some(event.pointer_id()));
            self.start(self.plan().placed(self.locate(&canvas, event)), false);
        }
    }

    pub fn drag(&self, event: &PointerEvent) {
        let aiming = self.aiming.get() == Some(event.pointer_id()) && event.buttons() & 1 != 0;
        if let Some(canvas) = self.canvas.cast::<Element>().filter(|_| aiming) {
            let plan = self.plan();
            let aim = self.locate(&canvas, event) - plan.ball.position();
            if aim.length() > LEAST_AIM * plan.layout().size.x {
                self.start(
                    plan.launched(aim.normalize() * plan.ball.velocity().length()),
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
        (pointer - DVec2::new(bounds.x(), bounds.y())) * self.plan().layout().size.x
            / bounds.width()
    }
}
