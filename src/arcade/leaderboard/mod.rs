//! The leaderboard's screen, and posting to it.

mod account;
mod post;
mod sending;
mod table;

use gloo::net::http::Method;
pub use post::{PostButton, PostStatus};
pub use sending::use_sending;
use yew::prelude::*;

use self::account::Account;
use self::table::BoardTable;
use super::context::{Arcade, use_arcade};
use super::failure::Failure;
use super::pages::{BoardPage, DailyPage, Period};
use super::records::BestRun;
use super::route::Route;
use super::server;
use super::state::Action;
use super::task::Task;
use super::widgets::{Alert, Button, Fieldset, Icon, Radio};
use crate::daily::Day;
use crate::daily::api::Board;

#[derive(PartialEq, Properties)]
pub struct LeaderboardProps {
    pub page: BoardPage,
}

#[component]
pub fn Leaderboard(&LeaderboardProps { page }: &LeaderboardProps) -> Html {
    let arcade = use_arcade();
    let day = match page.period {
        Period::Today => Some(arcade.today()),
        Period::Day(day) => Some(day),
        Period::AllTime => None,
    };
    let (board, reload) = use_board(&arcade, day, page.assisted);
    let own = board
        .iter()
        .flatten()
        .flat_map(|board| &board.rows)
        .find(|row| row.own);
    let is_unposted = |run: &BestRun| {
        (Some(run.day), run.assisted) == (day, page.assisted)
            && own.is_none_or(|row| row.score < run.score)
    };
    let unposted = arcade
        .records
        .all()
        .into_iter()
        .find(is_unposted)
        .filter(|_| matches!(board, Some(Ok(_))));
    let past = day.filter(|day| *day != arcade.today());
    html! {
        <div class="page narrow leaderboard">
            <h2>{ "Leaderboard" }</h2>
            { choices(&arcade, page, day) }
            <Button class="primary" onpress={arcade.on(move |()| Action::PlayRun(DailyPage { day: past, challenge: None }))}>
                { if past.is_some() { "Play this day’s run" } else { "Play today’s run" } }
            </Button>
            if let Some(run) = unposted {
                <div class="card row unposted">
                    <p>{ format!("Your best, {}, is not on this board.", run.score) }</p>
                    <PostButton run={run.clone()} />
                    <PostStatus {run} failures_only=true />
                </div>
            }
            { match &board {
                None => html! { <p class="muted" role="status">{ "Loading…" }</p> },
                Some(Ok(board)) => html! { <BoardTable board={board.clone()} shows_days={day.is_none()} /> },
                Some(Err(failure)) => html! {
                    <>
                        <Alert>{ format!("{failure} The daily run works without the leaderboard.") }</Alert>
                        <Button onpress={&reload}>{ "Try again" }</Button>
                    </>
                },
            } }
            <Account name={own.map(|row| row.name.clone())} onchange={reload} />
        </div>
    }
}

/// The board once the server has answered, and a way to ask again.
#[hook]
fn use_board(
    arcade: &Arcade,
    day: Option<Day>,
    assisted: bool,
) -> (Option<Result<Board, Failure>>, Callback<()>) {
    let path = format!(
        "boards/{}?assisted={assisted}",
        day.map_or("all".into(), String::from)
    );
    let (answer, asked) = (use_state(|| None), use_state(|| 0_u32));
    let posted = arcade
        .answers
        .iter()
        .filter(|(_, answer)| answer.is_ok())
        .count();
    let show = answer.setter();
    use_effect_with(
        (path.clone(), arcade.player_key(), *asked, posted),
        |(path, key, ..)| {
            let (path, key) = (path.clone(), *key);
            let task = Task::spawn(
                async move { (server::ask(Method::GET, &path, key, None).await, path) },
                move |answer| show.set(Some(answer)),
            );
            || drop(task)
        },
    );
    let current = answer.as_ref().filter(|(_, answered)| *answered == path);
    (
        current.map(|(board, _)| board.clone()),
        Callback::from(move |()| asked.set(*asked + 1)),
    )
}

fn choices(arcade: &Arcade, page: BoardPage, day: Option<Day>) -> Html {
    let go = |page: BoardPage| arcade.on(move |()| Action::Navigate(Route::Leaderboard(page)));
    let to = |period| go(BoardPage { period, ..page });
    let kind = |assisted| go(BoardPage { assisted, ..page });
    html! {
        <>
            <div class="board-choices">
                <Fieldset legend="Period">
                    <Radio group="period" checked={day.is_some()} onpick={to(Period::Today)}>{ "By day" }</Radio>
                    <Radio group="period" checked={day.is_none()} onpick={to(Period::AllTime)}>{ "All time" }</Radio>
                </Fieldset>
                <Fieldset legend="Way of playing">
                    <Radio group="kind" checked={!page.assisted} onpick={kind(false)}>{ "Full pace" }</Radio>
                    <Radio group="kind" checked={page.assisted} onpick={kind(true)}>{ "Slower or in turns" }</Radio>
                </Fieldset>
            </div>
            if let Some(day) = day {
                <div class="board-day">
                    <Button class="quiet" onpress={to(Period::Day(day.plus(-1)))}>
                        <Icon outline="M15 5l-7 7 7 7" /><span class="unseen">{ "Earlier day" }</span>
                    </Button>
                    <b aria-live="polite">{ if day == arcade.today() { "Today".into() } else { day.in_words() } }</b>
                    if day < arcade.today() {
                        <Button class="quiet" onpress={to(Period::Day(day.plus(1)))}>
                            <Icon outline="M9 5l7 7-7 7" /><span class="unseen">{ "Later day" }</span>
                        </Button>
                    }
                </div>
            }
        </>
    }
}
