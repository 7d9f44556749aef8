//! A board's rows, each with a way to watch its run.

use gloo::net::http::Method;
use yew::prelude::*;

use crate::arcade::context::use_arcade;
use crate::arcade::route::Route;
use crate::arcade::server;
use crate::arcade::state::Action;
use crate::arcade::task::Task;
use crate::arcade::widgets::{Alert, Button};
use crate::daily::api::{Board, Row, RunReplay};

/// The rows after these are the player's neighbours.
const TOP: usize = 50;

#[derive(PartialEq, Properties)]
pub struct BoardTableProps {
    pub board: Board,
    pub shows_days: bool,
}

#[component]
pub fn BoardTable(BoardTableProps { board, shows_days }: &BoardTableProps) -> Html {
    let (arcade, failure, fetching) = (use_arcade(), use_state(|| None), use_mut_ref(|| None));
    let (fail, dispatch) = (failure.setter(), arcade.dispatch);
    let watch = Callback::from(move |run: String| {
        let (fail, dispatch) = (fail.clone(), dispatch.clone());
        let fetch =
            async move { server::ask(Method::GET, &format!("runs/{run}"), None, None).await };
        fetching.replace(Some(Task::spawn(fetch, move |answer| match answer {
            Ok(RunReplay { replay }) => dispatch.emit(Action::Navigate(Route::Replay(replay))),
            Err(failure) => fail.set(Some(failure)),
        })));
    });
    let row = |(index, row): (usize, &Row)| {
        let run = row.run.clone();
        html! {
            <tr class={classes!(row.own.then_some("own"), (index == TOP).then_some("after-top"))} aria-current={row.own.then_some("true")}>
                <td>{ row.rank }</td>
                <th scope="row">
                    // A name ends in a number, which alone on a line would look like a score.
                    { row.name.rsplit_once(' ').map_or(row.name.clone(), |(words, number)| format!("{words}\u{a0}{number}")) }
                    if row.own {
                        { " (you)" }
                    }
                    if *shows_days {
                        { " " }<small>{ row.day.in_words() }</small>
                    }
                </th>
                <td>{ row.score }</td>
                <td><Button class="quiet" onpress={watch.reform(move |()| run.clone())}>{ "Watch" }</Button></td>
            </tr>
        }
    };
    html! {
        <>
            if let Some(failure) = &*failure {
                <div class="floating"><Alert>{ failure.to_string() }</Alert></div>
            }
            <p class="muted" role="status">{ summary(board) }</p>
            if !board.rows.is_empty() {
                <table aria-label="Leaderboard">
                    <thead>
                        <tr>
                            <th>{ "Rank" }</th>
                            <th>{ "Player" }</th>
                            <th>{ "Score" }</th>
                            <th><span class="unseen">{ "Replay" }</span></th>
                        </tr>
                    </thead>
                    <tbody>{ for board.rows.iter().enumerate().map(row) }</tbody>
                </table>
            }
        </>
    }
}

fn summary(board: &Board) -> String {
    match (board.rows.iter().find(|row| row.own), board.players) {
        (Some(own), players) => format!("You are number {} of {players}.", own.rank),
        (None, 0) => "No scores yet. Be the first.".into(),
        (None, 1) => "One player.".into(),
        (None, players) => format!("{players} players."),
    }
}
