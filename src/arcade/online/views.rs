//! The online screen's markup.

use std::rc::Rc;

use yew::prelude::*;

use super::client::{Client, View};
use super::rooms::is_local;
use crate::arcade::game_cards::GameCards;
use crate::arcade::game_view::PlayView;
use crate::arcade::inputs::LinkField;
use crate::arcade::links::HomeButton;
use crate::arcade::widgets::{Alert, Button};
use crate::engine::{Side, Variant};
use crate::online::{Ending, Interruption, Stage, Summary};
use crate::ui::Drive;

pub fn invitation(link: String, selected: Variant, onpick: Callback<Variant>) -> Html {
    html! {
        <Lobby heading="Invite a friend">
            <p>{ "Send this link to a friend. The match starts when they open it." }</p>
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

/// `score` has this player's first.
pub fn ended(ending: Ending, score: Option<[u32; 2]>, next: (&'static str, Callback<()>)) -> Html {
    html! {
        <Lobby heading="Play online" {next}>
            <Alert>{ ending.message() }</Alert>
            if let Some([own, other]) = score {
                <p>{ format!("The score was: you {own}, your friend {other}.") }</p>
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
                <HomeButton />
            </div>
        </div>
    }
}

pub fn playing(client: &Rc<Client>, view: &View, side: Side) -> Html {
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
    let status = html! {
        <>
            <p aria-live="polite">{ news(summary).unwrap_or("Playing a friend.") }</p>
            <small>{ reading }</small>
        </>
    };
    html! {
        <PlayView handle={client.handle.clone()} drive={Drive::Remote(side)} heading={status} victory={view.victory.clone()} you={side}>
            <Button class="primary" onpress={play_again}>{ if ended { "New invitation" } else { "Rematch" } }</Button>
            <p class="rematch-news" aria-live="polite">{ news(summary) }</p>
        </PlayView>
    }
}

fn news(summary: Summary) -> Option<&'static str> {
    Some(
        match (summary.stage, summary.interruption, summary.rematch) {
            (Stage::Ended(ending), ..) => ending.message(),
            (_, Some(Interruption::Connection { .. }), _) => "Reconnecting…",
            (_, Some(Interruption::FriendAway), _) => "Your friend is away.",
            (Stage::Starting, ..) => "Starting the rematch…",
            (.., [true, _]) => "Waiting for your friend to agree.",
            (.., [_, true]) => "Your friend wants a rematch.",
            _ => return None,
        },
    )
}
