//! The controls that set up an experiment. Each one answers with the whole of the new conditions.

use std::ops::RangeInclusive;

use yew::prelude::*;

use super::experiment::Conditions;
use crate::arcade::games::title;
use crate::arcade::inputs::{Slider, Switch};
use crate::arcade::widgets::{Button, Fieldset, Radio};
use crate::engine::{DVec2, Scenario, Variant};

/// TS2068 moves a cell at a time, so it has no geometry to show.
const COURTS: [Variant; 4] = [
    Variant::Classic,
    Variant::Redux,
    Variant::Rugby,
    Variant::Super,
];

#[derive(PartialEq, Properties)]
pub struct PanelsProps {
    pub conditions: Conditions,
    pub onchange: Callback<Conditions>,
    pub onscenario: Callback<Conditions>,
}

#[component]
pub fn Panels(props: &PanelsProps) -> Html {
    html! {
        <div class="lab-panels">
            <div class="card">
                <h3>{ "Physics" }</h3>
                { for props.physics() }
                <p class="muted">
                    { "The angle and the dead zone shape returns in Redux and Rugby. Nothing here changes a match." }
                </p>
            </div>
            <div class="card">
                <h3>{ "Scenarios" }</h3>
                { props.scenarios() }
            </div>
            <div class="card">
                <h3>{ "Starting position" }</h3>
                { props.games() }
                { for props.position() }
            </div>
        </div>
    }
}

impl PanelsProps {
    fn slider(
        &self,
        (label, unit): (&'static str, &str),
        range: RangeInclusive<i32>,
        value: f64,
        set: fn(&mut Conditions, f64),
    ) -> Html {
        let value = value.round() as i32;
        let step = if *range.end() > 1000 { 10 } else { 1 };
        let onchange = self.edit(move |conditions, value| set(conditions, f64::from(value)));
        html! { <Slider {label} {range} {step} {value} reading={format!("{value}{unit}")} {onchange} /> }
    }

    fn switch(&self, label: &'static str, on: bool, set: fn(&mut Conditions, bool)) -> Html {
        html! { <Switch {label} checked={on} onchange={self.edit(set)} /> }
    }

    /// Answers a control's value with the conditions as `set` leaves them.
    fn edit<T>(&self, set: impl Fn(&mut Conditions, T) + 'static) -> Callback<T> {
        let conditions = self.conditions;
        self.onchange.reform(move |value| {
            let mut conditions = conditions;
            set(&mut conditions, value);
            conditions
        })
    }

    fn physics(&self) -> Vec<Html> {
        let Conditions { physics, ball, .. } = self.conditions;
        vec![
            self.switch("Swept collision", physics.swept, |conditions, on| {
                conditions.physics.swept = on
            }),
            self.switch(
                "Positional correction",
                physics.corrected,
                |conditions, on| conditions.physics.corrected = on,
            ),
            self.slider(
                ("Maximum angle", "°"),
                0..=90,
                physics.max_angle,
                |conditions, degrees| conditions.physics.max_angle = degrees,
            ),
            self.slider(
                ("Dead zone", "%"),
                0..=50,
                physics.dead_zone * 100.0,
                |conditions, percent| conditions.physics.dead_zone = percent / 100.0,
            ),
            self.slider(
                ("Ball speed", " units a second"),
                10..=6000,
                ball.velocity().length(),
                |conditions, speed| {
                    *conditions =
                        conditions.launched(conditions.ball.velocity().normalize() * speed)
                },
            ),
        ]
    }

    fn scenarios(&self) -> Html {
        let physics = self.conditions.physics;
        let passes = Scenario::ALL.map(|scenario| scenario.passes(physics));
        let row = |(index, scenario): (usize, &Scenario)| {
            let run = self
                .onscenario
                .reform(move |()| Conditions::of_scenario(index, physics));
            let (class, verdict) = if passes[index] {
                ("pass", "Pass")
            } else {
                ("fail", "Fail")
            };
            html! {
                <li class={(self.conditions.scenario == Some(index)).then_some("current")}>
                    <Button onpress={run}>{ scenario.name }</Button>
                    <b {class}>{ verdict }</b>
                    <small class="muted">{ scenario.expectation }</small>
                </li>
            }
        };
        let passed = passes.iter().filter(|&&passes| passes).count();
        html! {
            <>
                <p aria-live="polite">{ format!("{passed} of {} pass. Choose one to watch it.", passes.len()) }</p>
                <ul class="lab-scenarios">{ for Scenario::ALL.iter().enumerate().map(row) }</ul>
            </>
        }
    }

    fn games(&self) -> Html {
        let conditions = self.conditions;
        html! {
            <Fieldset legend="Game">
                for variant in COURTS {
                    <Radio
                        group="lab-game"
                        checked={conditions.variant == variant}
                        onpick={self.onchange.reform(move |()| conditions.in_game(variant))}
                    >
                        { title(variant) }
                    </Radio>
                }
            </Fieldset>
        }
    }

    fn position(&self) -> Vec<Html> {
        let conditions @ Conditions { ball, paddles, .. } = self.conditions;
        let layout = conditions.layout();
        let tops = || 0..=layout.paddle_range.1 as i32;
        vec![
            self.slider(
                ("Ball x", ""),
                0..=layout.size.x as i32,
                ball.x,
                |conditions, x| *conditions = conditions.placed(DVec2::new(x, conditions.ball.y)),
            ),
            self.slider(
                ("Ball y", ""),
                0..=layout.size.y as i32,
                ball.y,
                |conditions, y| *conditions = conditions.placed(DVec2::new(conditions.ball.x, y)),
            ),
            self.slider(
                ("Direction", "°"),
                -180..=180,
                ball.velocity().to_angle().to_degrees(),
                |conditions, degrees| {
                    let direction = DVec2::from_angle(degrees.to_radians());
                    *conditions =
                        conditions.launched(direction * conditions.ball.velocity().length());
                },
            ),
            self.slider(
                ("Left paddle", ""),
                tops(),
                paddles[0],
                |conditions, top| (conditions.paddles[0], conditions.scenario) = (top, None),
            ),
            self.slider(
                ("Right paddle", ""),
                tops(),
                paddles[1],
                |conditions, top| (conditions.paddles[1], conditions.scenario) = (top, None),
            ),
            self.switch(
                "CPUs move the paddles",
                conditions.cpus,
                |conditions, on| (conditions.cpus, conditions.scenario) = (on, None),
            ),
        ]
    }
}
