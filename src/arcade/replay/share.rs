//! A replay as a link and as a file.

use std::rc::Rc;

use yew::prelude::*;

use super::viewer::watch;
use crate::arcade::inputs::{LinkField, terse_button};
use crate::arcade::widgets::{element, text};
use crate::arcade::{dom, route};
use crate::engine::Replay;

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub replay: Rc<Replay>,
    /// Leaves out the button that opens the viewer.
    #[prop_or_default]
    pub watching: bool,
}

#[component]
pub fn Share(props: &ShareProps) -> Html {
    let replay = props.replay.clone();
    let fragment = replay.to_fragment();
    let link = Some(route::link(&fragment)).filter(|link| link.len() <= Replay::MAX_LINK);
    let fragment = link.is_some().then_some(fragment);

    let mut parts = vec![match link {
        Some(link) => html! { <LinkField label="Replay link" {link} /> },
        None => text(
            "p",
            "muted",
            "This match is too long for a link. Share it as a file.",
        ),
    }];
    if replay.is_truncated() {
        parts.push(text(
            "p",
            "muted",
            "The recording reached its limit before the match ended.",
        ));
    }
    let saved = replay.clone();
    let save = move |()| {
        let name = format!("{}-replay.pong", saved.setup().variant.name());
        dom::download(&name, "application/octet-stream", &saved.to_bytes());
    };
    let mut buttons = vec![terse_button("Save", " replay file", save.into())];
    if !props.watching {
        let open = move |()| watch(&replay, fragment.as_deref());
        buttons.insert(0, terse_button("Watch", " replay", open.into()));
    }
    parts.push(element("div", "row", buttons));
    element("div", "share", parts)
}
