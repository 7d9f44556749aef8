//! The online screen's markup.

use std::rc::Rc;

use yew::prelude::*;

use super::address::is_local;
use super::client::{Client, View};
use crate::arcade::court::Court;
use crate::arcade::inputs::LinkField;
use crate::arcade::picker::game_cards;
use crate::arcade::route::back_to_game;
use crate::arcade::victory::victory;
use crate::arcade::widgets::{alert, button, element, text};
use crate::engine::{Score, Side, Variant};
use crate::online::{Ending, Hitch, Session, Stage, Summary};
use crate::ui::Drive;

pub fn invitation(link: String, variant: Variant, pick: Callback<Variant>) -> Html {
    let mut card = vec![html! { <LinkField label="Invitation link" {link} /> }];
    if is_local() {
        let caution = "This address works only on this computer. \
                       To invite someone else, open the game at an address that they can reach.";
        card.push(text("p", "muted", caution));
    }
    let how =
        "Send this link to a friend. The match starts when they open it, with you on the left.";
    let body = vec![
        text("p", "", how),
        element("div", "card stack", card),
        game_cards(variant, pick),
    ];
    lobby("Invite a friend", body, None)
}

pub fn waiting(stage: Stage) -> Html {
    let (heading, words) = match stage {
        Stage::Waiting => (
            "Waiting for your friend",
            "The match starts when they come back to the game.",
        ),
        Stage::Starting => ("Your friend is here", "Starting the match…"),
        _ => ("Play online", "Connecting…"),
    };
    lobby(heading, vec![text("p", "", words)], None)
}

pub fn ended(ending: Ending, score: Option<Score>, next: (&'static str, Callback<()>)) -> Html {
    let mut body = vec![alert(ending.message())];
    body.extend(score.map(|Score { left, right }| {
        text(
            "p",
            "",
            format!("The score was Left {left}, Right {right}."),
        )
    }));
    let next = button("button primary", next.0, next.1);
    lobby("Play online", body, Some(next))
}

fn lobby(heading: &'static str, body: Vec<Html>, next: Option<Html>) -> Html {
    let back = button("button", "Back to the game", (|()| back_to_game()).into());
    let parts = [
        // Keyed, so that a screen reader hears the new one take focus.
        html! { <h2 key={heading} tabindex="-1">{ heading }</h2> },
        element("div", "stack", body),
        element("div", "row", [next.unwrap_or_default(), back]),
    ];
    element("div", "page lobby", parts)
}

pub fn court(client: &Rc<Client>, view: &View, side: Side, invite: Callback<()>) -> Html {
    let summary = view.summary;
    let victory = view.result.clone().map(|(game, replay)| {
        let weak = Rc::downgrade(client);
        let rematch = move |()| {
            if let Some(client) = weak.upgrade() {
                client.act(Session::ask_for_rematch);
            }
        };
        let (label, play_again) = match summary.stage {
            Stage::Ended(_) => ("New invitation", invite),
            _ => ("Rematch", rematch.into()),
        };
        client.play_again.replace(play_again.clone());
        let next = button("button primary", label, play_again);
        victory(&game, Some(side), vec![next], None, Some(replay))
    });
    let reading = match (summary.hitch, view.round_trip) {
        _ if matches!(summary.stage, Stage::Ended(_)) => None,
        (Some(Hitch::Connection { seconds_left }), _) => {
            seconds_left.map(|seconds| format!("{seconds} s left"))
        }
        (_, round_trip) => round_trip.map(|time| format!("Round trip {time} ms")),
    };
    let bar = [
        html! { <p class="match-news" aria-live="polite">{ news(summary, side) }</p> },
        text("p", "muted", reading.unwrap_or_default()),
        button("button", "Leave", (|()| back_to_game()).into()),
    ];
    let court = html! {
        <Court handle={client.handle.clone()} drive={Drive::Remote(side)}>{ victory }</Court>
    };
    element("div", "match", [element("div", "match-bar", bar), court])
}

fn news(summary: Summary, side: Side) -> &'static str {
    match (summary.stage, summary.hitch, summary.rematch, side) {
        (Stage::Ended(ending), ..) => ending.message(),
        (_, Some(Hitch::Connection { .. }), ..) => "Reconnecting…",
        (_, Some(Hitch::FriendAway), ..) => "Your friend is away.",
        (Stage::Starting, ..) => "Starting the rematch…",
        (_, _, [true, _], _) => "Waiting for your friend to agree.",
        (_, _, [_, true], _) => "Your friend wants a rematch.",
        (.., Side::Left) => "You are Left.",
        (.., Side::Right) => "You are Right.",
    }
}
