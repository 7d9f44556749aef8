//! How to play, and the way to the page's other screens.

use yew::prelude::*;

use super::context::use_arcade;
use super::games::{rules, title};
use super::links::{ArticleLink, ScreenLink};
use super::route::Route;
use super::widgets::Terms;
use crate::engine::Variant;
use crate::ui::Command;

#[component]
pub fn Help() -> Html {
    let arcade = use_arcade();
    let (keys, variant) = (arcade.settings.options().keys, arcade.variant_shown);
    let key = |command| &keys.key(command).label;
    let pause = match key(Command::Pause).as_str() {
        // There P moves the right paddle.
        "P" if variant == Variant::Ts2068 => "Esc".into(),
        pause => format!("Esc or {pause}"),
    };
    let keys = format!(
        "{} and {} move the left paddle, {} and {} the right. Alone, either pair moves yours. On an upright court the default keys are A, D, ← and →.",
        key(Command::LeftUp),
        key(Command::LeftDown),
        key(Command::RightUp),
        key(Command::RightDown),
    );
    let terms = vec![
        (title(variant), rules(variant).into()),
        (
            "Serve",
            "Tap the court, or press Space. Get the ball past the other paddle to score.".into(),
        ),
        (
            "Move",
            "Drag anywhere on your side, or hold an arrow button. Alone, just move the mouse."
                .into(),
        ),
        ("Keys", keys),
        (
            "Pause",
            format!(
                "Press {pause}, or the button in the corner. Unless it is online, an unfinished match waits for you on the home screen."
            ),
        ),
        (
            "Your way",
            "Settings has a slower pace, play by ear, turn-by-turn play and your own keys.".into(),
        ),
    ];
    html! {
        <>
            <Terms class="topics" {terms} />
            <div class="row">
                <ArticleLink class="button">{ "How a rally works" }</ArticleLink>
                <ScreenLink to={Route::Replay("replay".into())}>{ "Watch a replay" }</ScreenLink>
                <ScreenLink to={Route::Lab}>{ "Collision lab" }</ScreenLink>
            </div>
        </>
    }
}
