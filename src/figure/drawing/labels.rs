//! Text in a picture, placed where it covers nothing.

use yew::prelude::*;

use super::pen::Ink;
use super::viewport::{Viewport, point};
use crate::engine::{DVec2, rotation};
use crate::figure::numbers::plain;

/// The size of a label's text, in pixels.
const SIZE: f64 = 13.0;
/// Between a label and what it names, in pixels: the nearest is tried first.
const GAPS: [f64; 3] = [2.0, 9.0, 18.0];

/// A rectangle.
#[derive(Clone, Copy)]
struct Area {
    centre: DVec2,
    half: DVec2,
}

impl Area {
    fn meets(self, other: Self) -> bool {
        (self.centre - other.centre)
            .abs()
            .cmplt(self.half + other.half)
            .all()
    }

    fn distance_to(self, point: DVec2) -> f64 {
        ((point - self.centre).abs() - self.half)
            .max(DVec2::ZERO)
            .length()
    }

    fn is_crossed_by(self, [from, to]: [DVec2; 2]) -> bool {
        let along = to - from;
        let bounds = Self {
            centre: from.midpoint(to),
            half: along.abs() / 2.0,
        };
        let from_line = along.perp_dot(self.centre - from).abs();
        self.meets(bounds) && from_line <= along.perp().abs().dot(self.half)
    }
}

/// What is already in the picture.
#[derive(Clone)]
pub struct Labels {
    viewport: Viewport,
    areas: Vec<Area>,
    lines: Vec<[DVec2; 2]>,
    anchors: Vec<DVec2>,
}

impl Labels {
    pub fn new(viewport: Viewport) -> Self {
        Self {
            viewport,
            areas: Vec::new(),
            lines: Vec::new(),
            anchors: Vec::new(),
        }
    }

    pub fn avoid_area(&mut self, centre: DVec2, half: DVec2) {
        self.areas.push(Area { centre, half });
    }

    pub fn avoid_line(&mut self, points: &[DVec2]) {
        self.lines
            .extend(points.windows(2).map(|ends| [ends[0], ends[1]]));
    }

    /// Keeps other labels from seeming to name what is at `anchor`.
    pub fn claim(&mut self, anchor: DVec2) {
        self.anchors.push(anchor);
    }

    /// Puts text beside `anchor`, as nearly toward `direction` as there is room, if there is any.
    pub fn place(
        &mut self,
        text: String,
        ink: Ink,
        anchor: DVec2,
        direction: DVec2,
    ) -> Option<Html> {
        let half = self.half_size(&text, SIZE);
        let turn = rotation(22.5);
        for gap in GAPS {
            let (mut clockwise, mut anticlockwise) = (direction, direction);
            for _ in 0..=8 {
                for way in [clockwise, anticlockwise] {
                    let reach = way / way.abs().max_element() * half;
                    let centre = anchor + reach + way * gap * self.viewport.pixel;
                    let area = Area {
                        centre: self.viewport.keep_inside(centre, half),
                        half,
                    };
                    if self.is_free(area) && !self.misleads(area, anchor) {
                        return Some(self.put(text, ink, area.centre, SIZE));
                    }
                }
                clockwise = turn.rotate(clockwise);
                anticlockwise = DVec2::new(turn.x, -turn.y).rotate(anticlockwise);
            }
        }
        None
    }

    /// Puts text of this many pixels at `centre`, whatever is there.
    pub fn put(&mut self, text: String, ink: Ink, centre: DVec2, size: f64) -> Html {
        self.avoid_area(centre, self.half_size(&text, size));
        // Scaled and not sized in units, or a browser's least font size would apply to the grid's.
        let transform = format!(
            "translate({}) scale({})",
            point(centre),
            plain(self.viewport.pixel)
        );
        html! {
            <text data-ink={ink.0} color={ink.1} fill="currentColor" {transform} y="0.35em" font-size={plain(size)} text-anchor="middle">
                { text }
            </text>
        }
    }

    pub fn half_size(&self, text: &str, size: f64) -> DVec2 {
        let ems = DVec2::new(text.chars().map(width).sum::<f64>() + 0.3, 1.3);
        ems * size * self.viewport.pixel / 2.0
    }

    fn misleads(&self, area: Area, anchor: DVec2) -> bool {
        let own = area.distance_to(anchor);
        self.anchors
            .iter()
            .any(|&other| area.distance_to(other) < own)
    }

    fn is_free(&self, area: Area) -> bool {
        !self.areas.iter().any(|other| area.meets(*other))
            && !self.lines.iter().any(|line| area.is_crossed_by(*line))
    }
}

/// In ems, in the widest of the usual fonts.
fn width(character: char) -> f64 {
    match character {
        ' ' | ',' | '.' | '(' | ')' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' => 0.42,
        // From here on, scripts may be square.
        'm' | 'w' | 'M' | 'W' | '=' | '−' | '\u{2e80}'.. => 1.0,
        _ => 0.64,
    }
}
