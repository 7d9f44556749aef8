//! The end of a match.

use std::rc::Rc;

use yew::prelude::*;

use super::end_card::EndCard;
use super::games::clock;
use super::replay::Share;
use super::state::Victory;
use crate::engine::Side;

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
    let heading: String = match props.you {
        Some(you) if you == winner => "You win".into(),
        Some(_) => "You lose".into(),
        None => format!("{} wins", props.names[winner.index()]),
    };
    // The score is in the order of the heading: the player's first, or else the winner's.
    let subject = props.you.unwrap_or(winner);
    let (first, second) = (score.of(subject), score.of(subject.other()));
    let terms = vec![
        ("Longest rally", tally.longest_rally.to_string()),
        (
            "Fastest ball",
            (tally.fastest_ball.round() as u32).to_string(),
        ),
        ("Returns", tally.returns.to_string()),
        ("Rally time", clock(tally.rally_ticks)),
    ];
    let score = html! {
        <>
            <span class="unseen">{ format!("{first} to {second}") }</span>
            <span aria-hidden="true">{ format!("{first}–{second}") }</span>
        </>
    };
    let share = html! { if let Some(replay) = replay { <Share {replay} /> } };
    html! {
        <EndCard {heading} {score} side={winner} won={winner == subject} remark={remark.clone()} {terms} {share}>
            { props.children.clone() }
        </EndCard>
    }
}
