//! How to play, and the way to the page's other screens.

use yew::prelude::*;

use super::context::use_arcade;
use super::games::{rules, title};
use super::links::{ArticleLink, ScreenLink};
use super::route::Route;
use super::widgets::Terms;
use crate::engine::Variant;
use crate::ui::{Command, Options, Strings, is_touch_screen};

fn how_to_move(options: &Options, touch: bool) -> &'static str {
    if options.one_switch {
        "The paddle sets off toward the ball by itself. Each press stops it or starts it."
    } else if options.tap_to_step || options.turn_by_turn {
        "Each press of an arrow button is one step."
    } else if touch {
        "Drag anywhere on your side, or hold an arrow button."
    } else {
        "Drag anywhere on your side, or hold an arrow button. Alone, just move the mouse."
    }
}

fn keys(options: &Options, variant: Variant) -> String {
    let keys = options.keys.for_game(variant, false);
    let [left_up, left_down, right_up, right_down, pause, locate] =
        Command::ALL.map(|command| keys.key(command).name(&Strings::default()));
    format!(
        "{left_up} and {left_down} move the left paddle, {right_up} and {right_down} the right. Alone, either pair moves yours. \
         On an upright court the default keys are A, D, ← and →. Space serves, {pause} pauses, and {locate} says where the ball is."
    )
}

#[component]
pub fn Help() -> Html {
    let arcade = use_arcade();
    let (options, variant) = (arcade.settings.options(), arcade.variant_shown);
    let touch = is_touch_screen();
    let mut terms = vec![
        (title(variant), rules(variant).into()),
        (
            "Serve",
            match variant.is_solo() {
                true => "Tap the court.".into(),
                false => "Tap the court. Get the ball past the other paddle to score.".into(),
            },
        ),
        ("Move", how_to_move(&options, touch).into()),
        (
            "Pause",
            "Press the button in the corner. Unless it is online, an unfinished match waits for you on the home screen.".into(),
        ),
        (
            "Gamepad",
            "The stick or the pad moves, A serves and Start pauses. They work the menus too.".into(),
        ),
        (
            "Your way",
            "Settings has a slower pace, play by ear, turn-by-turn play, one switch and your own keys.".into(),
        ),
    ];
    if !touch {
        terms.insert(3, ("Keys", keys(&options, variant)));
    }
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
