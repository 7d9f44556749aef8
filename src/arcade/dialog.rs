//! The modal dialog that panels and questions appear in.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::widgets::{Button, Icon};

/// Closing a dialog, as against removing it, gives focus back to where it came from.
pub fn close_dialog((): ()) {
    if let Ok(Some(dialog)) = document().query_selector("dialog[open]") {
        dialog.unchecked_into::<HtmlDialogElement>().close();
    }
}

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: &'static str,
    pub class: &'static str,
    pub onclose: Callback<()>,
    pub children: Html,
}

/// A modal dialog, open for as long as it is rendered.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        node.cast::<HtmlDialogElement>()
            .map(|dialog| dialog.show_modal());
    });
    html! {
        <dialog ref={node} class={props.class} aria-label={props.title} onclose={props.onclose.reform(drop)}>
            <div class="dialog-top">
                <h2>{ props.title }</h2>
                <Button class="quiet" onpress={close_dialog}>
                    <Icon outline="M6 6l12 12M18 6L6 18" />
                    <span class="unseen">{ "Close" }</span>
                </Button>
            </div>
            <div class="dialog-body">{ props.children.clone() }</div>
        </dialog>
    }
}
