//! The end of a daily run.

use std::cmp::Ordering;
use std::rc::Rc;

use yew::prelude::*;

use crate::arcade::address;
use crate::arcade::context::use_arcade;
use crate::arcade::end_card::EndCard;
use crate::arcade::inputs::LinkField;
use crate::arcade::leaderboard::{PostButton, PostStatus};
use crate::arcade::links::ScreenLink;
use crate::arcade::pages::{BoardPage, DailyPage, Period};
use crate::arcade::records::BestRun;
use crate::arcade::replay::{ReplayButtons, why_no_link};
use crate::arcade::route::Route;
use crate::arcade::state::RunResult;
use crate::arcade::widgets::Button;
use crate::daily::Day;
use crate::engine::{Replay, Side};

#[derive(PartialEq, Properties)]
pub struct RunCardProps {
    pub day: Day,
    pub result: Rc<RunResult>,
    pub to_beat: Option<u32>,
    pub onagain: Callback<()>,
}

#[component]
pub fn RunCard(props: &RunCardProps) -> Html {
    let arcade = use_arcade();
    let RunResult {
        game,
        assisted,
        run,
        best_before,
    } = &*props.result;
    let (score, history) = (game.score().left, &arcade.profile.history.daily);
    let (heading, won) = verdict(score, props.to_beat, *best_before);
    let remarks = [
        (props.day != arcade.today()).then(|| format!("The run of {}.", props.day.in_words())),
        assisted.then(|| "Played slower or in turns.".into()),
        props
            .to_beat
            .map(|theirs| format!("Your friend scored {theirs}.")),
    ];
    let remark = remarks
        .into_iter()
        .flatten()
        .reduce(|all, next| format!("{all} {next}"));
    let terms = [
        ("Targets", game.tally().targets),
        ("Returns", game.tally().returns),
        (
            "Day’s best",
            history.best_on(props.day, *assisted).unwrap_or(score),
        ),
        ("Day streak", history.streak(arcade.now)),
    ];
    let terms = terms
        .map(|(name, figure)| (name, figure.to_string()))
        .to_vec();
    let board = Route::Leaderboard(BoardPage {
        period: Period::Day(props.day),
        assisted: *assisted,
    });
    let share = run.as_ref().map(share).unwrap_or_default();
    html! {
        <EndCard {heading} score={html! { { score } }} side={Side::Right} {won} {remark} {terms} {share}>
            <Button class="primary" onpress={&props.onagain}>{ "Play again" }</Button>
            if let Some(run) = run {
                <PostButton run={run.clone()} />
            }
            <ScreenLink to={board}>{ "Leaderboard" }</ScreenLink>
            if let Some(run) = run {
                <PostStatus run={run.clone()} />
            }
        </EndCard>
    }
}

/// The heading, and whether there is something to celebrate.
fn verdict(
    score: u32,
    to_beat: Option<u32>,
    [on_the_day, ever]: [Option<u32>; 2],
) -> (&'static str, bool) {
    let beats = |best: Option<u32>| score > best.unwrap_or(0);
    match to_beat.map(|theirs| score.cmp(&theirs)) {
        Some(Ordering::Greater) => ("You win", true),
        Some(Ordering::Equal) => ("A draw", false),
        Some(Ordering::Less) => ("Not yet", false),
        None if beats(ever) => ("New best", true),
        None if beats(on_the_day) => ("Day’s best", true),
        None => ("Run over", false),
    }
}

fn share(run: &BestRun) -> Html {
    let page = DailyPage {
        day: Some(run.day),
        challenge: Some(run.replay.clone()),
    };
    let link = address::link(&page.fragment());
    html! {
        <div class="share">
            if let Some(reason) = why_no_link(&link) {
                <p class="muted">{ reason }</p>
            } else {
                <LinkField label="Challenge link" {link} />
            }
            if let Ok(replay) = Replay::from_link(&run.replay) {
                <ReplayButtons replay={Rc::new(replay)} />
            }
        </div>
    }
}
