//! The collision lab: the real engine's geometry, with its safeguards on switches.

mod diagram;
mod experiment;
mod panels;
mod readout;
mod runner;

use std::rc::Rc;

use yew::prelude::*;

use self::experiment::Conditions;
use self::panels::Panels;
use self::runner::Runner;
use super::game_view::GameView;
use super::inputs::Switch;
use super::links::HomeButton;
use super::playback::{PlayButton, STEP_FORWARD, TO_START, drive, is_playing};
use super::widgets::Button;
use crate::ui::Drive;

const SLOW_MOTION: f64 = 0.1;

/// A callback that acts on the runner.
fn on<T: 'static>(runner: &Rc<Runner>, act: fn(&Runner, T)) -> Callback<T> {
    let runner = runner.clone();
    Callback::from(move |value| act(&runner, value))
}

#[component]
pub fn Lab() -> Html {
    let runner = use_memo((), |()| Runner::new(Conditions::default()));
    let render = use_force_update();
    // The same callbacks on every render, so that the panels do not render for a frame.
    let kept = use_memo((), |()| {
        let ticking = runner.clone();
        let tick = move || {
            let mut experiment = ticking.experiment.borrow_mut();
            let events = (!experiment.is_over()).then(|| experiment.step())?;
            Some((experiment.game.clone(), events))
        };
        (
            on(&runner, |runner, conditions| {
                runner.start(conditions, is_playing(&runner.handle.game()))
            }),
            on(&runner, |runner, conditions| runner.start(conditions, true)),
            drive(&runner.handle, tick, move |_| render.force_update()),
        )
    });
    let (onchange, onscenario, _) = &*kept;
    let slow = use_state(|| false);
    let set_slow = slow.setter();

    let (experiment, playing) = (
        runner.experiment.borrow(),
        is_playing(&runner.handle.game()),
    );
    let size = experiment.game.layout().size;
    let spoken = if playing || experiment.tick == 0 {
        String::new()
    } else {
        readout::summary(&experiment)
    };
    html! {
        <div class="page lab">
            <div class="lab-top">
                <h2>{ "Collision lab" }</h2>
                <p class="muted">{ "Press the court to place the ball, and drag to aim it, or use the sliders." }</p>
            </div>
            <div class="lab-view">
                <div class="lab-court">
                    <GameView handle={runner.handle.clone()} drive={Drive::Playback(if *slow { SLOW_MOTION } else { 1.0 })}>
                        <svg
                            ref={&runner.canvas}
                            class="lab-diagram"
                            viewBox={format!("0 0 {} {}", size.x as u32, size.y as u32)}
                            aria-hidden="true"
                            onpointerdown={on(&runner, |runner, event| runner.press(&event))}
                            onpointerup={on(&runner, |runner, _| runner.release())}
                            onpointermove={on(&runner, |runner, event| runner.drag(&event))}
                        >
                            { diagram::diagram(&experiment) }
                        </svg>
                    </GameView>
                    <div class="transport">
                        <Button icon={TO_START} onpress={on(&runner, |runner, ()| runner.start(runner.conditions(), false))}>
                            { "Restart" }
                        </Button>
                        <PlayButton {playing} onchange={on(&runner, Runner::set_playing)} />
                        <Button icon={STEP_FORWARD} onpress={on(&runner, |runner, ()| runner.step())}>{ "Step" }</Button>
                    </div>
                </div>
                <div class="lab-details">
                    <Switch label="Slow motion" checked={*slow} onchange={move |slow| set_slow.set(slow)} />
                    { diagram::key() }
                    { readout::readout(&experiment) }
                    <p class="unseen" aria-live="polite">{ spoken }</p>
                </div>
            </div>
            <Panels conditions={experiment.conditions} {onchange} {onscenario} />
            <div class="row"><HomeButton /></div>
        </div>
    }
}
