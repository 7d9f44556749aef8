//! The controls that set up an experiment. Each one answers with the whole of the new start.

use std::ops::RangeInclusive;

use yew::prelude::*;

use super::set_up::in_game;
use crate::arcade::games::title;
use crate::arcade::inputs::{Slider, Switch};
use crate::arcade::widgets::{Fieldset, Radio};
use crate::engine::{Axis, DVec2, Game, Level, Player, Side, Variant};
use crate::figure::{Edit, Start, degrees, from_degrees, heading};

const MOVERS: [(&str, Player, Axis); 4] = [
    ("Still", Player::Human, Axis::STILL),
    ("Up", Player::Human, Axis::UP),
    ("Down", Player::Human, Axis::DOWN),
    ("CPU", Player::Cpu(Level::Medium), Axis::STILL),
];

#[derive(PartialEq, Properties)]
pub struct PanelsProps {
    pub start: Start,
    pub onchange: Callback<Start>,
}

#[component]
pub fn Panels(props: &PanelsProps) -> Html {
    // Every start that the lab is given has been played.
    let Ok(game) = props.start.game() else {
        return Html::default();
    };
    html! {
        <>
            <div class="card">
                <h3>{ "Physics" }</h3>
                { for props.physics() }
                <p class="muted">
                    { "The angle and the dead zone shape returns in Redux and Rugby. Nothing here changes the grid, or a match." }
                </p>
            </div>
            <div class="card">
                <h3>{ "Starting position" }</h3>
                { props.games() }
                { for props.ball(&game) }
                { for Side::BOTH.map(|side| props.paddle(side, &game)) }
                { props.length() }
            </div>
        </>
    }
}

impl PanelsProps {
    fn slider(
        &self,
        (label, unit): (&'static str, &str),
        range: RangeInclusive<i32>,
        value: f64,
        set: impl Fn(&mut Start, f64) + 'static,
    ) -> Html {
        let value = value.round() as i32;
        let step = if *range.end() > 1000 { 10 } else { 1 };
        let onchange = self.change(move |start, value| set(start, f64::from(value)));
        html! { <Slider {label} {range} {step} {value} reading={format!("{value}{unit}")} {onchange} /> }
    }

    fn switch(&self, label: &'static str, on: bool, set: fn(&mut Start, bool)) -> Html {
        html! { <Switch {label} checked={on} onchange={self.change(set)} /> }
    }

    /// Answers a control's value with the start as `set` leaves it.
    fn change<T>(&self, set: impl Fn(&mut Start, T) + 'static) -> Callback<T> {
        let start = self.start;
        self.onchange.reform(move |value| {
            let mut start = start;
            set(&mut start, value);
            start
        })
    }

    fn physics(&self) -> [Html; 4] {
        let physics = self.start.physics;
        [
            self.switch("Swept collision", physics.swept, |start, on| {
                start.physics.swept = on
            }),
            self.switch("Positional correction", physics.corrected, |start, on| {
                start.physics.corrected = on
            }),
            self.slider(
                ("Maximum angle", "°"),
                0..=90,
                physics.max_angle,
                |start, degrees| start.physics.max_angle = degrees,
            ),
            self.slider(
                ("Dead zone", "%"),
                0..=50,
                physics.dead_zone * 100.0,
                |start, percent| start.physics.dead_zone = percent / 100.0,
            ),
        ]
    }

    fn games(&self) -> Html {
        let pick = |variant| self.change(move |start, ()| *start = in_game(*start, variant));
        html! {
            <Fieldset legend="Game">
                for variant in Variant::ALL {
                    <Radio group="lab-game" checked={self.start.setup.variant == variant} onpick={pick(variant)}>{ title(variant) }</Radio>
                }
            </Fieldset>
        }
    }

    fn ball(&self, game: &Game) -> [Html; 4] {
        let (layout, ball) = (game.layout(), game.ball());
        let (unit, speeds) = if layout.cells {
            (" steps a second", 5..=20)
        } else {
            (" units a second", 10..=6000)
        };
        let direction = degrees(heading(game)).round() as i32;
        let turn = edit(|degrees| Edit::Aim(from_degrees(degrees)));
        // The grid has only the four diagonals.
        let (directions, step) = if layout.cells {
            (-135..=135, 90)
        } else {
            (-180..=180, 1)
        };
        [
            self.slider(
                ("Ball x", ""),
                0..=layout.size.x as i32,
                ball.x,
                edit(move |x| Edit::Place(DVec2::new(x, ball.y))),
            ),
            self.slider(
                ("Ball y", ""),
                0..=layout.size.y as i32,
                ball.y,
                edit(move |y| Edit::Place(DVec2::new(ball.x, y))),
            ),
            html! {
                <Slider
                    label="Ball direction"
                    range={directions}
                    {step}
                    value={direction}
                    reading={format!("{direction}°")}
                    onchange={self.change(move |start, degrees| turn(start, f64::from(degrees)))}
                />
            },
            self.slider(
                ("Ball speed", unit),
                speeds,
                game.speed(),
                edit(Edit::Speed),
            ),
        ]
    }

    fn paddle(&self, side: Side, game: &Game) -> Html {
        let (index, (highest, lowest)) = (side.index(), game.layout().paddle_range);
        let (top, group) = [
            ("Left paddle’s top", "Left paddle moves"),
            ("Right paddle’s top", "Right paddle moves"),
        ][index];
        let is_target = side == Side::Right && game.setup().variant.is_solo();
        let top = if is_target { "Target’s top" } else { top };
        let is_cpu = |player| player != Player::Human;
        let chosen = (
            is_cpu(self.start.setup.players[index]),
            self.start.axes[index],
        );
        let pick = |player, axis| {
            self.change(move |start, ()| {
                (start.setup.players[index], start.axes[index]) = (player, axis)
            })
        };
        html! {
            <>
                { self.slider((top, ""), highest as i32..=lowest as i32, game.paddles()[index], edit(move |top| Edit::Paddle(side, top))) }
                if !is_target {
                    <Fieldset legend={group}>
                        for (label, player, axis) in MOVERS {
                            <Radio {group} checked={chosen == (is_cpu(player), axis)} onpick={pick(player, axis)}>{ label }</Radio>
                        }
                    </Fieldset>
                }
            </>
        }
    }

    fn length(&self) -> Html {
        let ticks = self.start.ticks;
        let reading = ticks.map_or("To the first point".into(), |ticks| {
            format!("{ticks} ticks")
        });
        let onchange =
            self.change(|start, ticks: i32| start.ticks = (ticks > 0).then_some(ticks as u32));
        html! { <Slider label="Length" range={0..=600} value={ticks.unwrap_or(0) as i32} {reading} {onchange} /> }
    }
}

/// Makes of a slider's value the change that dragging would make.
fn edit(make: impl Fn(f64) -> Edit) -> impl Fn(&mut Start, f64) {
    move |start, value| *start = start.edited(make(value))
}
