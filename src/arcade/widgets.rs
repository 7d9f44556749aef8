//! Markup that every screen shares. Each `html!` expands to a good deal of code, so these keep
//! the page small as well as consistent.

use web_sys::HtmlDialogElement;
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::dom::{close_dialog, input_of};
use super::route::Route;

/// An element with a class, around other markup.
pub fn element(tag: &'static str, class: &'static str, children: impl Into<Vec<Html>>) -> Html {
    fn markup(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
        let mut element = VTag::new(tag);
        if !class.is_empty() {
            element.add_attribute("class", class);
        }
        element.add_children(children);
        element.into()
    }
    markup(tag, class, children.into())
}

/// An element with a class, around text.
pub fn text(tag: &'static str, class: &'static str, words: impl Into<AttrValue>) -> Html {
    element(tag, class, [Html::from(words.into())])
}

/// `class` is `button`, `button primary` or `button quiet`.
pub fn button(class: &'static str, label: impl Into<AttrValue>, press: Callback<()>) -> Html {
    button_around(class, Html::from(label.into()), press)
}

/// A button with more than text inside.
pub fn button_around(class: &'static str, face: Html, press: Callback<()>) -> Html {
    // Safari focuses a clicked button only if it has a `tabindex`.
    html! { <button type="button" {class} tabindex="0" onclick={move |_| press.emit(())}>{ face }</button> }
}

/// A link that looks like a button. Another page opens beside an online room, which it would close.
pub fn link(class: &'static str, href: &'static str, face: Html) -> Html {
    let beside = !href.starts_with('#') && matches!(Route::current(), Route::Online(_));
    html! { <a {class} {href} target={beside.then_some("_blank")}>{ face }</a> }
}

/// A line drawing, 24 units square.
pub fn icon(outline: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={outline} /></svg> }
}

/// A message that is spoken as it appears.
pub fn alert(words: impl Into<AttrValue>) -> Html {
    fn markup(words: AttrValue) -> Html {
        html! { <p class="alert" role="alert">{ words }</p> }
    }
    markup(words.into())
}

/// A named group of controls.
pub fn fieldset(class: &'static str, legend: &'static str, controls: Vec<Html>) -> Html {
    let parts = [text("legend", "", legend), element("div", "", controls)];
    element("fieldset", class, parts)
}

/// One radio button of the group `name`, labelled by `face`.
pub fn radio(name: &'static str, checked: bool, face: Html, pick: Callback<()>) -> Html {
    let onchange = move |event: Event| {
        if input_of(&event).checked() {
            pick.emit(());
        }
    };
    html! { <label><input type="radio" {name} {checked} {onchange} />{ face }</label> }
}

/// A modal dialog, open for as long as it is rendered.
pub fn modal(title: &'static str, class: &'static str, body: Html, onclose: Callback<()>) -> Html {
    html! { <Dialog {title} {class} {onclose}>{ body }</Dialog> }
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
