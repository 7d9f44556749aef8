//! The field, which never changes.

use yew::prelude::*;

use super::canvas::Canvas;
use super::pen::Pen;
use crate::engine::{DVec2, is_wall};
use crate::figure::plan::Mark;

impl Canvas<'_> {
    pub fn court(&mut self) -> Html {
        let (layout, size) = (self.layout, self.layout.size);
        let across = |y| [DVec2::new(0.0, y), DVec2::new(size.x, y)];
        let down = |x| [DVec2::new(x, 0.0), DVec2::new(x, size.y)];
        let mut layers = vec![
            self.shape()
                .rounded(size / 2.0, size / 2.0, 0.0)
                .draw(&Pen::COURT),
        ];
        let (mut walls, mut lines) = (self.shape(), self.shape());
        if layout.cells {
            for row in 0..size.y as i32 {
                lines.line(&across(row.into()));
                for column in (0..size.x as i32).filter(|&column| is_wall(column, row)) {
                    walls.rounded(
                        DVec2::new(column.into(), row.into()) + 0.5,
                        DVec2::splat(0.5),
                        0.0,
                    );
                }
            }
            for column in 0..=size.x as i32 {
                lines.line(&down(column.into()));
            }
            layers.extend([lines.draw(&Pen::CELLS), walls.draw(&Pen::SOLID_CELLS)]);
        } else {
            walls.line(&across(0.0)).line(&across(size.y));
            match layout.target_height {
                Some(_) => walls.line(&down(size.x)),
                None => lines.line(&down(size.x / 2.0)),
            };
            layers.extend([lines.draw(&Pen::NET), walls.draw(&Pen::WALLS)]);
            if self.plan.shows(Mark::Hitboxes) {
                let [top, bottom] = [layout.ball_radius, size.y - layout.ball_radius];
                layers.push(
                    self.shape()
                        .line(&across(top))
                        .line(&across(bottom))
                        .draw(&Pen::HITBOXES),
                );
            }
        }

        // Labels keep off the walls and the score.
        self.labels.avoid_line(&across(0.0));
        self.labels.avoid_line(&across(size.y));
        if self.plan.shows(Mark::Score) {
            let (centre, size) = self.score_place();
            self.labels
                .avoid_area(centre, self.labels.half_size("00 00 0", size));
        }
        layers.into_iter().collect()
    }

    /// The middle of the score, and the size of its digits in pixels.
    pub(super) fn score_place(&self) -> (DVec2, f64) {
        let size = self.length(32.0);
        let below_wall = self.layout.paddle_range.0 + size * 0.9;
        (
            DVec2::new(self.layout.size.x / 2.0, below_wall),
            size / self.viewport.pixel,
        )
    }
}
