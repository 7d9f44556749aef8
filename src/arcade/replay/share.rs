//! A replay as a link and as a file.

use std::rc::Rc;

use yew::prelude::*;

use super::tab::watch;
use crate::arcade::inputs::LinkField;
use crate::arcade::widgets::{element, terse_button, text};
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
    let link = route::link(&fragment);
    let no_link = if link.starts_with("file:") {
        Some("A friend cannot open a link to your disk. Share the replay as a file.")
    } else {
        (link.len() > Replay::MAX_LINK)
            .then_some("This match is too long for a link. Share it as a file.")
    };

    let mut parts = vec![match no_link {
        Some(reason) => text("p", "muted", reason),
        None => html! { <LinkField label="Replay link" {link} /> },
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
        let open = move |()| watch(&fragment);
        buttons.insert(0, terse_button("Watch", " replay", open.into()));
    }
    parts.push(element("div", "row", buttons));
    element("div", "share", parts)
}
