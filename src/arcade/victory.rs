//! The victory screen. It lies over the court and takes no focus, so the game's own buttons and
//! keys go on working.

use std::rc::Rc;

use yew::prelude::*;

use super::games::clock;
use super::replay::Share;
use super::widgets::{element, terms, text};
use crate::engine::{Game, Replay, Side};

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
    let figures = [
        ("Longest rally", tally.longest_rally.to_string()),
        (
            "Fastest ball",
            ((tally.fastest_ball + 0.5) as u32).to_string(),
        ),
        ("Returns", tally.returns.to_string()),
        ("Rally time", clock(tally.rally_ticks)),
    ];
    let final_score = html! {
        <p class="final-score" style={format!("--won:{won};--lost:{lost}")}>
            { text("span", "unseen", format!("{won} to {lost}")) }
            <span class="counting" aria-hidden="true" />
        </p>
    };
    let mut parts = vec![
        element("div", "victory-top", [text("h2", "", heading), final_score]),
        terms("figures", figures.into()),
        element("div", "row", buttons),
    ];
    parts.extend(remark.map(|remark| text("p", "remark", remark)));
    parts.extend(replay.map(|replay| html! { <Share {replay} /> }));
    element("div", "victory", parts)
}
