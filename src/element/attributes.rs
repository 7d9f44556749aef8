//! Reads the element's attributes. A value that it cannot use is reported, and the default stands.

use std::ops::RangeInclusive;

use js_sys::JsString;
use wasm_bindgen::JsValue;
use web_sys::Element;
use yew::AttrValue;

use crate::engine::{Player, Setup, Variant, WinScore};
use crate::ui::{Config, Options, Orientation, Strings, Text};

const PLAYERS: &str = "human, easy, medium, hard";

#[derive(Default)]
pub struct Attributes {
    pub config: Config,
    pub names: [Option<AttrValue>; 2],
    pub orientation: Orientation,
    /// In percent.
    pub pace: Option<u8>,
    pub page_keys: bool,
}

/// An attribute's name, what it allows, and how to apply a trimmed, lower-case value.
type Attribute = (
    &'static str,
    &'static str,
    fn(&str, &mut Attributes) -> Option<()>,
);

const ATTRIBUTES: [Attribute; 9] = [
    ("pace", "0.25–1", |value, read| {
        let (slowest, fastest) = Options::PACES.into_inner();
        let paces = f64::from(slowest) / 100.0..=f64::from(fastest) / 100.0;
        decimal(value, paces).map(|pace| read.pace = Some((pace * 100.0 + 0.5) as u8))
    }),
    ("orientation", "sideways, upright", |value, read| {
        orientation(value).map(|orientation| read.orientation = orientation)
    }),
    (
        "rules",
        "classic, redux, rugby, super, ts2068, wall",
        |value, read| Variant::from_name(value).map(|variant| read.config.setup.variant = variant),
    ),
    ("left", PLAYERS, |value, read| {
        Player::from_name(value).map(|player| read.config.setup.players[0] = player)
    }),
    ("right", PLAYERS, |value, read| {
        Player::from_name(value).map(|player| read.config.setup.players[1] = player)
    }),
    ("win-score", "1–999, endless", |value, read| {
        win_score(value).map(|score| read.config.setup.win_score = score)
    }),
    ("ball-speed", "0.5–2", |value, read| {
        decimal(value, Setup::BALL_SPEEDS).map(|speed| read.config.setup.ball_speed = speed)
    }),
    ("paddle-size", "0.5–1.5", |value, read| {
        decimal(value, Setup::PADDLE_SIZES).map(|size| read.config.setup.paddle_size = size)
    }),
    (
        "seed",
        "0, 1, 2, … 18446744073709551615",
        |value, read| value.parse().ok().map(|seed| read.config.seed = Some(seed)),
    ),
];

pub fn read(element: &Element, strings: &Strings, problems: &mut Vec<String>) -> Attributes {
    let mut read = Attributes {
        names: ["left-name", "right-name"].map(|name| trimmed(element, name).map(AttrValue::from)),
        page_keys: element.has_attribute("page-keys"),
        ..Attributes::default()
    };
    for (name, allowed, apply) in ATTRIBUTES {
        if let Some(value) = trimmed(element, name)
            && apply(&value.to_ascii_lowercase(), &mut read).is_none()
        {
            problems.push(strings.fill(
                Text::BadAttribute,
                &[("attribute", name), ("value", &value), ("allowed", allowed)],
            ));
        }
    }
    read
}

/// A blank attribute, as templates often leave, counts as absent.
fn trimmed(element: &Element, name: &str) -> Option<String> {
    let value = String::from(JsString::from(element.get_attribute(name)?).trim());
    (!value.is_empty()).then_some(value)
}

fn orientation(value: &str) -> Option<Orientation> {
    match value {
        "sideways" => Some(Orientation::Sideways),
        "upright" => Some(Orientation::Upright),
        _ => None,
    }
}

fn win_score(value: &str) -> Option<WinScore> {
    if value == "endless" {
        return Some(WinScore::Endless);
    }
    let points = u16::try_from(value.parse::<u64>().ok()?).ok()?;
    Setup::WIN_SCORES
        .contains(&points)
        .then_some(WinScore::Points(points))
}

fn decimal(value: &str, allowed: RangeInclusive<f64>) -> Option<f64> {
    // JavaScript's conversion, since Rust's would add a tenth to the element's size.
    let number = JsValue::from(value).unchecked_into_f64();
    allowed.contains(&number).then_some(number)
}
