//! The victory screen. It lies over the court and takes no focus, so the game's own buttons and
//! keys go on working.

use std::rc::Rc;

use yew::prelude::*;

use super::replay::Share;
use super::widgets::{element, text};
use crate::engine::{Game, Replay, Side, TICKS_PER_SECOND};

/// `you` is the side of the one player at this screen. `remark` says what the result means for the player's stats.
pub fn victory(
    game: &Game,
    you: Option<Side>,
    buttons: Vec<Html>,
    remark: Option<String>,
    replay: Option<Rc<Replay>>,
) -> Html {
    let (score, tally) = (game.score(), game.tally());
    let heading = match (you, game.winner()) {
        (Some(_), winner) if winner == you => "You win",
        (Some(_), _) => "You lose",
        (None, Some(Side::Left)) => "Left wins",
        (None, _) => "Right wins",
    };
    let (won, lost) = (score.left.max(score.right), score.left.min(score.right));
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
    let final_score = html! {
        <p class="final-score" style={format!("--won:{won};--lost:{lost}")}>
            { text("span", "unseen", format!("{won} to {lost}")) }
            <span class="counting" aria-hidden="true" />
        </p>
    };
    let mut parts = vec![
        element("div", "victory-top", [text("h2", "", heading), final_score]),
        figure_list(figures.into()),
        element("div", "row", buttons),
    ];
    parts.extend(remark.map(|remark| text("p", "remark", remark)));
    parts.extend(replay.map(|replay| html! { <Share {replay} /> }));
    element("div", "victory", parts)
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
