//! The small buttons of the bar and of the pause menu.

use gloo::events::EventListener;
use gloo::utils::{document, document_element};
use yew::prelude::*;

use super::context::use_arcade;
use super::state::{Action, Panel};
use super::widgets::Button;

const SLIDERS: &str = "M4 7h16M4 17h16M9 4v6M15 14v6";
const BARS: &str = "M6 20v-7M12 20V4M18 20V9";
const QUESTION: &str = "M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 19.5v.01";
const LOUD: &str = "M3 9v6h4l5 4V5L7 9zM16 9q2.5 3 0 6M19 6q5 6 0 12";
const SILENT: &str = "M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6l-6 6";
const EXPAND: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
const SHRINK: &str = "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5";

#[derive(PartialEq, Properties)]
pub struct PanelButtonProps {
    pub panel: Panel,
}

#[component]
pub fn PanelButton(&PanelButtonProps { panel }: &PanelButtonProps) -> Html {
    let (icon, label) = match panel {
        Panel::Settings => (SLIDERS, "Settings"),
        Panel::Stats => (BARS, "Stats"),
        Panel::Help => (QUESTION, "Help"),
    };
    let onpress = use_arcade().on(move |()| Action::ShowPanel(Some(panel)));
    html! { <Button class="tool" {icon} {onpress}>{ label }</Button> }
}

#[component]
pub fn MuteButton() -> Html {
    let arcade = use_arcade();
    let (icon, label) = if arcade.settings.muted {
        (SILENT, "Unmute")
    } else {
        (LOUD, "Mute")
    };
    let onpress = arcade.on_setting(|settings, ()| settings.muted = !settings.muted);
    html! { <Button class="tool" {icon} {onpress}>{ label }</Button> }
}

#[component]
pub fn FullScreenButton() -> Html {
    let render = use_force_update();
    use_effect_with((), |()| {
        let listener = EventListener::new(&document(), "fullscreenchange", move |_| {
            render.force_update()
        });
        || drop(listener)
    });
    let (icon, label, onpress): (_, _, fn(())) = match document().fullscreen_element() {
        Some(_) => (SHRINK, "Window", |()| document().exit_fullscreen()),
        None => (EXPAND, "Full screen", |()| {
            drop(document_element().request_fullscreen())
        }),
    };
    html! {
        // An iPhone has no full screen for pages.
        if document().fullscreen_enabled() {
            <Button class="tool" {icon} {onpress}>{ label }</Button>
        }
    }
}
