//! The screen of a local match.

use yew::prelude::*;

use super::choice::{Choice, Players};
use super::context::use_arcade;
use super::focus::focus_field;
use super::game_view::PlayView;
use super::games::{line_up, title};
use super::route::Route;
use super::state::{Action, LocalMatch};
use super::tracked_game::{use_pause_under_panel, use_tracked_game};
use super::tracker::Tracker;
use super::widgets::Button;
use crate::engine::{Level, Side};
use crate::ui::PongHandle;

/// Takes up the state's local match once: give it [`loads`](super::state::State::loads) as its key.
#[component]
pub fn Play() -> Html {
    let arcade = use_arcade();
    let load = arcade.loads;
    let start = || match arcade.unfinished() {
        Some(saved) => (
            PongHandle::with_game(saved.game.clone()),
            Tracker::continuing(saved.recorder()),
        ),
        None => {
            let handle = PongHandle::default();
            let tracker = Tracker::starting(&handle.game());
            (handle, tracker)
        }
    };
    let handle = use_tracked_game(start, arcade.on(move |event| Action::Local { load, event }));
    use_pause_under_panel(&handle, arcade.unfinished().is_some());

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

fn next_level(choice: Choice) -> Option<Choice> {
    let Players::One(level) = choice.players else {
        return None;
    };
    let players = Players::One(*Level::ALL.get(level as usize + 1)?);
    Some(Choice { players, ..choice })
}
