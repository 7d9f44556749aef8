//! A paddle grown by the ball's radius, so that the ball can be treated as a point.

use glam::DVec2;

use crate::engine::math::{TOUCH, sign};

pub struct Hitbox {
    pub centre: DVec2,
    /// Half the paddle's own size.
    pub half: DVec2,
    pub radius: f64,
    pub round: bool,
}

/// The part of a hit box that is nearest to a point.
pub struct Surface {
    /// Negative inside the hit box.
    pub gap: f64,
    pub normal: DVec2,
}

impl Hitbox {
    /// Half the hit box's size.
    pub fn extent(&self) -> DVec2 {
        self.half + self.radius
    }

    pub fn surface(&self, point: DVec2) -> Surface {
        let offset = point - self.centre;
        let beyond = offset.abs() - self.half;
        let (distance, normal) = if self.is_round_at(offset) {
            let distance = beyond.length();
            (distance, beyond / distance)
        } else if beyond.x + TOUCH >= beyond.y {
            // The very corner of a square hit box belongs to the face.
            (beyond.x, DVec2::X)
        } else {
            (beyond.y, DVec2::Y)
        };
        Surface {
            gap: distance - self.radius,
            normal: normal * signs(offset),
        }
    }

    /// After how many ticks a point that moves by `motion` a tick, relative to the paddle, runs
    /// into the hit box.
    pub fn ticks_to_impact(&self, point: DVec2, motion: DVec2) -> Option<f64> {
        let Surface { gap, normal } = self.surface(point);
        if gap <= TOUCH {
            // The shape is convex: what does not approach it now never will.
            return (motion.dot(normal) < 0.0).then_some(0.0);
        }
        let offset = point - self.centre;
        let gaps = offset.abs() - self.extent();
        let closing = -motion * signs(offset);
        let entry = ticks_to_close(gaps.x, closing.x)?.max(ticks_to_close(gaps.y, closing.y)?);
        let offset = offset + motion * entry;
        if (offset.abs() - self.extent()).max_element() > TOUCH {
            None
        } else if self.is_round_at(offset) {
            Some(entry + self.ticks_to_corner(offset - self.half * signs(offset), motion)?)
        } else {
            Some(entry)
        }
    }

    fn is_round_at(&self, offset: DVec2) -> bool {
        self.round && offset.abs().cmpgt(self.half).all()
    }

    /// A ray against the circle around a corner.
    fn ticks_to_corner(&self, from_corner: DVec2, motion: DVec2) -> Option<f64> {
        let closing = -from_corner.dot(motion);
        let outside = from_corner.length_squared() - self.radius * self.radius;
        let discriminant = closing * closing - motion.length_squared() * outside;
        // This form of the smaller root subtracts no two nearly equal numbers.
        (closing > 0.0 && discriminant > 0.0)
            .then(|| (outside / (closing + discriminant.sqrt())).max(0.0))
    }
}

fn signs(vector: DVec2) -> DVec2 {
    DVec2::new(sign(vector.x), sign(vector.y))
}

fn ticks_to_close(gap: f64, closing: f64) -> Option<f64> {
    if gap <= TOUCH {
        Some(0.0)
    } else {
        (closing > 0.0).then(|| gap / closing)
    }
}
