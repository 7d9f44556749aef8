//! Choosing the game, the players and the difficulty.

use yew::prelude::*;

use super::choice::{Choice, Players};
use super::context::use_arcade;
use super::dom::reveal;
use super::games::{level_title, tagline, title};
use super::preview::exhibition;
use super::state::Action;
use super::widgets::{Button, Fieldset, Radio};
use crate::engine::{Level, Setup, Variant};
use crate::ui::{Picture, PongHandle};

#[derive(PartialEq, Properties)]
pub struct GameCardsProps {
    pub selected: Variant,
    pub onpick: Callback<Variant>,
}

/// The five games as radio buttons, each with its picture and one line.
#[component]
pub fn GameCards(props: &GameCardsProps) -> Html {
    let pictures = use_memo((), |()| {
        Variant::ALL.map(|variant| {
            PongHandle::with_game(exhibition(Setup {
                variant,
                ..Setup::default()
            }))
        })
    });
    html! {
        <Fieldset class="games" legend="Game">
            for (variant, handle) in Variant::ALL.into_iter().zip(&*pictures) {
                <Radio group="game" checked={variant == props.selected} onpick={props.onpick.reform(move |()| variant)}>
                    <Picture handle={handle.clone()} setup={handle.game().setup()} />
                    <b>{ title(variant) }</b>
                    <small>{ tagline(variant) }</small>
                </Radio>
            }
        </Fieldset>
    }
}

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub onpick: Callback<Action>,
}

#[component]
pub fn Picker(props: &PickerProps) -> Html {
    let arcade = use_arcade();
    let picked = use_state(|| arcade.choice);
    let choice = *picked;
    let pick = Callback::from(move |choice| picked.set(choice));
    let chip = |group, label: &'static str, players: Players| {
        let onpick = pick.reform(move |()| Choice { players, ..choice });
        html! { <Radio {group} checked={players == choice.players} {onpick}>{ label }</Radio> }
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

    let unfinished = arcade.profile.matches_of(choice).into_iter().map(|saved| {
        let (score, id) = (saved.game.score(), saved.id());
        let label = format!("Continue at {}–{}", score.left, score.right);
        (label, props.onpick.reform(move |()| Action::Continue(id)))
    });
    let mut starts: Vec<_> = unfinished.collect();
    if starts.is_empty() {
        starts.push((
            "Play".into(),
            props.onpick.reform(move |()| Action::Choose(choice)),
        ));
    }
    html! {
        <>
            <GameCards selected={choice.variant} onpick={pick.reform(move |variant| Choice { variant, ..choice })} />
            <div class="line-up">
                <Fieldset legend="Players">
                    for (label, kind) in ["One player", "Two players", "Watch CPUs"].into_iter().zip(kinds) {
                        { chip("players", label, kind) }
                    }
                </Fieldset>
                if level.is_some() {
                    <Fieldset legend="Difficulty">
                        for level in Level::ALL {
                            { chip("level", level_title(level), choice.players.at(level)) }
                        }
                    </Fieldset>
                }
            </div>
            <div class="dialog-foot">
                for (index, (label, onpress)) in starts.into_iter().enumerate() {
                    <Button class={classes!((index == 0).then_some("primary"), "start")} {onpress}>{ label }</Button>
                }
            </div>
        </>
    }
}
