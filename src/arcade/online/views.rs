//! The online screen's markup.

use std::rc::Rc;

use yew::prelude::*;

use super::client::{Client, View};
use super::rooms::is_local;
use crate::arcade::game_view::GameView;
use crate::arcade::inputs::LinkField;
use crate::arcade::links::BackToGame;
use crate::arcade::picker::GameCards;
use crate::arcade::victory::VictoryCard;
use crate::arcade::widgets::{Alert, Button};
use crate::engine::{Score, Side, Variant};
use crate::online::{Ending, Interruption, Stage, Summary};
use crate::ui::Drive;

pub fn invitation(link: String, selected: Variant, onpick: Callback<Variant>) -> Html {
    html! {
        <Lobby heading="Invite a friend">
            <p>{ "Send this link to a friend. The match starts when they open it, with you on the left." }</p>
            <div class="card stack">
                <LinkField label="Invitation link" {link} />
                if is_local() {
                    <p class="muted">
                        { "This address works only on this computer. \
                           To invite someone else, open the game at an address that they can reach." }
                    </p>
                }
            </div>
            <GameCards {selected} {onpick} />
        </Lobby>
    }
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
    html! { <Lobby {heading}><p>{ words }</p></Lobby> }
}

pub fn ended(ending: Ending, score: Option<Score>, next: (&'static str, Callback<()>)) -> Html {
    html! {
        <Lobby heading="Play online" {next}>
            <Alert>{ ending.message() }</Alert>
            if let Some(Score { left, right }) = score {
                <p>{ format!("The score was Left {left}, Right {right}.") }</p>
            }
        </Lobby>
    }
}

#[derive(PartialEq, Properties)]
struct LobbyProps {
    heading: &'static str,
    /// The label of the main button, and what it does.
    #[prop_or_default]
    next: Option<(&'static str, Callback<()>)>,
    children: Html,
}

#[component]
fn Lobby(props: &LobbyProps) -> Html {
    html! {
        <div class="page lobby">
            // Keyed, so that a screen reader hears the new one take focus.
            <h2 key={props.heading} tabindex="-1">{ props.heading }</h2>
            <div class="stack">{ props.children.clone() }</div>
            <div class="row">
                if let Some((label, onpress)) = &props.next {
                    <Button class="primary" {onpress}>{ label }</Button>
                }
                <BackToGame />
            </div>
        </div>
    }
}

pub fn playing(client: &Rc<Client>, view: &View, side: Side, onleave: Callback<()>) -> Html {
    let summary = view.summary;
    let ended = matches!(summary.stage, Stage::Ended(_));
    let reading = match (summary.interruption, view.round_trip) {
        _ if ended => None,
        (Some(Interruption::Connection { seconds_left }), _) => {
            seconds_left.map(|seconds| format!("{seconds} s left"))
        }
        (_, round_trip) => round_trip.map(|time| format!("Round trip {time} ms")),
    };
    let weak = Rc::downgrade(client);
    let play_again = move |()| {
        if let Some(client) = weak.upgrade() {
            client.play_again();
        }
    };
    html! {
        <div class="match">
            <div class="match-bar">
                <p class="match-news" aria-live="polite">{ news(summary, side) }</p>
                <p class="muted">{ reading }</p>
                <Button onpress={onleave}>{ "Leave" }</Button>
            </div>
            <GameView handle={client.handle.clone()} drive={Drive::Remote(side)}>
                if let Some(victory) = &view.victory {
                    <VictoryCard {victory} you={side}>
                        <Button class="primary" onpress={play_again}>{ if ended { "New invitation" } else { "Rematch" } }</Button>
                    </VictoryCard>
                }
            </GameView>
        </div>
    }
}

fn news(summary: Summary, side: Side) -> &'static str {
    match (summary.stage, summary.interruption, summary.rematch, side) {
        (Stage::Ended(ending), ..) => ending.message(),
        (_, Some(Interruption::Connection { .. }), ..) => "Reconnecting…",
        (_, Some(Interruption::FriendAway), ..) => "Your friend is away.",
        (Stage::Starting, ..) => "Starting the rematch…",
        (_, _, [true, _], _) => "Waiting for your friend to agree.",
        (_, _, [_, true], _) => "Your friend wants a rematch.",
        (.., Side::Left) => "You are Left.",
        (.., Side::Right) => "You are Right.",
    }
}
