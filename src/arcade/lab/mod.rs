//! The collision lab: the real engine's geometry, with its safeguards on switches.

mod bench;
mod diagram;
mod panels;
mod readout;
mod rig;

use std::rc::Rc;

use yew::prelude::*;

use self::bench::Plan;
use self::panels::Panels;
use self::rig::Rig;
use super::court::Court;
use super::inputs::switch;
use super::playback::{
    STEP_FORWARD, TO_START, announcement, back_button, drive, is_playing, play_button,
};
use super::widgets::{element, icon_button, text};
use crate::ui::Drive;

const SLOW_MOTION: f64 = 0.1;

/// A callback that acts on the rig.
fn on<T: 'static>(rig: &Rc<Rig>, act: fn(&Rig, T)) -> Callback<T> {
    let rig = rig.clone();
    Callback::from(move |value| act(&rig, value))
}

#[component]
pub fn Lab() -> Html {
    let rig = use_memo((), |()| Rig::new(Plan::default()));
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
        icon_button(
            "button",
            TO_START,
            "Restart",
            on(&rig, |rig, ()| rig.start(rig.plan(), false)),
        ),
        play_button(playing, &on(&rig, Rig::set_playing)),
        icon_button(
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
                            onpointerup={on(&rig, |rig, _| rig.release())}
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
