//! Markup that every screen shares. Each `html!` expands to a good deal of code, so these keep
//! the page small as well as consistent.

use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::dialog::close_dialog;
use super::route::{self, Route};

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

/// A button with an [`icon`] beside its label.
pub fn icon_button(
    class: &'static str,
    outline: &'static str,
    label: &'static str,
    press: Callback<()>,
) -> Html {
    let face = [icon(outline), text("span", "", label)];
    button_around(class, face.into_iter().collect(), press)
}

/// A button whose label loses `rest` where room is short, but for a screen reader.
pub fn terse_button(verb: &'static str, rest: &'static str, press: Callback<()>) -> Html {
    let label = element("span", "", [Html::from(verb), text("span", "wordy", rest)]);
    button_around("button", label, press)
}

/// A link that looks like a button. Another page opens beside an online room, which it would close.
pub fn link(class: &'static str, href: &'static str, face: Html) -> Html {
    let beside = !href.starts_with('#') && matches!(Route::current(), Route::Online(_));
    // Going to another screen removes any dialog, but a link to this one goes nowhere.
    let onclick = move |_| {
        if href.strip_prefix('#').is_some_and(route::is_open) {
            close_dialog(());
        }
    };
    html! { <a {class} {href} {onclick} target={beside.then_some("_blank")}>{ face }</a> }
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
    let onchange = move |_| pick.emit(());
    html! { <label><input type="radio" {name} {checked} {onchange} />{ face }</label> }
}

/// A [`radio`] button labelled by text, for a fieldset of the class `chips`.
pub fn chip(name: &'static str, checked: bool, label: &'static str, pick: Callback<()>) -> Html {
    radio(name, checked, text("span", "", label), pick)
}

/// A list of names, each with its value.
pub fn terms(class: &'static str, pairs: Vec<(&'static str, String)>) -> Html {
    let term = |(name, value)| element("div", "", [text("dt", "", name), text("dd", "", value)]);
    element("dl", class, pairs.into_iter().map(term).collect::<Vec<_>>())
}
