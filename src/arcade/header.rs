//! The bar above every screen but a match.

use yew::prelude::*;

use super::links::ScreenLink;
use super::route::Route;
use super::state::Panel;
use super::tools::{MuteButton, PanelButton};

#[component]
pub fn Header() -> Html {
    html! {
        <header class="bar">
            <h1><ScreenLink class="logo" to={Route::Home}>{ "Pong" }</ScreenLink></h1>
            <PanelButton panel={Panel::Stats} />
            <PanelButton panel={Panel::Settings} />
            <PanelButton panel={Panel::Help} />
            <MuteButton />
        </header>
    }
}
