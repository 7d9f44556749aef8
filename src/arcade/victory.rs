//! The victory screen. It lies over the court and takes no focus, so the game's own buttons and
//! keys go on working.

use std::rc::Rc;

use yew::prelude::*;

use super::games::clock;
use super::replay::Share;
use super::state::Victory;
use super::widgets::Terms;
use crate::engine::Side;

#[derive(PartialEq, Properties)]
pub struct VictoryCardProps {
    pub victory: Rc<Victory>,
    /// The side of the one player at this screen.
    pub you: Option<Side>,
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
    let heading = match (props.you, game.winner()) {
        (Some(_), winner) if winner == props.you => "You win",
        (Some(_), _) => "You lose",
        (None, Some(Side::Left)) => "Left wins",
        (None, _) => "Right wins",
    };
    let (won, lost) = (score.left.max(score.right), score.left.min(score.right));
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
        <div class="victory">
            <div class="victory-top">
                <h2>{ heading }</h2>
                <p class="final-score" style={format!("--won:{won};--lost:{lost}")}>
                    <span class="unseen">{ format!("{won} to {lost}") }</span>
                    <span class="counting" aria-hidden="true" />
                </p>
            </div>
            <Terms class="figures" {terms} />
            <div class="row">{ props.children.clone() }</div>
            if let Some(remark) = remark {
                <p class="remark">{ remark }</p>
            }
            if let Some(replay) = replay {
                <Share {replay} />
            }
        </div>
    }
}
