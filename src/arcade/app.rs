//! The page: the bar, the screen that the address names, and any panel over it.

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::court::Court;
use super::header::header;
use super::lab::Lab;
use super::replay::Viewer;
use super::route::Route;
use super::store::{self, use_settings};
use super::widgets::{alert, element};
use crate::ui::PongHandle;

/// The arcade.
#[component]
pub fn App() -> Html {
    let settings = use_settings();
    use_memo((), |()| {
        ["hashchange", "storage", "fullscreenchange"]
            .map(|event| EventListener::new(&window(), event, |_| store::reload()))
    });
    let handle = use_memo((), |()| PongHandle::default());
    let route = Route::current();
    html! {
        <>
            { header(&route, &settings, &Callback::noop()) }
            <main>{ screen(&route, &handle) }</main>
        </>
    }
}

fn screen(route: &Route, handle: &PongHandle) -> Html {
    match route {
        Route::Play(choice) => {
            store::set_choice(*choice);
            html! { <Court handle={handle.clone()} setup={store::chosen_setup()} /> }
        }
        Route::Replay(fragment) => {
            html! { <Viewer key={&**fragment} fragment={fragment.clone()} /> }
        }
        Route::Lab => html! { <Lab /> },
        Route::Online(_fragment) => nothing_here(),
        Route::Unknown => nothing_here(),
    }
}

fn nothing_here() -> Html {
    element("div", "page", [alert("This address names no game.")])
}
