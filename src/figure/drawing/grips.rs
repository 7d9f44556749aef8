//! The handles of a figure that can be dragged.

use yew::prelude::*;

use super::canvas::Canvas;
use super::pen::Pen;
use crate::engine::{DVec2, Game};
use crate::figure::edit::heading;
use crate::figure::grip::Grip;
use crate::figure::numbers::{degrees, pair, plain, shown};
use crate::figure::texts::FigureText as Text;

/// Half the size of a finger, in pixels.
const TARGET: f64 = 22.0;

impl Canvas<'_> {
    /// Where a grip is drawn. The knob stays in the picture, and a finger's width from the ball.
    pub fn grip_place(&self, grip: Grip, first: &Game) -> DVec2 {
        let reach = self.ball_radius() + self.length(58.0).max(self.pixels(2.0 * TARGET));
        let margin = DVec2::splat(self.pixels(8.0));
        self.viewport
            .keep_inside(grip.position(first, reach), margin)
    }

    pub fn grips(&mut self, first: &Game) -> Html {
        let ends = [Grip::Ball, Grip::Aim].map(|grip| self.grip_place(grip, first));
        self.labels.avoid_line(&ends);
        let tether = self.shape().line(&ends).draw(&Pen::TETHER);
        let grips = Grip::ALL.map(|(name, grip)| self.grip(name, grip, first));
        [tether].into_iter().chain(grips).collect()
    }

    fn grip(&mut self, name: &'static str, grip: Grip, first: &Game) -> Html {
        let (layout, centre) = (self.layout, self.grip_place(grip, first));
        let (label, value, (least, most)) = match grip {
            Grip::Ball => (Text::Ball, first.ball().x, (0.0, layout.size.x)),
            Grip::Aim => (Text::Direction, degrees(heading(first)), (-180.0, 180.0)),
            Grip::Paddle(side) => {
                let right = layout
                    .target_height
                    .map_or(Text::RightPaddle, |_| Text::Target);
                let label = [Text::LeftPaddle, right][side.index()];
                (label, first.paddles()[side.index()], layout.paddle_range)
            }
        };
        let (reading, half, radius) = match grip {
            Grip::Ball => (
                pair(first.ball().position()),
                DVec2::ZERO,
                self.ball_radius() + self.pixels(6.0),
            ),
            Grip::Aim => (shown(value) + "°", DVec2::ZERO, self.pixels(6.5)),
            Grip::Paddle(side) => (shown(value), layout.size_of(side) / 2.0, self.pixels(4.0)),
        };
        self.labels.avoid_area(centre, half + radius);
        let target = (half + radius).max(DVec2::splat(self.pixels(TARGET)));
        html! {
            <g
                data-control={name}
                tabindex="0"
                role="slider"
                aria-label={self.strings.get(label)}
                aria-valuemin={plain(least)}
                aria-valuemax={plain(most)}
                aria-valuenow={plain(value)}
                aria-valuetext={reading}
            >
                { self.shape().rounded(centre, target, 0.0).draw(&Pen::TARGET) }
                { self.shape().rounded(centre, half, radius).draw(if grip == Grip::Aim { &Pen::KNOB } else { &Pen::GRIP }) }
            </g>
        }
    }
}
