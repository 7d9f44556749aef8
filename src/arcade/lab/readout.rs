//! The experiment's state as text.

use yew::prelude::*;

use super::experiment::Experiment;
use crate::arcade::widgets::Terms;
use crate::engine::{DVec2, Event, Side};
use crate::ui::Decimal;

pub fn readout(experiment: &Experiment) -> Html {
    let game = &experiment.game;
    let velocity = game.ball().velocity();
    let from_level = DVec2::new(velocity.x.abs(), velocity.y)
        .to_angle()
        .to_degrees();
    let arrival = game.arrival().map(|y| format!("y = {}", number(y)));
    let rows = [
        ("Tick", experiment.tick.to_string()),
        ("Ball", pair(game.ball_centre())),
        ("Velocity", pair(velocity)),
        ("Angle from level", format!("{}°", number(from_level))),
        ("Paddle tops", pair(game.paddles().into())),
        ("Overlap", number(game.overlap())),
        ("Predicted arrival", arrival.unwrap_or("None".into())),
        (
            "Last event",
            experiment.latest.map_or("None".into(), describe),
        ),
    ];
    html! { <Terms class="lab-readout" terms={rows.to_vec()} /> }
}

/// What a screen reader says when the experiment stops.
pub fn summary(experiment: &Experiment) -> String {
    let event = experiment.latest.map(describe).unwrap_or_default();
    format!(
        "Tick {}. Ball at {}. {event}",
        experiment.tick,
        pair(experiment.game.ball_centre())
    )
}

fn describe((tick, event): (u32, Event)) -> String {
    let name = |side: Side| ["Left", "Right"][side.index()];
    let what = match event {
        Event::Wall { .. } => "Wall".into(),
        Event::Return { side, .. } => format!("{} return", name(side)),
        Event::PaddleEnd { side, .. } => format!("{} paddle's end", name(side)),
        Event::Point { side, .. } | Event::Finished { winner: side } => {
            format!("Point to {}", name(side))
        }
        Event::Served => "Serve".into(),
    };
    let place = event
        .contact()
        .map(|(at, normal)| format!(" at {}, normal {}", pair(at), pair(normal)));
    format!("{what} in tick {tick}{}", place.unwrap_or_default())
}

fn pair(vector: DVec2) -> String {
    format!("({}, {})", number(vector.x), number(vector.y))
}

/// To two places at most.
fn number(value: f64) -> String {
    let digits = Decimal((value * 100.0).round() / 100.0).to_string();
    digits
        .trim_end_matches('0')
        .trim_end_matches('.')
        .replace('-', "−")
}
