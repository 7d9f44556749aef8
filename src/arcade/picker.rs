//! Choosing the game, the players and the difficulty.

use yew::prelude::*;

use super::dom::reveal;
use super::games::{level_title, tagline, title};
use super::preview::exhibition;
use super::route::{Choice, Players};
use super::store::{self, Unfinished};
use super::widgets::{button, chip, element, fieldset, radio, text};
use crate::engine::{Level, Setup, Variant};
use crate::ui::{PongHandle, picture};

thread_local! {
    static PICTURES: [PongHandle; 5] = Variant::ALL
        .map(|variant| PongHandle::with_game(exhibition(Setup { variant, ..Setup::default() })));
}

/// The five games as radio buttons, each with its picture and one line.
pub fn game_cards(selected: Variant, pick: Callback<Variant>) -> Html {
    let card = |variant: Variant| {
        let face = [
            PICTURES.with(|pictures| picture(&pictures[variant as usize], None, Html::default())),
            text("b", "", title(variant)),
            text("small", "", tagline(variant)),
        ];
        radio(
            "game",
            variant == selected,
            element("span", "", face),
            pick.reform(move |()| variant),
        )
    };
    fieldset("games", "Game", Variant::ALL.map(card).into())
}

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub choose: Callback<Choice>,
}

#[component]
pub fn Picker(props: &PickerProps) -> Html {
    let picked = use_state(store::choice);
    let choice = *picked;
    let pick = Callback::from(move |choice| picked.set(choice));
    let players_chip = |group, label, players: Players| {
        let pick = pick.reform(move |()| Choice { players, ..choice });
        chip(group, players == choice.players, label, pick)
    };

    let level = choice.players.level();
    // On a phone the levels appear behind the Play button.
    let had_levels = use_mut_ref(|| level.is_some());
    use_effect_with(level.is_some(), move |&has_levels| {
        if !had_levels.replace(has_levels) && has_levels {
            reveal(".line-up");
        }
    });
    let kinds = Players::kinds(level.unwrap_or(Level::Medium));
    let labels = ["One player", "Two players", "Watch CPUs"];
    let players = labels
        .into_iter()
        .zip(kinds)
        .map(|(label, kind)| players_chip("players", label, kind));
    let difficulty = level.map(|_| {
        let levels = Level::ALL
            .map(|level| players_chip("level", level_title(level), choice.players.at(level)));
        fieldset("chips", "Difficulty", levels.into())
    });

    let start = match Unfinished::load(choice).map(|saved| saved.game.score()) {
        Some(score) => format!("Continue at {}–{}", score.left, score.right),
        None => "Play".into(),
    };
    let line_up = [
        fieldset("chips", "Players", players.collect()),
        difficulty.unwrap_or_default(),
    ];
    let start = button(
        "button primary start",
        start,
        props.choose.reform(move |()| choice),
    );
    [
        game_cards(
            choice.variant,
            pick.reform(move |variant| Choice { variant, ..choice }),
        ),
        element("div", "line-up", line_up),
        element("div", "dialog-foot", [start]),
    ]
    .into_iter()
    .collect()
}
