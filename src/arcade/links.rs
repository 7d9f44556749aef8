//! The ways to other screens and pages.

use gloo::utils::document;
use yew::prelude::*;

use super::context::{PRERENDERING, use_arcade};
use super::dialog::close_dialog;
use super::route::Route;
use super::state::Action;
use super::widgets::Button;

#[derive(PartialEq, Properties)]
pub struct ScreenLinkProps {
    #[prop_or("button")]
    pub class: &'static str,
    pub to: Route,
    pub children: Html,
}

#[component]
pub fn ScreenLink(props: &ScreenLinkProps) -> Html {
    let (to, arcade) = (props.to.clone(), use_arcade());
    let onclick = move |click: MouseEvent| {
        // A modified click opens another tab. Any other goes through the reducer, so that the new
        // screen takes the place of an open dialog in the history.
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            if to == arcade.route {
                close_dialog(());
            }
            arcade.dispatch.emit(Action::Navigate(to.clone()));
        }
    };
    html! { <a class={props.class} href={format!("#{}", props.to.fragment())} {onclick}>{ props.children.clone() }</a> }
}

#[derive(PartialEq, Properties)]
pub struct ArticleLinkProps {
    pub class: &'static str,
    pub children: Html,
}

/// It opens beside an online room, which it would close.
#[component]
pub fn ArticleLink(props: &ArticleLinkProps) -> Html {
    let target = use_arcade().route.is_online().then_some("_blank");
    html! {
        if PRERENDERING || has_article() {
            <a class={props.class} href="article.html" {target}>{ props.children.clone() }</a>
        }
    }
}

/// The one-file arcade has nothing beside it.
///
/// That file runs the same program and may be renamed or hosted, so its address cannot tell. Its
/// markup can: the packager moves the program into it, and drops the link that preloads it.
fn has_article() -> bool {
    matches!(
        document().query_selector("link[rel=modulepreload]"),
        Ok(Some(_))
    )
}

#[component]
pub fn HomeButton() -> Html {
    let onpress = use_arcade().on(|()| Action::Navigate(Route::Home));
    html! { <Button {onpress}>{ "Home" }</Button> }
}
