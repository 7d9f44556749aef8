//! The victory screen. It takes no focus, so a key that is still playing presses nothing.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::games::clock;
use super::replay::Share;
use super::state::Victory;
use super::widgets::Terms;
use crate::engine::Side;

/// A finger or a mouse that is still playing must not press anything. The buttons wait until there
/// has been no press for this long.
const QUIET_MS: u32 = 900;

#[derive(PartialEq, Properties)]
pub struct VictoryCardProps {
    pub victory: Rc<Victory>,
    /// The side of the one player at this screen.
    pub you: Option<Side>,
    pub names: [AttrValue; 2],
    /// The buttons for what to do next.
    pub children: Html,
}

#[component]
pub fn VictoryCard(props: &VictoryCardProps) -> Html {
    let Victory {
        game,
        replay,
        remark,
    } = &*props.victory;
    let (score, tally) = (game.score(), game.tally());
    let winner = game.winner().unwrap_or(Side::Left);
    let heading = match props.you {
        Some(you) if you == winner => "You win".into(),
        Some(_) => "You lose".into(),
        None => format!("{} wins", props.names[winner.index()]),
    };
    // The score is in the order of the heading: the player's first, or else the winner's.
    let subject = props.you.unwrap_or(winner);
    let (first, second) = (score.of(subject), score.of(subject.other()));
    let (armed, onpointerdown) = use_quiet_spell();
    let terms = vec![
        ("Longest rally", tally.longest_rally.to_string()),
        (
            "Fastest ball",
            (tally.fastest_ball.round() as u32).to_string(),
        ),
        ("Returns", tally.returns.to_string()),
        ("Rally time", clock(tally.rally_ticks)),
    ];
    html! {
        <div class={classes!("victory", (winner == subject).then_some("won"), (!armed).then_some("waiting"))} data-side={winner.name()} {onpointerdown}>
            <div class="victory-top">
                <h2>{ heading }</h2>
                <p class="final-score">
                    <span class="unseen">{ format!("{first} to {second}") }</span>
                    <span aria-hidden="true">{ format!("{first}–{second}") }</span>
                </p>
            </div>
            <div class="victory-figures">
                if let Some(remark) = remark {
                    <p class="remark">{ remark }</p>
                }
                <Terms class="figures" {terms} />
            </div>
            <div class="row">{ props.children.clone() }</div>
            if let Some(replay) = replay {
                <Share {replay} />
            }
        </div>
    }
}

/// Whether there has been a spell with no press yet, and what to tell of each press.
#[hook]
fn use_quiet_spell() -> (bool, Callback<PointerEvent>) {
    // How many presses have put it off, until it has come.
    let presses = use_state(|| Some(0_u32));
    let (count, done) = (*presses, presses.setter());
    use_effect_with(count, move |count| {
        let timer = count.map(|_| Timeout::new(QUIET_MS, move || done.set(None)));
        || drop(timer)
    });
    let put_off = move |_| presses.set(count.map(|count| count + 1));
    (count.is_none(), put_off.into())
}
