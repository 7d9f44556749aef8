//! Opening a replay from a pasted link or from a file.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::arcade::inputs::FileButton;
use crate::arcade::widgets::text;
use crate::engine::{Replay, ReplayError};

/// A replay, or why there is none.
pub type Found = Result<Replay, &'static str>;

#[derive(PartialEq, Properties)]
pub struct OpenerProps {
    pub onfound: Callback<Found>,
}

#[component]
pub fn Opener(props: &OpenerProps) -> Html {
    let field = use_node_ref();
    let pasted = field.clone();
    let onsubmit = props.onfound.reform(move |event: SubmitEvent| {
        event.prevent_default();
        let link = pasted.cast::<HtmlInputElement>().map(|field| field.value());
        Replay::from_link(&link.unwrap_or_default()).map_err(ReplayError::message)
    });
    let onread = props.onfound.reform(|bytes: Option<Vec<u8>>| {
        let bytes = bytes.ok_or("This file could not be read.")?;
        Replay::from_bytes(&bytes).map_err(ReplayError::message)
    });
    html! {
        <>
            <form class="link-field" {onsubmit}>
                <label class="field">
                    { text("span", "", "Link to open") }
                    <input ref={field} type="text" required=true autocomplete="off" spellcheck="false" />
                </label>
                <button class="button">{ "Open link" }</button>
            </form>
            <FileButton label="Open replay file" limit={Replay::MAX_BYTES} {onread} />
        </>
    }
}
