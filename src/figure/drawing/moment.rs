//! What is drawn of one tick: the bodies and what moves with them, the score and the prediction.

use yew::prelude::*;

use super::angles::{borders, returns};
use super::canvas::Canvas;
use super::pen::{Ink, Pen};
use super::viewport::point;
use crate::engine::{DVec2, Game, Side};
use crate::figure::numbers::{degrees, pair, shown};
use crate::figure::plan::Mark;
use crate::figure::section::Section;
use crate::figure::track::Body;

impl Canvas<'_> {
    /// The marks that stay in place from one contact to the next.
    pub fn overlay(&mut self, game: &Game) -> Html {
        let mut layers = Vec::new();
        if self.plan.shows(Mark::Score) {
            let (centre, size) = self.score_place();
            let places: &[f64] = if self.layout.target_height.is_some() {
                &[0.0]
            } else {
                &[-1.0, 1.0]
            };
            for (side, &away) in Side::BOTH.into_iter().zip(places) {
                let points = game.score().of(side).to_string();
                let offset = self.labels.half_size(&points, size).x + self.pixels(size / 3.0);
                layers.push(self.labels.put(
                    points,
                    Ink::SCORE,
                    centre + DVec2::X * away * offset,
                    size,
                ));
            }
        }
        if let Some(way) = self.prediction(game) {
            let arrival = way[way.len() - 1];
            layers.push(self.shape().line(&way).draw(&Pen::PREDICTION));
            layers.push(
                self.shape()
                    .circle(arrival, self.ball_radius())
                    .draw(&Pen::ARRIVAL),
            );
            self.labels.avoid_line(&way);
            self.labels
                .avoid_area(arrival, DVec2::splat(self.ball_radius()));
        }
        layers.into_iter().collect()
    }

    /// A body with its marks, drawn around its own [position](Body::position).
    pub fn body(&self, body: Body, game: &Game) -> Html {
        match body {
            Body::Paddle(side) => self.paddle(side, game),
            Body::Ball => {
                let arrow = self
                    .velocity(game)
                    .map(|ends| self.shape().arrow(ends).draw(&Pen::VELOCITY));
                let ball = self
                    .shape()
                    .circle(DVec2::ZERO, self.ball_radius())
                    .draw(&Pen::BALL);
                arrow.into_iter().chain([ball]).collect()
            }
        }
    }

    /// A body where it is.
    pub fn placed(&self, body: Body, game: &Game) -> Html {
        html! { <g transform={format!("translate({})", point(body.position(game)))}>{ self.body(body, game) }</g> }
    }

    /// All but the court of a picture at rest, with the labels that a moving one does without.
    pub fn still(&mut self, section: &Section, game: &Game) -> Html {
        // Every line is known before any label is placed.
        let (overlay, measurements) = (self.overlay(game), self.measurements(game));
        let mut layers = vec![overlay, self.trace(section)];
        layers.extend(Body::ALL.map(|body| self.placed(body, game)));
        for (text, ink, anchor, direction) in measurements {
            layers.extend(
                self.labels
                    .place(text, ink, anchor, direction.normalize_or(DVec2::X)),
            );
        }
        layers.into_iter().collect()
    }

    /// Keeps labels off the bodies' marks, and gives the labels that those want, each with its
    /// anchor and its direction.
    fn measurements(&mut self, game: &Game) -> Vec<(String, Ink, DVec2, DVec2)> {
        let (ball, mut wanted) = (game.ball_centre(), Vec::new());
        self.labels
            .avoid_area(ball, DVec2::splat(self.ball_radius()));
        if let Some(ends) = self.velocity(game) {
            self.labels.avoid_line(&ends.map(|end| ball + end));
            wanted.push((
                pair(game.ball().velocity()),
                Ink::TEXT,
                ball + ends[1],
                ends[1],
            ));
        }
        if let Some(way) = self.prediction(game) {
            let (arrival, back) = (way[way.len() - 1], DVec2::X * -game.ball().vx.signum());
            let y = if self.layout.cells {
                arrival.y.floor()
            } else {
                arrival.y
            };
            wanted.push((
                format!("y = {}", shown(y)),
                Ink::PREDICTION,
                arrival + back * self.ball_radius(),
                back,
            ));
        }
        for side in Side::BOTH
            .into_iter()
            .filter(|_| self.plan.shows(Mark::Angles))
        {
            let (corner, returns) = (Body::Paddle(side).position(game), returns(game, side));
            for (index, &(touch, direction)) in returns.iter().enumerate() {
                let ray = self.ray(corner + touch, direction);
                self.labels.avoid_line(&ray);
                // The ends and the middle.
                if (2 * index) % (returns.len() - 1).max(1) == 0
                    && (self.layout.target_height.is_some()
                        || game.approaching().unwrap_or(Side::Right) == side)
                {
                    let angle = degrees(DVec2::new(direction.x.abs(), direction.y)).round();
                    wanted.push((shown(angle) + "°", Ink::GUIDE, ray[1], direction));
                }
            }
        }
        wanted
    }

    fn paddle(&self, side: Side, game: &Game) -> Html {
        let (layout, half) = (self.layout, self.layout.size_of(side) / 2.0);
        if side == Side::Right && layout.target_height.is_some() {
            return self
                .shape()
                .rounded(half, half, 0.0)
                .draw(&Pen::WALL_TARGET);
        }
        // A grid's ball meets whole cells, so nothing there is grown by its radius.
        let grown = if layout.cells {
            0.0
        } else {
            layout.ball_radius
        };
        let mut layers = Vec::new();
        if self.plan.shows(Mark::Hitboxes) {
            let corner = if game.has_round_corners() { grown } else { 0.0 };
            layers.push(
                self.shape()
                    .rounded(half, half + grown - corner, corner)
                    .draw(&Pen::HITBOXES),
            );
        }
        let corner = self.pixels(1.5).min(half.x);
        layers.push(
            self.shape()
                .rounded(half, half - corner, corner)
                .draw(&Pen::PADDLES[side.index()]),
        );
        if self.plan.shows(Mark::Angles) {
            let (mut rays, mut zones, returns) = (self.shape(), self.shape(), returns(game, side));
            for &(touch, direction) in &returns {
                rays.arrow(self.ray(touch, direction));
            }
            for share in borders(game, &returns) {
                let (middle, arm) = (
                    half * DVec2::new(1.0, 2.0 * share),
                    DVec2::X * (half.x + grown),
                );
                zones.line(&[middle - arm, middle + arm]);
            }
            layers.extend([rays.draw(&Pen::ANGLES), zones.draw(&Pen::ZONES)]);
        }
        layers.into_iter().collect()
    }

    fn ray(&self, from: DVec2, direction: DVec2) -> [DVec2; 2] {
        [from, from + direction * self.length(56.0)]
    }

    /// The ends of the arrow, from the ball's centre.
    fn velocity(&self, game: &Game) -> Option<[DVec2; 2]> {
        let direction = game.ball().velocity().try_normalize()?;
        let ends = [
            DVec2::ZERO,
            direction * (self.ball_radius() + self.length(36.0)),
        ];
        self.plan.shows(Mark::Velocity).then_some(ends)
    }

    /// The way that a CPU expects the ball to take to a paddle.
    fn prediction(&self, game: &Game) -> Option<Vec<DVec2>> {
        let mut way = self
            .plan
            .shows(Mark::Prediction)
            .then(|| vec![game.ball_centre()])?;
        game.trace_arrival(|corner| way.push(corner))?;
        Some(way)
    }
}
