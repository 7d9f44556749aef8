//! The controls that set up an experiment. Each one answers with the whole new plan.

use std::ops::RangeInclusive;

use yew::prelude::*;

use super::bench::Plan;
use crate::arcade::games::title;
use crate::arcade::inputs::{Slider, switch};
use crate::arcade::widgets::{button, chip, element, fieldset, text};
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
    pub plan: Plan,
    pub onplan: Callback<Plan>,
    pub onscenario: Callback<Plan>,
}

#[component]
pub fn Panels(props: &PanelsProps) -> Html {
    let card = |heading, mut parts: Vec<Html>| {
        parts.insert(0, text("h3", "", heading));
        element("div", "card", parts)
    };
    let cards = [
        card("Physics", props.physics()),
        card("Scenarios", props.scenarios()),
        card("Starting position", props.position()),
    ];
    element("div", "lab-panels", cards)
}

impl PanelsProps {
    fn slider(
        &self,
        (label, unit): (&'static str, &str),
        range: RangeInclusive<i32>,
        value: f64,
        set: fn(&mut Plan, f64),
    ) -> Html {
        let value = value.round() as i32;
        Html::from(Slider {
            label,
            step: if *range.end() > 1000 { 10 } else { 1 },
            range,
            value,
            reading: format!("{value}{unit}"),
            change: self.edit(move |plan, value| set(plan, f64::from(value))),
        })
    }

    fn switch(&self, label: &'static str, on: bool, set: fn(&mut Plan, bool)) -> Html {
        switch(label, on, self.edit(set))
    }

    /// Answers a control's value with the plan as `set` leaves it.
    fn edit<T>(&self, set: impl Fn(&mut Plan, T) + 'static) -> Callback<T> {
        let plan = self.plan;
        self.onplan.reform(move |value| {
            let mut plan = plan;
            set(&mut plan, value);
            plan
        })
    }

    fn physics(&self) -> Vec<Html> {
        let Plan { physics, ball, .. } = self.plan;
        vec![
            self.switch("Swept collision", physics.swept, |plan, on| {
                plan.physics.swept = on
            }),
            self.switch("Positional correction", physics.corrected, |plan, on| {
                plan.physics.corrected = on
            }),
            self.slider(
                ("Maximum angle", "°"),
                0..=90,
                physics.max_angle,
                |plan, degrees| plan.physics.max_angle = degrees,
            ),
            self.slider(
                ("Dead zone", "%"),
                0..=50,
                physics.dead_zone * 100.0,
                |plan, percent| plan.physics.dead_zone = percent / 100.0,
            ),
            self.slider(
                ("Ball speed", " units a second"),
                10..=6000,
                ball.velocity().length(),
                |plan, speed| *plan = plan.launched(plan.ball.velocity().normalize() * speed),
            ),
            text(
                "p",
                "muted",
                "The angle and the dead zone shape returns in Redux and Rugby. Nothing here changes a match.",
            ),
        ]
    }

    fn scenarios(&self) -> Vec<Html> {
        let physics = self.plan.physics;
        let passes = Scenario::ALL.map(|scenario| scenario.passes(physics));
        let row = |(index, scenario): (usize, &Scenario)| {
            let run = self
                .onscenario
                .reform(move |()| Plan::of_scenario(index, physics));
            let (class, verdict) = if passes[index] {
                ("pass", "Pass")
            } else {
                ("fail", "Fail")
            };
            let class_of_row = if self.plan.scenario == Some(index) {
                "current"
            } else {
                ""
            };
            let parts = [
                button("button", scenario.name, run),
                text("b", class, verdict),
                text("small", "muted", scenario.expectation),
            ];
            element("li", class_of_row, parts)
        };
        let passed = passes.iter().filter(|&&passes| passes).count();
        vec![
            html! { <p aria-live="polite">{ format!("{passed} of {} pass. Choose one to watch it.", passes.len()) }</p> },
            element(
                "ul",
                "lab-scenarios",
                Scenario::ALL
                    .iter()
                    .enumerate()
                    .map(row)
                    .collect::<Vec<_>>(),
            ),
        ]
    }

    fn position(&self) -> Vec<Html> {
        let plan @ Plan { ball, paddles, .. } = self.plan;
        let layout = plan.layout();
        let tops = || 0..=layout.paddle_range.1 as i32;
        let games = COURTS.map(|variant| {
            let pick = self.onplan.reform(move |()| plan.in_game(variant));
            chip("lab-game", plan.variant == variant, title(variant), pick)
        });
        vec![
            fieldset("chips", "Game", games.into()),
            self.slider(
                ("Ball x", ""),
                0..=layout.size.x as i32,
                ball.x,
                |plan, x| *plan = plan.placed(DVec2::new(x, plan.ball.y)),
            ),
            self.slider(
                ("Ball y", ""),
                0..=layout.size.y as i32,
                ball.y,
                |plan, y| *plan = plan.placed(DVec2::new(plan.ball.x, y)),
            ),
            self.slider(
                ("Direction", "°"),
                -180..=180,
                ball.velocity().to_angle().to_degrees(),
                |plan, degrees| {
                    let direction = DVec2::from_angle(degrees.to_radians());
                    *plan = plan.launched(direction * plan.ball.velocity().length());
                },
            ),
            self.slider(("Left paddle", ""), tops(), paddles[0], |plan, top| {
                (plan.paddles[0], plan.scenario) = (top, None)
            }),
            self.slider(("Right paddle", ""), tops(), paddles[1], |plan, top| {
                (plan.paddles[1], plan.scenario) = (top, None)
            }),
            self.switch("CPUs move the paddles", plan.cpus, |plan, on| {
                (plan.cpus, plan.scenario) = (on, None)
            }),
        ]
    }
}
