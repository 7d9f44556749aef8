//! A replay as a link and as a file.

use std::rc::Rc;

use yew::prelude::*;

use super::tab::open_tab;
use crate::arcade::context::use_arcade;
use crate::arcade::inputs::LinkField;
use crate::arcade::route::Route;
use crate::arcade::state::Action;
use crate::arcade::widgets::Button;
use crate::arcade::{address, dom};
use crate::engine::Replay;

/// The strictest chat apps take no longer a message.
const SHORT_LINK: usize = 2000;

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub replay: Rc<Replay>,
    /// Leaves out the button that opens the viewer.
    #[prop_or_default]
    pub watching: bool,
}

/// Why a link to a replay is of no use, if it is not.
pub fn why_no_link(link: &str) -> Option<&'static str> {
    if link.starts_with("file:") {
        Some("A friend cannot open a link to your disk. Share the replay as a file.")
    } else {
        (link.len() > Replay::MAX_LINK)
            .then_some("This match is too long for a link. Share it as a file.")
    }
}

#[component]
pub fn Share(ShareProps { replay, watching }: &ShareProps) -> Html {
    let link = address::link(&replay.to_fragment());
    html! {
        <div class="share">
            if let Some(reason) = why_no_link(&link) {
                <p class="muted">{ reason }</p>
            } else {
                <LinkField label="Replay link" link={link.clone()} />
                if link.len() > SHORT_LINK {
                    <p class="muted">{ "If a chat app refuses so long a link, send the file." }</p>
                }
            }
            if replay.is_truncated() {
                <p class="muted">{ "The recording reached its limit before the match ended." }</p>
            }
            <ReplayButtons {replay} watching={*watching} />
        </div>
    }
}

#[component]
pub fn ReplayButtons(ShareProps { replay, watching }: &ShareProps) -> Html {
    let saved = replay.clone();
    let save = move |()| {
        let name = format!("{}-replay.pong", saved.setup().variant.name());
        dom::download(&name, "application/octet-stream", &saved.to_bytes());
    };
    let (dispatch, watched) = (use_arcade().dispatch, replay.clone());
    let watch = move |()| {
        let fragment = watched.to_fragment();
        // A sandboxed frame may open no tabs.
        if !open_tab(&address::link(&fragment)) {
            dispatch.emit(Action::Navigate(Route::Replay(fragment)));
        }
    };
    html! {
        <div class="row">
            if !watching {
                <Button onpress={watch}><span>{ "Watch" }<span class="wordy">{ " replay" }</span></span></Button>
            }
            <Button onpress={save}><span>{ "Save" }<span class="wordy">{ " replay file" }</span></span></Button>
        </div>
    }
}
