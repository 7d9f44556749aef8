//! The bar that is always in view.

use gloo::events::EventListener;
use gloo::utils::{document, document_element};
use yew::prelude::*;

use super::context::use_arcade;
use super::games::{line_up, title};
use super::links::ArticleLink;
use super::route::Route;
use super::state::{Action, Panel};
use super::widgets::{Button, Icon};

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

#[component]
pub fn Header() -> Html {
    let arcade = use_arcade();
    let opens = |panel| arcade.on(move |()| Action::ShowPanel(Some(panel)));
    let (game, detail) = match arcade.route {
        Route::Play(choice) => (title(choice.variant), line_up(choice)),
        _ => ("Pong", "Five games".into()),
    };
    let (speaker, mute) = if arcade.settings.muted {
        (SILENT, "Unmute")
    } else {
        (LOUD, "Mute")
    };
    let toggle_mute = arcade.on_setting(|settings, ()| settings.muted = !settings.muted);
    html! {
        <header class="bar">
            <h1>{ "Pong" }</h1>
            <Button class="picker" onpress={opens(Panel::Picker)}>
                <Icon outline={GAMES} />
                <span>{ "Games" }</span>
                <span class="now-playing"><b>{ game }</b><small>{ detail }</small></span>
            </Button>
            <Button class="online" icon={GLOBE} onpress={arcade.on(|()| Action::Navigate(Route::Invite))}>
                { "Play online" }
            </Button>
            <div class="tools">
                <Button class="quiet" icon={SLIDERS} onpress={opens(Panel::Settings)}>{ "Settings" }</Button>
                <Button class="quiet" icon={BARS} onpress={opens(Panel::Stats)}>{ "Stats" }</Button>
                <Button class="quiet" icon={QUESTION} onpress={opens(Panel::Help)}>{ "Help" }</Button>
                <ArticleLink class="button quiet article"><Icon outline={PAGE} />{ "Article" }</ArticleLink>
                // A press on these leaves focus on the court, so it does not pause the rally.
                <div class="in-play" onmousedown={|press: MouseEvent| press.prevent_default()}>
                    <Button class="quiet" icon={speaker} onpress={toggle_mute}>{ mute }</Button>
                    <FullScreenButton />
                </div>
            </div>
        </header>
    }
}

#[component]
fn FullScreenButton() -> Html {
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
            <Button class="quiet" {icon} {onpress}>{ label }</Button>
        }
    }
}
