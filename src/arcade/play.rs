//! The screen of a local match.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::choice::{Choice, Players};
use super::context::{Arcade, use_arcade};
use super::focus::focus_field;
use super::game_view::PlayView;
use super::games::{line_up, title};
use super::route::Route;
use super::state::{Action, LocalMatch};
use super::tracker::Tracker;
use super::widgets::Button;
use crate::engine::{Level, Side};
use crate::ui::{PauseCause, PongHandle};

/// Takes up the state's local match once: give it [`loads`](super::state::State::loads) as its key.
#[component]
pub fn Play() -> Html {
    let arcade = use_arcade();
    let handle = use_tracked_game(&arcade);

    // Before the first serve there is nothing to pause, and Serve stays the next thing to do.
    let (covered, paused) = (
        arcade.panel.is_some() && arcade.unfinished().is_some(),
        handle.clone(),
    );
    use_effect_with(covered, move |covered| {
        if *covered {
            paused.pause(PauseCause::Player);
        }
    });

    let choice = arcade.choice;
    let reset = handle.clone();
    let rematch = move |()| {
        focus_field();
        reset.reset();
    };
    let victory = match &arcade.local {
        LocalMatch::Finished(victory) => Some(victory.clone()),
        _ => None,
    };
    let won = victory
        .as_ref()
        .is_some_and(|victory| victory.game.winner() == Some(Side::Left));
    let you = matches!(choice.players, Players::One(_)).then_some(Side::Left);
    let heading = html! { <><b>{ title(choice.variant) }</b>{ " · " }{ line_up(choice) }</> };
    html! {
        <PlayView {handle} setup={arcade.setup()} {heading} {victory} {you}>
            <Button class="primary" onpress={rematch}>{ "Rematch" }</Button>
            if let Some(next) = next_level(choice).filter(|_| won) {
                <Button onpress={arcade.on(move |()| Action::Start(next))}>{ "Next level" }</Button>
            }
            <Button onpress={arcade.on(|()| Action::Navigate(Route::Home))}>{ "Change game" }</Button>
        </PlayView>
    }
}

/// The game of the local match. What is played in it is reported to the reducer.
#[hook]
fn use_tracked_game(arcade: &Arcade) -> PongHandle {
    let load = arcade.loads;
    let report = arcade.on(move |event| Action::Local { load, event });
    let tracked = use_memo((), |()| {
        let saved = arcade.unfinished();
        let handle = saved.map_or_else(PongHandle::default, |saved| {
            PongHandle::with_game(saved.game.clone())
        });
        let tracker = saved.map_or_else(
            || Tracker::starting(&handle.game()),
            |saved| Tracker::continuing(saved),
        );
        let tracker = Rc::new(RefCell::new(tracker));
        let (follower, report) = (tracker.clone(), report.clone());
        let subscription = handle.subscribe(move |update| {
            if let Some(event) = follower.borrow_mut().follow(update) {
                report.emit(event);
            }
        });
        (handle, tracker, subscription)
    });
    let (handle, tracker, _) = &*tracked;

    let (game, tracker) = (handle.clone(), tracker.clone());
    use_effect_with((), move |()| {
        let save = move || {
            if let Some(event) = tracker.borrow_mut().progress(&game.game()) {
                report.emit(event);
            }
        };
        let save_on_closing = save.clone();
        let closing = EventListener::new(&window(), "pagehide", move |_| save_on_closing());
        move || {
            drop(closing);
            save();
        }
    });
    handle.clone()
}

fn next_level(choice: Choice) -> Option<Choice> {
    let Players::One(level) = choice.players else {
        return None;
    };
    let players = Players::One(*Level::ALL.get(level as usize + 1)?);
    Some(Choice { players, ..choice })
}
