//! Reads the element's attributes. A value that it cannot use is reported, and the default stands.

use std::ops::RangeInclusive;

use js_sys::JsString;
use wasm_bindgen::JsValue;
use web_sys::Element;
use yew::AttrValue;

use crate::engine::{Player, Setup, Variant, WinScore};
use crate::ui::{Config, Strings, Text};

const PLAYERS: &str = "human, easy, medium, hard";

/// An attribute's name, what it allows, and how to apply a trimmed, lower-case value.
type Attribute = (
    &'static str,
    &'static str,
    fn(&str, &mut Config) -> Option<()>,
);

const ATTRIBUTES: [Attribute; 7] = [
    (
        "rules",
        "classic, redux, rugby, super, ts2068",
        |value, config| Variant::from_name(value).map(|variant| config.setup.variant = variant),
    ),
    ("left", PLAYERS, |value, config| {
        Player::from_name(value).map(|player| config.setup.players[0] = player)
    }),
    ("right", PLAYERS, |value, config| {
        Player::from_name(value).map(|player| config.setup.players[1] = player)
    }),
    ("win-score", "1–999, endless", |value, config| {
        win_score(value).map(|score| config.setup.win_score = score)
    }),
    ("ball-speed", "0.5–2", |value, config| {
        decimal(value, Setup::BALL_SPEEDS).map(|speed| config.setup.ball_speed = speed)
    }),
    ("paddle-size", "0.5–1.5", |value, config| {
        decimal(value, Setup::PADDLE_SIZES).map(|size| config.setup.paddle_size = size)
    }),
    (
        "seed",
        "0, 1, 2, … 18446744073709551615",
        |value, config| value.parse().ok().map(|seed| config.seed = Some(seed)),
    ),
];

pub fn read(
    element: &Element,
    strings: &Strings,
    problems: &mut Vec<String>,
) -> (Config, [Option<AttrValue>; 2]) {
    let mut config = Config::default();
    for (name, allowed, apply) in ATTRIBUTES {
        if let Some(value) = trimmed(element, name)
            && apply(&value.to_ascii_lowercase(), &mut config).is_none()
        {
            problems.push(strings.fill(
                Text::BadAttribute,
                &[("attribute", name), ("value", &value), ("allowed", allowed)],
            ));
        }
    }
    (
        config,
        ["left-name", "right-name"].map(|name| trimmed(element, name).map(AttrValue::from)),
    )
}

/// A blank attribute, as templates often leave, counts as absent.
fn trimmed(element: &Element, name: &str) -> Option<String> {
    let value = String::from(JsString::from(element.get_attribute(name)?).trim());
    (!value.is_empty()).then_some(value)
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
