//! What each game looks like, as SVG paths. The colours are in the style sheet.

use std::fmt::Write;

use yew::prelude::*;

use crate::engine::{DVec2, Game, Variant, is_wall};
use crate::ui::decimal::Decimal;

const TS2068_BALL: [u8; 8] = [60, 126, 255, 255, 255, 255, 126, 60];

/// Which of the style sheet's colours a path has.
#[derive(Clone, Copy)]
enum Ink {
    Body,
    Steep,
    Slant,
    Laces,
    Lines,
    Dashes,
    Bands,
    Walls,
}

/// Each class is written out, because a computed one would add Yew's class parser to the download.
fn path(ink: Ink, d: AttrValue) -> Html {
    match ink {
        Ink::Body => html! { <path class="pong-body" {d} /> },
        Ink::Steep => html! { <path class="pong-steep" {d} /> },
        Ink::Slant => html! { <path class="pong-slant" {d} /> },
        Ink::Laces => html! { <path class="pong-laces" {d} /> },
        Ink::Lines => html! { <path class="pong-lines" {d} /> },
        Ink::Dashes => html! { <path class="pong-dashes" {d} /> },
        Ink::Bands => html! { <path class="pong-bands" {d} /> },
        Ink::Walls => html! { <path class="pong-walls" {d} /> },
    }
}

fn paths(parts: &[(Ink, &'static str)]) -> Html {
    parts
        .iter()
        .map(|(ink, outline)| path(*ink, AttrValue::Static(outline)))
        .collect()
}

/// The court's markings.
pub fn backdrop(game: &Game) -> Html {
    html! {
        <svg class="pong-backdrop" part="markings" viewBox={view_box(game.layout().size)} aria-hidden="true">
            { markings(game.setup().variant) }
        </svg>
    }
}

pub fn view_box(size: DVec2) -> AttrValue {
    format!("0 0 {} {}", Decimal(size.x), Decimal(size.y)).into()
}

fn markings(variant: Variant) -> Html {
    paths(match variant {
        Variant::Classic => &[(Ink::Dashes, "M200 0v240")],
        Variant::Redux => &[(
            Ink::Lines,
            "M400 0v230m0 140v230M400 230a70 70 0 0 0 0 140a70 70 0 0 0 0-140",
        )],
        Variant::Rugby => &[
            (
                Ink::Bands,
                "M0 0h100v600H0m200 0h100V0H200m200 0h100v600H400m200 0h100V0H600",
            ),
            (Ink::Lines, "M400 0v600M200 0v600M600 0v600"),
            (Ink::Dashes, "M300 0v600M500 0v600"),
        ],
        Variant::Super => &[
            (Ink::Bands, "M310 300a90 90 0 0 0 180 0a90 90 0 0 0-180 0"),
            (
                Ink::Lines,
                "M240 300a160 160 0 0 0 320 0a160 160 0 0 0-320 0M140 300a260 260 0 0 0 520 0a260 260 0 0 0-520 0",
            ),
            (Ink::Dashes, "M400 0v600"),
        ],
        Variant::Wall => &[
            (Ink::Bands, "M788 0h12v600h-12"),
            (Ink::Lines, "M799 0v600M797 0v600"),
        ],
        Variant::Ts2068 => return path(Ink::Walls, pixels(32, 22, 0.0, 1.0, &is_wall).into()),
    })
}

pub fn ball(variant: Variant) -> Html {
    paths(match variant {
        Variant::Rugby => &[
            (Ink::Body, "M-1.2 0a1.2 .8 0 0 0 2.4 0a1.2 .8 0 0 0-2.4 0"),
            (
                Ink::Laces,
                "M-.4 0h.8M-.2-.25v.5M.2-.25v.5M-.75-.6v1.2M.75-.6v1.2",
            ),
        ],
        Variant::Ts2068 => {
            let is_set = |column: i32, row: i32| TS2068_BALL[row as usize] & (128 >> column) != 0;
            return path(Ink::Body, pixels(8, 8, -1.0, 0.25, &is_set).into());
        }
        _ => &[(Ink::Body, "M-1 0a1 1 0 0 0 2 0a1 1 0 0 0-2 0")],
    })
}

/// Super's paddle shows its five zones: the ends return steepest, the middle flattest.
pub fn paddle(size: DVec2, zoned: bool) -> Html {
    let inks: &[_] = if zoned {
        &[Ink::Steep, Ink::Slant, Ink::Body, Ink::Slant, Ink::Steep]
    } else {
        &[Ink::Body]
    };
    let height = size.y / inks.len() as f64;
    let band = |(index, ink): (usize, &Ink)| {
        let mut outline = String::new();
        rectangle(
            &mut outline,
            DVec2::new(0.0, index as f64 * height),
            DVec2::new(size.x, height),
        );
        path(*ink, outline.into())
    };
    inks.iter().enumerate().map(band).collect()
}

/// One outline for all the set cells of a bitmap, so that no seams show between them.
fn pixels(
    columns: i32,
    rows: i32,
    origin: f64,
    cell: f64,
    is_set: &dyn Fn(i32, i32) -> bool,
) -> String {
    let mut outline = String::new();
    for row in 0..rows {
        for column in (0..columns).filter(|column| is_set(*column, row)) {
            rectangle(
                &mut outline,
                DVec2::new(column.into(), row.into()) * cell + origin,
                DVec2::splat(cell),
            );
        }
    }
    outline
}

fn rectangle(outline: &mut String, corner: DVec2, size: DVec2) {
    let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(Decimal);
    let _ = write!(outline, "M{x} {y}h{width}v{height}H{x}z");
}
