//! A daily run in the play view.

use yew::prelude::*;

use super::result::RunCard;
use crate::arcade::context::use_arcade;
use crate::arcade::focus::focus_field;
use crate::arcade::game_view::{PlayView, strings};
use crate::arcade::state::{Action, DailyRun};
use crate::arcade::tracked_game::{use_pause_under_panel, use_tracked_game};
use crate::arcade::tracker::Tracker;
use crate::ui::{PongHandle, Strings, Text};

#[derive(PartialEq, Properties)]
pub struct DailyCourtProps {
    /// Taken up once: give the state's `loads` as the key.
    pub run: DailyRun,
    /// A friend's score.
    pub to_beat: Option<u32>,
}

#[component]
pub fn DailyCourt(DailyCourtProps { run, to_beat }: &DailyCourtProps) -> Html {
    let arcade = use_arcade();
    let (load, day, game) = (arcade.loads, run.day, run.day.game());
    let report = arcade.on(move |event| Action::Run { load, day, event });
    let start = || {
        let (game, tracker) = Tracker::of_run(run);
        (PongHandle::with_game(game), tracker)
    };
    let handle = use_tracked_game(start, report);
    use_pause_under_panel(&handle, run.unfinished.is_some());

    let assisted = arcade.settings.options().is_assisted();
    let best = arcade.profile.history.daily.best_on(day, assisted);
    let strings = use_memo((*to_beat, best), |&(to_beat, best)| texts(to_beat, best));
    let reset = handle.clone();
    let onagain = Callback::from(move |()| {
        focus_field();
        reset.reset();
    });
    let ending = run
        .result
        .clone()
        .map(|result| html! { <RunCard {day} {result} to_beat={*to_beat} {onagain} /> });
    let heading = html! { <><b>{ "Daily run" }</b>{ " · " }{ day.in_words() }</> };
    html! {
        <PlayView {handle} setup={game.setup()} seed={game.seed()} strings={Strings::clone(&strings)} {heading} {ending} />
    }
}

/// The score to aim for is on the court.
fn texts(to_beat: Option<u32>, best: Option<u32>) -> Strings {
    let strings = strings().with(Text::PlayAgain, "Play again for another try.");
    let meter = |aim| format!("{} · {aim}", strings.get(Text::NextTarget));
    match (to_beat, best) {
        (Some(score), _) => strings
            .clone()
            .with(Text::NextTarget, meter(format!("To beat {score}")))
            .with(Text::HitTarget, format!("Beat {score}.")),
        (None, Some(score)) => strings
            .clone()
            .with(Text::NextTarget, meter(format!("Best {score}"))),
        (None, None) => strings,
    }
}
