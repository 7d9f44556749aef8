//! The collision lab: the real engine's geometry, with its safeguards on switches.

mod bench;
mod diagram;
mod panels;
mod readout;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use self::bench::{Bench, Plan};
use self::panels::Panels;
use super::court::Court;
use super::inputs::switch;
use super::playback::{
    STEP_FORWARD, TO_START, announcement, back_button, drive, is_playing, jump, play_button,
    transport_button,
};

use super::widgets::{element, text};
use crate::engine::DVec2;
use crate::ui::{Drive, PongHandle};

const SLOW_MOTION: f64 = 0.1;
/// A press that moves less than this share of the field's width places the ball without aiming it.
const LEAST_AIM: f64 = 0.02;

/// The experiment, and the game component that shows it.
struct Rig {
    bench: RefCell<Bench>,
    handle: PongHandle,
    canvas: NodeRef,
    /// The pointer that placed the ball, while it is down.
    aiming: Cell<Option<i32>>,
}

impl Rig {
    fn plan(&self) -> Plan {
        self.bench.borrow().plan
    }

    fn start(&self, plan: Plan, playing: bool) {
        self.bench.replace(Bench::new(plan));
        self.show(playing);
    }

    /// Past the end, playing begins again.
    fn set_playing(&self, playing: bool) {
        if playing && self.bench.borrow().is_over() {
            self.bench.replace(Bench::new(self.plan()));
        }
        self.show(playing);
    }

    fn step(&self) {
        if !self.bench.borrow().is_over() {
            self.bench.borrow_mut().step();
        }
        self.show(false);
    }

    fn show(&self, playing: bool) {
        jump(&self.handle, &self.bench.borrow().game, playing);
    }

    fn press(&self, event: &PointerEvent) {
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

    fn drag(&self, event: &PointerEvent) {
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

    fn locate(&self, canvas: &Element, event: &PointerEvent) -> DVec2 {
        let bounds = canvas.get_bounding_client_rect();
        let pointer = DVec2::new(event.client_x().into(), event.client_y().into());
        (pointer - DVec2::new(bounds.x(), bounds.y())) * self.plan().layout().size.x
            / bounds.width()
    }
}

/// A callback that acts on the rig.
fn on<T: 'static>(rig: &Rc<Rig>, act: fn(&Rig, T)) -> Callback<T> {
    let rig = rig.clone();
    Callback::from(move |value| act(&rig, value))
}

#[component]
pub fn Lab() -> Html {
    let rig = use_memo((), |()| {
        let bench = Bench::new(Plan::default());
        let handle = PongHandle::with_game(bench.game.clone());
        jump(&handle, &bench.game, false);
        Rig {
            bench: bench.into(),
            handle,
            canvas: NodeRef::default(),
            aiming: Cell::default(),
        }
    });
    let render = use_force_update();
    // The same callbacks on every render, so that the panels do not render for a frame.
    let kept = use_memo((), |()| {
        let ticking = rig.clone();
        let tick = move || {
            let mut bench = ticking.bench.borrow_mut();
            let events = (!bench.is_over()).then(|| bench.step())?;
            Some((bench.game.clone(), events))
        };
        (
            on(&rig, |rig, plan| {
                rig.start(plan, is_playing(&rig.handle.game()))
            }),
            on(&rig, |rig, plan| rig.start(plan, true)),
            drive(&rig.handle, tick, move |_| render.force_update()),
        )
    });
    let (onplan, onscenario, _) = &*kept;
    let slow = use_state(|| false);
    let set_slow = slow.setter();

    let (bench, playing) = (rig.bench.borrow(), is_playing(&rig.handle.game()));
    let size = bench.game.layout().size;
    let transport = [
        transport_button(
            "button",
            TO_START,
            "Restart",
            on(&rig, |rig, ()| rig.start(rig.plan(), false)),
        ),
        play_button(playing, &on(&rig, Rig::set_playing)),
        transport_button(
            "button",
            STEP_FORWARD,
            "Step",
            on(&rig, |rig, ()| rig.step()),
        ),
    ];
    let introduction = [
        text("h2", "", "Collision lab"),
        text(
            "p",
            "muted",
            "Press the court to place the ball, and drag to aim it, or use the sliders.",
        ),
    ];
    let spoken = if playing || bench.tick == 0 {
        String::new()
    } else {
        readout::summary(&bench)
    };
    let details = [
        switch(
            "Slow motion",
            *slow,
            (move |slow| set_slow.set(slow)).into(),
        ),
        diagram::key(),
        readout::readout(&bench),
        announcement(&spoken),
    ];
    html! {
        <div class="page lab">
            { element("div", "lab-top", introduction) }
            <div class="lab-view">
                <div class="lab-court">
                    <Court handle={rig.handle.clone()} drive={Drive::Playback(if *slow { SLOW_MOTION } else { 1.0 })} plain=true>
                        <svg
                            ref={&rig.canvas}
                            class="lab-diagram"
                            viewBox={format!("0 0 {} {}", size.x as u32, size.y as u32)}
                            aria-hidden="true"
                            onpointerdown={on(&rig, |rig, event| rig.press(&event))}
                            onpointerup={on(&rig, |rig, _| rig.aiming.set(None))}
                            onpointermove={on(&rig, |rig, event| rig.drag(&event))}
                        >
                            { diagram::diagram(&bench) }
                        </svg>
                    </Court>
                    { element("div", "transport", transport) }
                </div>
                { element("div", "lab-details", details) }
            </div>
            <Panels plan={bench.plan} {onplan} {onscenario} />
            { back_button(super::route::back_to_game) }
        </div>
    }
}
