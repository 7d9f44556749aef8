//! The front door: Play, the unfinished matches, and every other way in.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::choice::{Choice, Players};
use super::context::{Arcade, use_arcade};
use super::daily::DailyEntry;
use super::game_cards::{GameCards, Poster};
use super::games::{level_title, line_up, tagline, title};
use super::links::{ArticleLink, ScreenLink};
use super::online::OpenSeats;
use super::profile::SavedMatch;
use super::route::Route;
use super::state::Action;
use super::sync::BackupOffer;
use super::widgets::{Button, Fieldset, Icon, Radio};
use crate::engine::{Game, Level, Score};
use crate::ui::minutes_and_seconds;

/// How many unfinished matches are listed before the rest are folded away.
const LISTED: usize = 3;

#[component]
pub fn Home() -> Html {
    let arcade = use_arcade();
    let picked = arcade.settings.last_choice;
    let (solo, variant) = (picked.with(Players::One), picked.variant);
    let start = |choice: Choice| arcade.on(move |()| Action::Start(choice));
    use_switch(
        arcade.settings.options().one_switch && arcade.panel.is_none(),
        start(solo),
    );
    let pick_game = arcade.on_setting(|settings, variant| settings.last_choice.variant = variant);
    let pick_level = arcade.on_setting(|settings, level| settings.last_choice.level = level);
    let target = Game::new(arcade.settings.setup(solo), 0).target();
    let aim = target.map_or("Endless.".into(), |points| format!("First to {points}."));
    html! {
        <div class="home">
            <div class="hero"><Poster key={variant.name()} {variant} /></div>
            <div class="hero-title">
                <h2>{ title(variant) }</h2>
                <p>{ format!("{} {aim}", tagline(variant)) }</p>
            </div>
            <GameCards selected={variant} onpick={pick_game} />
            <div class="ways-in">
                <Fieldset class="chips levels" legend="Difficulty">
                    for level in Level::ALL {
                        <Radio group="level" checked={level == picked.level} onpick={pick_level.reform(move |()| level)}>
                            { level_title(level) }
                        </Radio>
                    }
                </Fieldset>
                <Button class="primary play" onpress={start(solo)}>
                    <b>{ "Play" }</b>
                    { " " }
                    <small>{ format!("{} · {}", title(variant), line_up(solo)) }</small>
                </Button>
                <div class="row">
                    <Button onpress={start(picked.with(|_| Players::Two))}>{ "Two players" }</Button>
                    <Button onpress={arcade.on(|()| Action::Navigate(Route::Invite))}>{ "Play online" }</Button>
                </div>
                <DailyEntry />
                <OpenSeats />
                { unfinished(&arcade) }
                <BackupOffer />
            </div>
            <nav class="more" aria-label="More">
                <Button class="quiet" onpress={start(picked.with(Players::Watch))}>{ "Watch CPUs" }</Button>
                <ArticleLink class="button quiet">{ "How a rally works" }</ArticleLink>
                <ScreenLink class="button quiet" to={Route::Replay("replay".into())}>{ "Replays" }</ScreenLink>
                <ScreenLink class="button quiet" to={Route::Lab}>{ "Lab" }</ScreenLink>
            </nav>
        </div>
    }
}

/// A player with one switch cannot move focus, so Space or Enter on no control is Play.
#[hook]
fn use_switch(wanted: bool, play: Callback<()>) {
    use_effect_with((wanted, play), |(wanted, play)| {
        let (play, active) = (play.clone(), EventListenerOptions::enable_prevent_default());
        let listener = wanted.then(|| {
            EventListener::new_with_options(&document(), "keydown", active, move |event| {
                let key: &KeyboardEvent = event.unchecked_ref();
                let target: Element = key.target_unchecked_into();
                if matches!(&*key.key(), " " | "Enter") && target.matches("body, h2") == Ok(true) {
                    key.prevent_default();
                    play.emit(());
                }
            })
        });
        || drop(listener)
    });
}

fn unfinished(arcade: &Arcade) -> Html {
    let matches = arcade.profile.latest_matches();
    let (latest, older) = matches.split_at(LISTED.min(matches.len()));
    let row = |saved: &Rc<SavedMatch>| {
        let id = saved.id();
        html! {
            <Button class="continue" onpress={arcade.on(move |()| Action::Continue(id))}>
                <span>
                    <b>{ format!("Continue {}", title(saved.choice.variant)) }</b>
                    { " " }
                    <small>{ standing(saved) }</small>
                </span>
                <Icon outline="M9 5l7 7-7 7" />
            </Button>
        }
    };
    html! {
        <>
            { for latest.iter().map(row) }
            if !older.is_empty() {
                <details class="older">
                    <summary tabindex="0">{ format!("{} more unfinished", older.len()) }</summary>
                    { for older.iter().map(row) }
                </details>
            }
        </>
    }
}

/// Such as `18–12 against Hard, 1:40 left`.
fn standing(saved: &SavedMatch) -> String {
    let Score { left, right } = saved.game.score();
    let players = match saved.choice.players {
        Players::One(level) => format!(" against {}", level_title(level)),
        _ => format!(", {}", line_up(saved.choice).replace("Two", "two")),
    };
    let clock = saved
        .game
        .seconds_left()
        .map(|seconds| format!(", {} left", minutes_and_seconds(seconds)));
    format!("{left}–{right}{players}{}", clock.unwrap_or_default())
}
