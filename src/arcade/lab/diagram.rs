//! The engine's geometry, drawn over the field. Every line is read from the engine.

use yew::prelude::*;

use super::experiment::Experiment;
use crate::engine::{Ball, DVec2, Event, Game, Phase, Physics, Side, Variant};
use crate::ui::Decimal;

/// The class and the meaning of each kind of line.
const KEY: [(&str, &str); 6] = [
    ("hit-box", "Hit boxes"),
    ("swept", "Path, a dot each tick"),
    ("next", "Next tick"),
    ("contact", "Contacts and normals"),
    ("returns", "Return angles"),
    ("predicted", "CPU's prediction"),
];
/// Where on the paddle, from its top, return angles are shown: the middle of each of Super's zones,
/// and the ends.
const PROBES: [f64; 7] = [0.0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.0];
/// The length of a normal or an angle's ray, as a share of the field's width.
const RAY: f64 = 0.07;
const MOST_CONTACTS_DRAWN: usize = 12;

/// SVG path data.
#[derive(Default)]
struct Path(String);

impl Path {
    fn push(&mut self, command: &str, point: DVec2) {
        self.0 += &format!("{command}{} {}", Decimal(point.x), Decimal(point.y));
    }

    fn line(&mut self, points: &[DVec2]) {
        for (index, &point) in points.iter().enumerate() {
            self.push(if index == 0 { "M" } else { "L" }, point);
        }
    }

    /// A rectangle around `centre`, whose corners are arcs of `radius` around `centre ± half`.
    fn rounded(&mut self, centre: DVec2, half: DVec2, radius: f64) {
        let arc = format!("A{0} {0} 0 0 1 ", Decimal(radius));
        let mut outward = DVec2::X;
        for command in ["M", "L", "L", "L"] {
            let corner = centre + half * (outward + outward.perp());
            self.push(command, corner + outward * radius);
            outward = outward.perp();
            self.push(&arc, corner + outward * radius);
        }
        self.0.push('Z');
    }

    fn draw(self, class: &'static str) -> Html {
        html! { <path {class} d={self.0} /> }
    }
}

pub fn diagram(experiment: &Experiment) -> Html {
    let [mut swept, mut ticks, mut next]: [Path; 3] = Default::default();
    for segment in &experiment.trail {
        swept.line(&segment.points);
        ticks.line(&[segment.points[0]; 2]);
    }
    if experiment.game.phase() == Phase::Rally {
        let (_, segment) = experiment.look_ahead();
        next.line(&segment.points);
        next.rounded(
            segment.points[segment.points.len() - 1],
            DVec2::ZERO,
            experiment.game.layout().ball_radius,
        );
    }
    let layers = [
        (hit_boxes(&experiment.game), "hit-box"),
        (zones(experiment), "zones"),
        (return_angles(experiment), "returns"),
        (prediction(&experiment.game), "predicted"),
        (swept, "swept"),
        (ticks, "swept ticks"),
        (contacts(experiment), "contact"),
        (next, "next"),
    ];
    layers
        .into_iter()
        .map(|(path, class)| path.draw(class))
        .collect()
}

pub fn key() -> Html {
    let entry = |(class, meaning): (&'static str, &'static str)| {
        html! { <li><svg viewBox="0 0 24 12" aria-hidden="true"><path {class} d="M3 6h18" /></svg>{ meaning }</li> }
    };
    html! { <ul class="lab-key">{ for KEY.map(entry) }</ul> }
}

/// What the ball's centre collides with: the walls and the paddles, grown by its radius.
fn hit_boxes(game: &Game) -> Path {
    let (layout, mut path) = (game.layout(), Path::default());
    let (half, radius) = (layout.paddle_size / 2.0, layout.ball_radius);
    for y in [radius, layout.size.y - radius] {
        path.line(&[DVec2::new(0.0, y), DVec2::new(layout.size.x, y)]);
    }
    for (x, top) in layout.paddle_x.into_iter().zip(game.paddles()) {
        let corner = if game.has_round_corners() {
            radius
        } else {
            0.0
        };
        path.rounded(DVec2::new(x, top) + half, half + radius - corner, corner);
    }
    path
}

/// The borders of Super's zones, or of the dead zone.
fn zones(experiment: &Experiment) -> Path {
    let (layout, mut path) = (experiment.game.layout(), Path::default());
    let dead = experiment.conditions.physics.dead_zone / 2.0;
    let borders = match experiment.game.zones() {
        Some(zones) => (1..zones.len())
            .map(|zone| zone as f64 / zones.len() as f64)
            .collect(),
        None if experiment.conditions.variant == Variant::Classic => vec![],
        None => vec![0.5 - dead, 0.5 + dead],
    };
    for (x, top) in layout.paddle_x.into_iter().zip(experiment.game.paddles()) {
        for y in borders
            .iter()
            .map(|share| top + share * layout.paddle_size.y)
        {
            let ends = [
                x - layout.ball_radius,
                x + layout.paddle_size.x + layout.ball_radius,
            ];
            path.line(&ends.map(|x| DVec2::new(x, y)));
        }
    }
    path
}

/// Fires a ball like this one at points along each face, and draws how it leaves.
fn return_angles(experiment: &Experiment) -> Path {
    let (layout, mut path) = (experiment.game.layout(), Path::default());
    let ball = if experiment.game.phase() == Phase::Rally {
        experiment.game.ball()
    } else {
        experiment.conditions.ball
    };
    for (side, toward) in Side::BOTH.into_iter().zip([-1.0, 1.0]) {
        for share in PROBES {
            // In mid-field, where no wall interferes.
            let top = layout.paddle_range.1 / 2.0;
            let at = DVec2::new(layout.face_x(side), top + share * layout.paddle_size.y);
            let velocity = DVec2::new(toward * ball.vx.abs().max(1.0), ball.vy).normalize();
            let probe = Ball {
                spin: ball.spin,
                ..Ball::new(at, velocity)
            };
            let physics = Physics {
                swept: true,
                ..experiment.conditions.physics
            };
            if let Ok(mut trial) =
                Game::experiment(experiment.conditions.setup(), physics, probe, [top; 2])
            {
                trial.tick(Default::default());
                let from = at + DVec2::Y * (experiment.game.paddles()[side.index()] - top);
                path.line(&[
                    from,
                    from + trial.ball().velocity().normalize_or_zero() * RAY * layout.size.x,
                ]);
            }
        }
    }
    path
}

fn prediction(game: &Game) -> Path {
    let (mut points, mut path) = (vec![game.ball_centre()], Path::default());
    if game.trace_arrival(|point| points.push(point)).is_some() {
        path.line(&points);
    }
    path
}

fn contacts(experiment: &Experiment) -> Path {
    let (layout, mut path) = (experiment.game.layout(), Path::default());
    let events = experiment.trail.iter().flat_map(|segment| &segment.events);
    for (at, normal) in events
        .rev()
        .filter_map(Event::contact)
        .take(MOST_CONTACTS_DRAWN)
    {
        path.rounded(at, DVec2::ZERO, layout.ball_radius);
        path.line(&[
            at - normal * layout.ball_radius,
            at + normal * RAY * layout.size.x / 2.0,
        ]);
    }
    path
}
