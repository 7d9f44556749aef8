//! The bar that is always in view.

use gloo::utils::{document, document_element};
use yew::prelude::*;

use super::dom::article;
use super::games::{line_up, title};
use super::route::{self, Route};
use super::store::{self, Setting, Settings};
use super::widgets::{button_around, element, icon, icon_button, link, text};

/// What opens over the page.
#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Picker,
    Settings,
    Stats,
    Help,
}

const GAMES: &str = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";
const GLOBE: &str = "M3 12a9 9 0 0 0 18 0a9 9 0 0 0-18 0h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18";
const SLIDERS: &str = "M4 7h16M4 17h16M9 4v6M15 14v6";
const BARS: &str = "M6 20v-7M12 20V4M18 20V9";
const QUESTION: &str = "M8 8a4 4 0 1 1 6 3.5c-1.5.8-2 1.5-2 3.5M12 19.5v.01";
const PAGE: &str = "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3";
const LOUD: &str = "M3 9v6h4l5 4V5L7 9zM16 9q2.5 3 0 6M19 6q5 6 0 12";
const SILENT: &str = "M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6l-6 6";
const EXPAND: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
const SHRINK: &str = "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5";

pub fn header(route: &Route, settings: &Settings, open: &Callback<Panel>) -> Html {
    let opens = |panel| open.reform(move |()| panel);
    let tool = |outline, label, press| icon_button("button quiet", outline, label, press);
    let (game, detail) = match route {
        Route::Play(choice) => (title(choice.variant), line_up(*choice)),
        _ => ("Pong", "Five games".into()),
    };
    let current = [text("b", "", game), text("small", "", detail)];
    let picker = [
        icon(GAMES),
        text("span", "", "Games"),
        element("span", "now-playing", current),
    ];
    let muted = settings.is_on(Setting::Muted);
    let (speaker, mute) = if muted {
        (SILENT, "Unmute")
    } else {
        (LOUD, "Mute")
    };
    let toggle_mute = Callback::from(move |()| store::set(Setting::Muted, &(!muted).to_string()));
    let mut in_play = vec![tool(speaker, mute, toggle_mute)];
    // An iPhone has no full screen for pages.
    if document().fullscreen_enabled() {
        in_play.push(match document().fullscreen_element() {
            Some(_) => tool(SHRINK, "Window", (|()| document().exit_fullscreen()).into()),
            None => tool(
                EXPAND,
                "Full screen",
                (|()| drop(document_element().request_fullscreen())).into(),
            ),
        });
    }
    let tools = [
        tool(SLIDERS, "Settings", opens(Panel::Settings)),
        tool(BARS, "Stats", opens(Panel::Stats)),
        tool(QUESTION, "Help", opens(Panel::Help)),
        article()
            .map(|href| {
                let face = [icon(PAGE), "Article".into()];
                link("button quiet article", href, face.into_iter().collect())
            })
            .unwrap_or_default(),
        // A press on these leaves focus on the court, so it does not pause the rally.
        html! { <div class="in-play" onmousedown={|press: MouseEvent| press.prevent_default()}>{ for in_play }</div> },
    ];
    let bar = [
        text("h1", "", "Pong"),
        button_around(
            "button picker",
            picker.into_iter().collect(),
            opens(Panel::Picker),
        ),
        icon_button(
            "button online",
            GLOBE,
            "Play online",
            (|()| route::go("online")).into(),
        ),
        element("div", "tools", tools),
    ];
    element("header", "bar", bar)
}
