//! Post score, and what came of it.

use yew::prelude::*;

use crate::arcade::context::use_arcade;
use crate::arcade::failure::Failure;
use crate::arcade::random::fresh_token;
use crate::arcade::records::{BestRun, PendingPost};
use crate::arcade::state::Action;
use crate::arcade::widgets::Button;
use crate::daily::api::Receipt;

#[derive(PartialEq, Properties)]
pub struct PostProps {
    pub run: BestRun,
}

#[component]
pub fn PostButton(PostProps { run }: &PostProps) -> Html {
    let run = run.clone();
    let onpress = use_arcade().on(move |()| Action::Post(run.clone(), fresh_token()));
    html! { <Button {onpress}>{ "Post score" }</Button> }
}

#[derive(PartialEq, Properties)]
pub struct PostStatusProps {
    pub run: BestRun,
    /// Beside a board, which knows better whether the run is on it.
    #[prop_or_default]
    pub failures_only: bool,
}

#[component]
pub fn PostStatus(PostStatusProps { run, failures_only }: &PostStatusProps) -> Html {
    let arcade = use_arcade();
    let is_pending = arcade
        .records
        .all()
        .iter()
        .any(|pending: &PendingPost| pending.run == *run);
    let answer = arcade.answers.iter().find(|(answered, _)| answered == run);
    let words = match answer.map(|(_, answer)| answer) {
        Some(Ok(receipt)) if !failures_only => posted(receipt),
        Some(Err(failure @ Failure::Refused(_))) => format!("Not posted. {failure}"),
        Some(Err(failure)) if is_pending => {
            format!("{failure} Your score is kept until a server answers.")
        }
        None if is_pending => "Posting…".into(),
        _ => String::new(),
    };
    html! { <p class="post-status" role="status">{ words }</p> }
}

fn posted(
    Receipt {
        name,
        score,
        assisted,
        best,
        rank,
    }: &Receipt,
) -> String {
    let board = if *assisted { " among slower runs" } else { "" };
    match best > score {
        true => format!("Your {best} stands, {name}: number {rank}{board}."),
        false => format!("Posted as {name}: number {rank}{board}."),
    }
}
