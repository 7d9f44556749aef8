//! The modal dialog that panels and questions appear in.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::widgets::{button_around, element, icon, text};

/// A modal dialog, open for as long as it is rendered.
pub fn modal(title: &'static str, class: &'static str, body: Html, onclose: Callback<()>) -> Html {
    html! { <Dialog {title} {class} {onclose}>{ body }</Dialog> }
}

/// Closing a dialog, as against removing it, gives focus back to where it came from.
pub fn close_dialog((): ()) {
    if let Ok(Some(dialog)) = document().query_selector("dialog[open]") {
        dialog.unchecked_into::<HtmlDialogElement>().close();
    }
}

#[derive(PartialEq, Properties)]
struct DialogProps {
    title: &'static str,
    class: &'static str,
    onclose: Callback<()>,
    children: Html,
}

#[component]
fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        node.cast::<HtmlDialogElement>()
            .map(|dialog| dialog.show_modal());
    });
    let cross = [
        icon("M6 6l12 12M18 6L6 18"),
        text("span", "unseen", "Close"),
    ];
    let top = [
        text("h2", "", props.title),
        button_around(
            "button quiet",
            cross.into_iter().collect(),
            close_dialog.into(),
        ),
    ];
    html! {
        <dialog ref={node} class={props.class} aria-label={props.title} onclose={props.onclose.reform(drop)}>
            { element("div", "dialog-top", top) }
            { element("div", "dialog-body", [props.children.clone()]) }
        </dialog>
    }
}
