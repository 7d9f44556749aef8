//! Converts between the page's JavaScript values and the game's.

use js_sys::{Array, Object, RangeError, Reflect};
use wasm_bindgen::prelude::*;

use crate::engine::{Axis, Ball, Game, Position, Score};
use crate::ui::{Strings, Text};

/// Two days of play, and a few seconds of work.
const MOST_TICKS: u32 = 10_000_000;
const HIGHEST_SCORE: u32 = 1_000_000;

pub fn state(game: &Game) -> JsValue {
    let pair = |left: f64, right: f64| Array::of2(&left.into(), &right.into()).into();
    let (score, ball, paddles) = (game.score(), game.ball(), game.paddles());
    object(&[
        ("rules", game.setup().variant.name().into()),
        ("phase", game.phase().name().into()),
        ("paused", game.paused().into()),
        ("score", pair(score.left.into(), score.right.into())),
        (
            "winner",
            game.winner()
                .map_or(JsValue::NULL, |side| side.name().into()),
        ),
        (
            "ball",
            object(&[
                ("x", ball.x.into()),
                ("y", ball.y.into()),
                ("vx", ball.vx.into()),
                ("vy", ball.vy.into()),
            ]),
        ),
        ("paddles", pair(paddles[0], paddles[1])),
    ])
}

/// Takes the members of a `state` too, so that one can be loaded as it is.
pub fn position(value: &JsValue, state: &JsValue) -> Result<Position, JsValue> {
    if !value.is_object() || keys(value).iter().any(|key| !key.js_in(state)) {
        return Err(out_of_range(
            "load takes an object: { score, ball, paddles }",
        ));
    }
    let mut position = Position::default();
    if let Some(score) = member(value, "score") {
        let score = pair(&score).and_then(|[left, right]| {
            Some(Score::new(
                whole(left, HIGHEST_SCORE)?,
                whole(right, HIGHEST_SCORE)?,
            ))
        });
        position.score =
            Some(score.ok_or_else(|| {
                out_of_range("score must be two whole numbers from 0 to 1,000,000")
            })?);
    }
    if let Some(ball) = member(value, "ball") {
        let [Some(x), Some(y), Some(vx), Some(vy)] =
            ["x", "y", "vx", "vy"].map(|name| member(&ball, name)?.as_f64())
        else {
            return Err(out_of_range("ball must have the numbers x, y, vx and vy"));
        };
        position.ball = Some(Ball {
            x,
            y,
            vx,
            vy,
            spin: 0.0,
        });
    }
    if let Some(paddles) = member(value, "paddles") {
        position.paddles =
            Some(pair(&paddles).ok_or_else(|| out_of_range("paddles must be two numbers"))?);
    }
    Ok(position)
}

pub fn ticks(value: &JsValue) -> Result<u32, JsValue> {
    let ticks = value.as_f64().and_then(|number| whole(number, MOST_TICKS));
    ticks.ok_or_else(|| out_of_range("ticks must be a whole number from 0 to 10,000,000"))
}

pub fn axes(directions: &JsValue) -> Result<[Axis; 2], JsValue> {
    if keys(directions)
        .iter()
        .any(|key| key != "left" && key != "right")
    {
        return Err(out_of_range("step takes the directions { left, right }"));
    }
    let axis =
        |side| match member(directions, side).map_or(Some(0.0), |direction| direction.as_f64()) {
            Some(direction @ (-1.0 | 0.0 | 1.0)) => Ok(Axis::from_fraction(direction)),
            _ => Err(out_of_range(&format!("{side} must be -1, 0 or 1"))),
        };
    Ok([axis("left")?, axis("right")?])
}

pub fn strings(value: &JsValue, problems: &mut Vec<String>) -> Strings {
    let mut strings = Strings::default();
    for key in keys(value).iter().filter_map(|key| key.as_string()) {
        let text = Text::ALL.iter().find(|text| text.key() == key);
        match (
            text,
            member(value, &key).and_then(|words| words.as_string()),
        ) {
            (Some(text), Some(words)) => strings = strings.with(*text, words),
            (Some(_), None) => problems.push(format!("strings.{key} must be text.")),
            (None, _) => problems.push(format!("strings.{key} is not one of the game's texts.")),
        }
    }
    strings
}

pub fn out_of_range(message: &str) -> JsValue {
    RangeError::new(message).into()
}

fn object(members: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in members {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

/// `Object.keys`, with none for `null`.
fn keys(value: &JsValue) -> Array {
    if value.is_object() {
        Object::keys(value.unchecked_ref::<Object>())
    } else {
        Array::new()
    }
}

fn member(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into())
        .ok()
        .filter(|value| !value.is_null_or_undefined())
}

fn pair(value: &JsValue) -> Option<[f64; 2]> {
    let array = value
        .dyn_ref::<Array>()
        .filter(|array| array.length() == 2)?;
    Some([array.get(0).as_f64()?, array.get(1).as_f64()?])
}

fn whole(number: f64, most: u32) -> Option<u32> {
    let whole = number as u32;
    (f64::from(whole) == number && whole <= most).then_some(whole)
}
