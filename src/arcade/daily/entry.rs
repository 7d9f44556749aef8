//! The way to the daily run from the home screen.

use yew::prelude::*;

use crate::arcade::context::use_arcade;
use crate::arcade::links::ScreenLink;
use crate::arcade::pages::{BoardPage, DailyPage};
use crate::arcade::route::Route;
use crate::arcade::state::{Action, run_to_continue};
use crate::arcade::widgets::{Button, Icon};

const PODIUM: &str = "M9 20V6h6v14M3 20v-9h6M15 14h6v6H3";

#[component]
pub fn DailyEntry() -> Html {
    let arcade = use_arcade();
    let history = &arcade.profile.history.daily;
    let best = [false, true].map(|assisted| history.best_on(arcade.today(), assisted));
    let standing = match (best[0].or(best[1]), history.streak(arcade.now)) {
        _ if run_to_continue(&arcade).is_some() => "Continue your run".into(),
        (None, 0) => "Three balls, one target".into(),
        (None, days) => format!("Keep your {days}-day streak"),
        (Some(score), 0 | 1) => format!("Best today {score}"),
        (Some(score), days) => format!("Best {score} · {days}-day streak"),
    };
    let assisted = arcade.settings.options().is_assisted();
    html! {
        <div class="daily-entry">
            <Button onpress={arcade.on(|()| Action::Navigate(Route::Daily(DailyPage::default())))}>
                <span>
                    <b>{ "Daily run" }</b>
                    { " " }
                    <small>{ standing }</small>
                </span>
            </Button>
            <ScreenLink class="button tool" to={Route::Leaderboard(BoardPage { assisted, ..BoardPage::default() })}>
                <Icon outline={PODIUM} />
                <span>{ "Leaderboard" }</span>
            </ScreenLink>
        </div>
    }
}
