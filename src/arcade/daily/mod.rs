//! The daily run's screens.

mod challenge;
mod court;
mod entry;
mod result;

pub use entry::DailyEntry;
use yew::prelude::*;

use self::challenge::ChallengeCard;
use self::court::DailyCourt;
use super::context::use_arcade;
use super::links::{HomeButton, ScreenLink};
use super::pages::DailyPage;
use super::route::Route;
use super::widgets::Alert;
use crate::daily::{Day, Run};
use crate::engine::Replay;

#[derive(PartialEq, Properties)]
pub struct DailyProps {
    pub page: DailyPage,
}

#[component]
pub fn Daily(DailyProps { page }: &DailyProps) -> Html {
    let arcade = use_arcade();
    let challenge = use_memo(page.clone(), |page| {
        let (day, text) = page.day.zip(page.challenge.as_deref())?;
        Some(
            Replay::from_link(text)
                .map_err(Into::into)
                .and_then(|replay| Run::verify(day, &replay)),
        )
    });
    let day = page.day.unwrap_or(arcade.today());
    let screen = match (&arcade.run, &*challenge) {
        (Some(run), challenge) => {
            let to_beat = challenge
                .as_ref()
                .and_then(|run| Some(run.as_ref().ok()?.score));
            html! { <DailyCourt key={arcade.loads} run={run.clone()} {to_beat} /> }
        }
        (None, Some(Err(error))) => {
            unavailable(format!("This challenge cannot be played. {error}"))
        }
        (None, Some(Ok(run))) if day <= Day::latest(arcade.now.time) => {
            html! { <ChallengeCard {day} score={run.score} took_turns={run.took_turns} replay={page.challenge.clone().unwrap_or_default()} /> }
        }
        (None, _) => unavailable(format!("The run of {} has not opened yet.", day.in_words())),
    };
    // In a list of its own, where a change of key replaces it.
    html! { <>{ screen }</> }
}

fn unavailable(cause: String) -> Html {
    html! {
        <div class="page narrow">
            <h2>{ "Daily run" }</h2>
            <Alert>{ cause }</Alert>
            <div class="row">
                <ScreenLink class="button primary" to={Route::Daily(DailyPage::default())}>{ "Play today’s run" }</ScreenLink>
                <HomeButton />
            </div>
        </div>
    }
}
