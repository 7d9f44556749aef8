//! The game's values as a page's scripts see them.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use crate::engine::{Event, Game, Side};
use crate::ui::{Strings, Texts};

/// String enums cross to JavaScript as numbers, where text would be decoded each time.
#[wasm_bindgen]
#[derive(Clone, Copy)]
enum ContactKind {
    Wall = "wall",
    Return = "return",
    PaddleEnd = "paddle-end",
    Target = "target",
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
enum SideName {
    Left = "left",
    Right = "right",
}

// A bot is given a `state` on every tick, so each member has a setter, and no name to decode.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Object, js_name = Object)]
    type Record;

    #[wasm_bindgen(method, setter)]
    fn set_rules(this: &Record, value: &str);
    #[wasm_bindgen(method, setter)]
    fn set_phase(this: &Record, value: &str);
    #[wasm_bindgen(method, setter)]
    fn set_paused(this: &Record, value: bool);
    #[wasm_bindgen(method, setter)]
    fn set_score(this: &Record, value: &Array);
    #[wasm_bindgen(method, setter)]
    fn set_winner(this: &Record, value: &JsValue);
    #[wasm_bindgen(method, setter)]
    fn set_ball(this: &Record, value: &Record);
    #[wasm_bindgen(method, setter)]
    fn set_paddles(this: &Record, value: &Array);
    #[wasm_bindgen(method, setter)]
    fn set_tick(this: &Record, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_returns(this: &Record, value: u32);
    #[wasm_bindgen(method, setter)]
    fn set_field(this: &Record, value: &Record);
    #[wasm_bindgen(method, setter)]
    fn set_width(this: &Record, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_height(this: &Record, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_spin(this: &Record, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_multiplier(this: &Record, value: u32);
    #[wasm_bindgen(method, setter = secondsLeft)]
    fn set_seconds_left(this: &Record, value: &JsValue);
    #[wasm_bindgen(method, setter)]
    fn set_kind(this: &Record, value: ContactKind);
    #[wasm_bindgen(method, setter)]
    fn set_side(this: &Record, value: SideName);
    #[wasm_bindgen(method, setter = side)]
    fn set_no_side(this: &Record, value: &JsValue);
    #[wasm_bindgen(method, setter)]
    fn set_x(this: &Record, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_y(this: &Record, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_vx(this: &Record, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_vy(this: &Record, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_nx(this: &Record, value: f64);
    #[wasm_bindgen(method, setter)]
    fn set_ny(this: &Record, value: f64);
}

fn record() -> Record {
    Object::new().unchecked_into()
}

/// An element's `state`.
pub fn state(game: &Game, tick: u64) -> JsValue {
    let pair = |left: f64, right: f64| Array::of2(&left.into(), &right.into());
    let (state, ball, field) = (record(), record(), record());
    ball.set_x(game.ball().x);
    ball.set_y(game.ball().y);
    ball.set_vx(game.ball().vx);
    ball.set_vy(game.ball().vy);
    field.set_width(game.layout().size.x);
    field.set_height(game.layout().size.y);

    state.set_rules(game.setup().variant.name());
    state.set_phase(game.phase().name());
    state.set_paused(game.paused());
    state.set_score(&pair(game.score().left.into(), game.score().right.into()));
    state.set_winner(
        &game
            .winner()
            .map_or(JsValue::NULL, |side| side.name().into()),
    );
    state.set_ball(&ball);
    state.set_paddles(&pair(game.paddles()[0], game.paddles()[1]));
    state.set_tick(tick as f64);
    state.set_returns(game.returns());
    state.set_field(&field);
    if let Some(multiplier) = game.multiplier() {
        state.set_spin(game.ball().spin);
        state.set_multiplier(multiplier);
        state.set_seconds_left(&game.seconds_left().map_or(JsValue::NULL, JsValue::from));
    }
    state.into()
}

/// The `detail` of `pong-contact`, if the event is a bounce.
pub fn contact(event: &Event, tick: u64) -> Option<JsValue> {
    let (at, normal) = event.contact()?;
    let (kind, side) = match *event {
        Event::Return { side, .. } => (ContactKind::Return, Some(side)),
        Event::PaddleEnd { side, .. } => (ContactKind::PaddleEnd, Some(side)),
        Event::Target { .. } => (ContactKind::Target, None),
        _ => (ContactKind::Wall, None),
    };
    let contact = record();
    contact.set_kind(kind);
    match side {
        Some(Side::Left) => contact.set_side(SideName::Left),
        Some(Side::Right) => contact.set_side(SideName::Right),
        None => contact.set_no_side(&JsValue::NULL),
    }
    contact.set_tick(tick as f64);
    contact.set_x(at.x);
    contact.set_y(at.y);
    // Adding zero turns −0 into 0, which a page would otherwise print.
    contact.set_nx(normal.x + 0.0);
    contact.set_ny(normal.y + 0.0);
    Some(contact.into())
}

/// An element's `strings`, with a line in `problems` for each that it cannot use.
pub fn strings<T: Texts>(given: &Object, problems: &mut Vec<String>) -> Strings<T> {
    let mut strings = Strings::default();
    for entry in Object::entries(given) {
        let entry: Array = entry.unchecked_into();
        let key = entry.get(0).as_string().unwrap_or_default();
        match (T::from_key(&key), entry.get(1).as_string()) {
            (Some(text), Some(words)) => strings = strings.with(text, words),
            (Some(_), None) => problems.push(format!("strings.{key} must be text.")),
            (None, _) => problems.push(format!("strings.{key} is not one of the game's texts.")),
        }
    }
    strings
}
