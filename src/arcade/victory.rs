//! The victory screen. It lies over the court and takes no focus, so the game's own buttons and
//! keys go on working.

use std::rc::Rc;

use yew::prelude::*;

use super::replay::Share;
use super::widgets::{element, text};
use crate::engine::{Game, Replay, Side, TICKS_PER_SECOND};

#[derive(PartialEq, Properties)]
pub struct VictoryProps {
    pub game: Game,
    #[prop_or_default]
    pub names: [Option<AttrValue>; 2],
    #[prop_or_default]
    pub replay: Option<Rc<Replay>>,
    /// What the result means for the player's stats.
    #[prop_or_default]
    pub remark: Option<AttrValue>,
    /// The buttons.
    pub children: Html,
}

#[component]
pub fn Victory(props: &VictoryProps) -> Html {
    let (score, tally) = (props.game.score(), props.game.tally());
    let winner = props.game.winner().unwrap_or(Side::Left).index();
    let name = props.names[winner]
        .as_deref()
        .unwrap_or(["Left", "Right"][winner]);
    let seconds = tally.rally_ticks / TICKS_PER_SECOND;
    let figures = [
        ("Longest rally", tally.longest_rally.to_string()),
        (
            "Fastest ball",
            ((tally.fastest_ball + 0.5) as u32).to_string(),
        ),
        ("Returns", tally.returns.to_string()),
        (
            "Rally time",
            format!("{}:{:02}", seconds / 60, seconds % 60),
        ),
    ];
    html! {
        <section class="victory" aria-label="Result">
            <div class="victory-top">
                { text("h2", "", format!("{name} wins")) }
                <p class="final-score" style={format!("--left:{};--right:{}", score.left, score.right)}>
                    { text("span", "unseen", format!("{} to {}", score.left, score.right)) }
                    <span class="counting" aria-hidden="true" />
                </p>
            </div>
            { figure_list(figures.into()) }
            { element("div", "row", [props.children.clone()]) }
            { props.remark.as_ref().map(|remark| text("p", "remark", remark)) }
            if let Some(replay) = &props.replay {
                <Share {replay} />
            }
        </section>
    }
}

/// Large numbers, each over its name.
pub fn figure_list(figures: Vec<(&'static str, String)>) -> Html {
    let figure = |(name, value)| element("div", "", [text("dt", "", name), text("dd", "", value)]);
    element(
        "dl",
        "figures",
        figures.into_iter().map(figure).collect::<Vec<_>>(),
    )
}
