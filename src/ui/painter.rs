//! Moves the ball and paddles, each a layer of its own, without a render, a layout or a repaint.

use std::cell::Cell;
use std::fmt::{self, Display};

use wasm_bindgen::prelude::*;
use web_sys::SvgElement;
use yew::NodeRef;

use super::model::Pose;
use crate::engine::{DVec2, Layout};

/// A number to three places. Rust's own float formatting would add a tenth to the element's size.
pub(crate) struct Decimal(pub f64);

impl Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let thousandths = (self.0.abs() * 1000.0 + 0.5) as u32;
        let sign = if self.0 < 0.0 { "-" } else { "" };
        write!(
            out,
            "{sign}{}.{:03}",
            thousandths / 1000,
            thousandths % 1000
        )
    }
}

#[wasm_bindgen]
extern "C" {
    /// `web_sys` has only `setProperty`, which would decode the property's name in every frame.
    type Style;

    #[wasm_bindgen(method, setter)]
    fn set_transform(this: &Style, transform: &str);
}

/// Positions one layer over the field: an element at the field's top left corner.
#[derive(Default)]
pub struct Placer {
    /// Give this to the element's `ref`.
    pub node: NodeRef,
    placed: Cell<Option<(DVec2, f64)>>,
}

impl Placer {
    /// Puts the element's top left corner at `corner`, in logical units, turned by `degrees`.
    pub fn place(&self, corner: DVec2, degrees: f64, layout: &Layout) {
        // Container units scale with the field, so resizing needs no script.
        let corner = corner * 100.0 / layout.size.x;
        if self.placed.replace(Some((corner, degrees))) == Some((corner, degrees)) {
            return;
        }
        let (x, y) = (Decimal(corner.x), Decimal(corner.y));
        let transform = if degrees == 0.0 {
            format!("translate({x}cqw,{y}cqw)")
        } else {
            format!("translate({x}cqw,{y}cqw) rotate({}deg)", Decimal(degrees))
        };
        if let Some(element) = self.node.cast::<SvgElement>() {
            // Unlike a `style` attribute, this passes a Content Security Policy.
            element
                .style()
                .unchecked_into::<Style>()
                .set_transform(&transform);
        }
    }
}

#[derive(Default)]
pub(super) struct Painter {
    pub ball: Placer,
    pub paddles: [Placer; 2],
}

impl Painter {
    pub fn paint(&self, pose: &Pose, layout: &Layout) {
        self.ball
            .place(pose.ball - layout.ball_radius, pose.degrees, layout);
        for (index, paddle) in self.paddles.iter().enumerate() {
            paddle.place(
                DVec2::new(layout.paddle_x[index], pose.paddles[index]),
                0.0,
                layout,
            );
        }
    }

    /// Paints new elements, which know nothing of where the old ones were.
    pub fn repaint(&self, pose: &Pose, layout: &Layout) {
        for placer in [&self.ball, &self.paddles[0], &self.paddles[1]] {
            placer.placed.set(None);
        }
        self.paint(pose, layout);
    }
}
