//! Shapes, and how each kind is drawn.
//!
//! The look is in attributes, so that a standalone picture needs no style sheet. In a page the
//! style sheet replaces only the colours.

use yew::prelude::*;

use super::viewport::point;
use crate::engine::DVec2;
use crate::figure::numbers::plain;

/// A `data-ink` for the page's style sheet, and a colour for white paper.
#[derive(Clone, Copy)]
pub struct Ink(pub &'static str, pub &'static str);

impl Ink {
    pub const TEXT: Self = Self("text", "#1b1f2a");
    const COURT: Self = Self("court", "#f4f5f7");
    const LEFT: Self = Self("left", Self::TEXT.1);
    const RIGHT: Self = Self("right", Self::TEXT.1);
    const BALL: Self = Self("ball", Self::TEXT.1);
    pub const SCORE: Self = Self("score", "#6b7280");
    pub const PATH: Self = Self("path", "#2563d9");
    pub const CONTACT: Self = Self("contact", "#c93a24");
    pub const GUIDE: Self = Self("guide", "#8147cf");
    pub const PREDICTION: Self = Self("prediction", "#0f7a53");
}

pub struct Pen {
    /// What it draws, as its `data-mark`.
    name: &'static str,
    ink: Ink,
    /// The line's width, and the length of its dashes or 0, in pixels.
    width: f64,
    dash: f64,
    /// The opacities of the line and of the fill.
    line: f64,
    fill: f64,
}

const fn pen(name: &'static str, ink: Ink, [width, dash, line, fill]: [f64; 4]) -> Pen {
    Pen {
        name,
        ink,
        width,
        dash,
        line,
        fill,
    }
}

impl Pen {
    pub const COURT: Self = pen("court", Ink::COURT, [0.0, 0.0, 0.0, 1.0]);
    pub const WALLS: Self = pen("walls", Ink::TEXT, [1.5, 0.0, 0.6, 0.0]);
    pub const NET: Self = pen("net", Ink::TEXT, [1.0, 5.0, 0.25, 0.0]);
    pub const CELLS: Self = pen("cells", Ink::TEXT, [1.0, 0.0, 0.08, 0.0]);
    pub const SOLID_CELLS: Self = pen("walls", Ink::TEXT, [0.0, 0.0, 0.0, 0.25]);
    pub const PADDLES: [Self; 2] = [
        pen("paddle", Ink::LEFT, [0.0, 0.0, 0.0, 1.0]),
        pen("paddle", Ink::RIGHT, [0.0, 0.0, 0.0, 1.0]),
    ];
    /// Where a paddle was as it met the ball.
    pub const PADDLES_THEN: Self = pen("paddles-then", Ink::TEXT, [0.0, 0.0, 0.0, 0.16]);
    pub const WALL_TARGET: Self = pen("wall-target", Ink::PREDICTION, [0.0, 0.0, 0.0, 1.0]);
    pub const BALL: Self = pen("ball", Ink::BALL, [0.0, 0.0, 0.0, 1.0]);
    pub const VELOCITY: Self = pen("velocity", Ink::TEXT, [2.0, 0.0, 1.0, 0.0]);
    pub const PATH: Self = pen("path", Ink::PATH, [1.5, 0.0, 1.0, 0.0]);
    pub const LEAPS: Self = pen("ticks", Ink::PATH, [1.0, 0.0, 0.9, 0.18]);
    pub const CONTACTS: Self = pen("contacts", Ink::CONTACT, [1.5, 0.0, 1.0, 0.15]);
    pub const NORMALS: Self = pen("normals", Ink::CONTACT, [1.5, 0.0, 1.0, 0.0]);
    pub const POINTS: Self = pen("points", Ink::CONTACT, [2.0, 0.0, 1.0, 0.0]);
    pub const HITBOXES: Self = pen("hitboxes", Ink::GUIDE, [1.0, 3.0, 1.0, 0.1]);
    pub const ANGLES: Self = pen("angles", Ink::GUIDE, [1.25, 0.0, 1.0, 0.0]);
    pub const ZONES: Self = pen("zones", Ink::GUIDE, [1.0, 0.0, 1.0, 0.0]);
    pub const PREDICTION: Self = pen("prediction", Ink::PREDICTION, [2.0, 5.0, 1.0, 0.0]);
    pub const ARRIVAL: Self = pen("arrival", Ink::PREDICTION, [2.0, 0.0, 1.0, 0.2]);
    pub const GRIP: Self = pen("grip", Ink::PATH, [1.5, 0.0, 0.9, 0.14]);
    pub const KNOB: Self = pen("grip", Ink::PATH, [1.5, 0.0, 1.0, 1.0]);
    pub const TARGET: Self = pen("target", Ink::TEXT, [0.0; 4]);
    pub const TETHER: Self = pen("tether", Ink::PATH, [1.5, 3.0, 0.9, 0.0]);
}

/// SVG path data.
pub struct Shape {
    data: String,
    pixel: f64,
}

impl Shape {
    pub fn new(pixel: f64) -> Self {
        Self {
            data: String::new(),
            pixel,
        }
    }

    fn push(&mut self, command: &str, to: DVec2) {
        self.data.push_str(command);
        self.data.push_str(&point(to));
    }

    pub fn line(&mut self, points: &[DVec2]) -> &mut Self {
        for (index, &point) in points.iter().enumerate() {
            self.push(if index == 0 { "M" } else { "L" }, point);
        }
        self
    }

    /// A rectangle of `centre ± half`, grown by `radius` with round corners.
    pub fn rounded(&mut self, centre: DVec2, half: DVec2, radius: f64) -> &mut Self {
        let arc = format!("A{} 0 0 1 ", point(DVec2::splat(radius)));
        let mut outward = DVec2::X;
        for command in ["M", "L", "L", "L"] {
            let corner = centre + half * (outward + outward.perp());
            self.push(command, corner + outward * radius);
            outward = outward.perp();
            if radius > 0.0 {
                self.push(&arc, corner + outward * radius);
            }
        }
        self.data.push('Z');
        self
    }

    pub fn circle(&mut self, centre: DVec2, radius: f64) -> &mut Self {
        self.rounded(centre, DVec2::ZERO, radius)
    }

    /// The head of an arrow, at `tip`.
    pub fn chevron(&mut self, tip: DVec2, direction: DVec2) -> &mut Self {
        let back = direction.normalize_or_zero() * -5.5 * self.pixel;
        let aside = back.perp() * 0.6;
        self.line(&[tip + back + aside, tip, tip + back - aside])
    }

    pub fn arrow(&mut self, [from, to]: [DVec2; 2]) -> &mut Self {
        self.line(&[from, to]).chevron(to, to - from)
    }

    pub fn draw(&self, pen: &Pen) -> Html {
        html! {
            if !self.data.is_empty() {
                <path
                    data-mark={pen.name}
                    data-ink={pen.ink.0}
                    color={pen.ink.1}
                    d={self.data.clone()}
                    fill="currentColor"
                    fill-opacity={plain(pen.fill)}
                    stroke="currentColor"
                    stroke-opacity={plain(pen.line)}
                    stroke-width={plain(pen.width * self.pixel)}
                    stroke-dasharray={(pen.dash > 0.0).then(|| plain(pen.dash * self.pixel))}
                    stroke-linecap="round"
                    stroke-linejoin="round"
                />
            }
        }
    }
}
