//! One replay, with the controls that move through it.

use std::rc::Rc;

use yew::prelude::*;

use super::points::previous_point;
use crate::arcade::context::use_arcade;
use crate::arcade::figure_tools::{on, pace_choice, step_buttons};
use crate::arcade::games::{clock, title};
use crate::arcade::state::Action;
use crate::arcade::widgets::Button;
use crate::engine::{Game, Playback, Score};
use crate::figure::{Clip, Control, Figure, FigureHandle, Mark, Model, Plan, Subject, use_model};
use crate::ui::minutes_and_seconds;

const TO_START: &str = "M5 5v14M19 5l-10 7l10 7z";
const TO_END: &str = "M19 5v14M5 5l10 7l-10 7z";
const PACES: [(&str, f64); 5] = [
    ("0.25×", 0.25),
    ("0.5×", 0.5),
    ("1×", 1.0),
    ("2×", 2.0),
    ("4×", 4.0),
];

/// The figure of a whole replay.
pub fn figure_of(playback: Rc<Playback>) -> FigureHandle {
    let to = playback.replay().ticks();
    FigureHandle::new(Plan {
        subject: Subject::Clip(Clip {
            playback,
            from: 0,
            to,
        }),
        show: vec![Mark::Score],
        controls: vec![Control::Play, Control::Scrub],
        ..Plan::default()
    })
}

#[derive(PartialEq, Properties)]
pub struct ScreenProps {
    /// Read once: to change it, change the `key`.
    pub handle: FigureHandle,
}

#[component]
pub fn Screen(ScreenProps { handle }: &ScreenProps) -> Html {
    let model = use_model(handle);
    let (variant, shown) = (
        model.game.setup().variant,
        use_arcade().on(Action::SetVariantShown),
    );
    use_effect_with(variant, move |variant| shown.emit(*variant));

    // Where a button went is told only for as long as it is true.
    let went_to = use_state(|| None);
    let told = went_to.filter(|&tick| tick == model.tick);
    let remember = went_to.setter();
    let moved = on(handle, move |handle, ()| {
        remember.set(Some(handle.model().tick))
    });
    let jump = |to: fn(&Model) -> u32| {
        let moved = moved.clone();
        on(handle, move |handle, ()| {
            handle.seek(to(&handle.current()));
            moved.emit(());
        })
    };
    html! {
        <div class="replay">
            <div class="replay-top">
                <h2>{ format!("{} replay", title(variant)) }</h2>
                <p class="muted">{ meters(&model.game) }</p>
                <p role="status">{ status(&model.game) }</p>
            </div>
            <div class="court"><Figure handle={handle.clone()} /></div>
            <div class="replay-controls">
                <div class="transport">
                    <Button icon={TO_START} onpress={jump(previous_point)}>{ "Previous point" }</Button>
                    { step_buttons(handle, &moved) }
                    <Button icon={TO_END} onpress={jump(|model| model.run.rally_at(model.tick).end)}>{ "Next point" }</Button>
                </div>
                { pace_choice(handle, &PACES) }
                <p class="unseen" aria-live="polite">{ told.map(|tick| format!("{}, tick {tick}", clock(tick))) }</p>
            </div>
        </div>
    }
}

fn status(game: &Game) -> String {
    let Score { left, right } = game.score();
    if game.setup().variant.is_solo() {
        return format!("Score {left}, misses {right}.");
    }
    let end = game
        .winner()
        .map_or("", |side| [" Left wins.", " Right wins."][side.index()]);
    format!("Left {left}, Right {right}.{end}")
}

/// Rugby's clock and stakes.
fn meters(game: &Game) -> String {
    let time = game
        .seconds_left()
        .map(|seconds| minutes_and_seconds(seconds) + " left");
    let worth = game.multiplier().map(|points| format!("worth {points}×"));
    Vec::from_iter(time.into_iter().chain(worth)).join(", ")
}
