//! Choosing the game, the players and the difficulty.

use yew::prelude::*;

use super::games::{tagline, title};
use super::widgets::{element, fieldset, radio, text};
use crate::engine::Variant;

/// The five games as radio buttons, each with its picture and one line.
pub fn game_cards(selected: Variant, pick: Callback<Variant>) -> Html {
    let card = |variant: Variant| {
        let words = [
            text("b", "", title(variant)),
            text("small", "", tagline(variant)),
        ];
        radio(
            "game",
            variant == selected,
            element("span", "", words),
            pick.reform(move |()| variant),
        )
    };
    fieldset("games", "Game", Variant::ALL.map(card).into())
}
