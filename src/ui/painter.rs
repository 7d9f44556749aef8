//! Moves the ball and paddles, each a layer of its own, without a render, a layout or a repaint.
//!
//! Styles are set one by one, which a Content Security Policy allows where a `style` attribute is not.

use std::cell::Cell;

use wasm_bindgen::prelude::*;
use yew::NodeRef;

use super::decimal::Decimal;
use super::model::Pose;
use crate::engine::{DVec2, Layout, Side};

// `web_sys` has only `setProperty`, which would decode the property's name in every frame.
#[wasm_bindgen]
extern "C" {
    type Styled;
    type Style;

    #[wasm_bindgen(method, getter)]
    fn style(this: &Styled) -> Style;
    #[wasm_bindgen(method, setter)]
    fn set_transform(this: &Style, transform: &str);
    #[wasm_bindgen(method, setter)]
    fn set_width(this: &Style, width: &str);
    #[wasm_bindgen(method, setter)]
    fn set_height(this: &Style, height: &str);
}

fn style(node: &NodeRef) -> Option<Style> {
    Some(node.get()?.unchecked_ref::<Styled>().style())
}

pub(crate) fn set_transform(node: &NodeRef, transform: &str) {
    if let Some(style) = style(node) {
        style.set_transform(transform);
    }
}

/// How logical units become CSS lengths.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Scale {
    factor: f64,
    unit: &'static str,
}

impl Scale {
    /// In container units, which follow any resizing or printing with no script.
    pub fn relative(layout: &Layout) -> Self {
        Self {
            factor: 100.0 / layout.size.x,
            unit: "cqw",
        }
    }

    pub fn translation(self, to: DVec2) -> String {
        let (Self { factor, unit }, DVec2 { x, y }) = (self, to);
        let (x, y) = (Decimal(x * factor), Decimal(y * factor));
        format!("translate({x}{unit},{y}{unit})")
    }
}

/// An element at the field's top left corner, and what was last written to it.
#[derive(Default)]
pub(super) struct Mover {
    pub node: NodeRef,
    size: Cell<DVec2>,
    place: Cell<Option<(DVec2, f64, Scale)>>,
}

impl Mover {
    /// Sets the size, in percent of the field.
    fn resize(&self, size: DVec2) {
        if self.size.replace(size) != size
            && let Some(style) = style(&self.node)
        {
            style.set_width(&format!("{}%", Decimal(size.x)));
            style.set_height(&format!("{}%", Decimal(size.y)));
        }
    }

    fn place(&self, corner: DVec2, degrees: f64, scale: Scale) {
        let place = Some((corner, degrees, scale));
        if self.place.replace(place) != place {
            let mut transform = scale.translation(corner);
            if degrees != 0.0 {
                transform = format!("{transform} rotate({}deg)", Decimal(degrees));
            }
            set_transform(&self.node, &transform);
        }
    }
}

#[derive(Default)]
pub(crate) struct Painter {
    /// The left paddle, the right paddle and the ball.
    pub(super) movers: [Mover; 3],
    /// The field's width in pixels, known while frames run.
    pub field_width: Cell<Option<f64>>,
}

impl Painter {
    /// In pixels while frames run, because browsers have a fast path for those.
    pub fn scale(&self, layout: &Layout) -> Scale {
        self.field_width
            .get()
            .map_or(Scale::relative(layout), |width| Scale {
                factor: width / layout.size.x,
                unit: "px",
            })
    }

    pub(super) fn paint(&self, pose: &Pose, layout: &Layout) {
        let paddle = |side: Side| {
            (
                DVec2::new(layout.paddle_x[side.index()], pose.paddles[side.index()]),
                layout.size_of(side),
                0.0,
            )
        };
        let ball = (
            pose.ball - layout.ball_radius,
            DVec2::splat(2.0 * layout.ball_radius),
            pose.degrees,
        );
        for (mover, (corner, size, degrees)) in
            self.movers
                .iter()
                .zip([paddle(Side::Left), paddle(Side::Right), ball])
        {
            mover.resize(size / layout.size * 100.0);
            mover.place(corner, degrees, self.scale(layout));
        }
    }

    /// For new elements, which know nothing of what the old ones were told.
    pub fn forget(&self) {
        for mover in &self.movers {
            mover.size.take();
            mover.place.take();
        }
    }
}
