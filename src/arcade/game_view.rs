//! The game component with the player's look, sound and options.

use std::rc::Rc;

use yew::prelude::*;

use super::context::use_arcade;
use super::look::{self, Look};
use super::profile::Settings;
use super::state::Action;
use crate::engine::Setup;
use crate::ui::{Drive, Pong, PongHandle};

/// As [`PongProps`](crate::ui::PongProps).
#[derive(PartialEq, Properties)]
pub struct GameViewProps {
    pub handle: PongHandle,
    #[prop_or_default]
    pub setup: Option<Setup>,
    #[prop_or_default]
    pub drive: Drive,
    /// Keeps the component's own layout and look, instead of filling the window.
    #[prop_or_default]
    pub plain: bool,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn GameView(props: &GameViewProps) -> Html {
    let arcade = use_arcade();
    let (settings, handle) = (&arcade.settings, &props.handle);
    let variant = props.setup.unwrap_or_else(|| handle.game().setup()).variant;
    let shown = arcade.on(Action::SetVariantShown);
    use_effect_with(variant, move |variant| shown.emit(*variant));

    let game = html! {
        <Pong
            handle={handle.clone()}
            setup={props.setup}
            drive={props.drive}
            options={Rc::new(settings.options())}
            onoptions={arcade.on_setting(Settings::set_options)}
            sound={settings.sound()}
            ball={look::ball(settings).filter(|_| !props.plain)}
        >
            if !props.plain {
                { look::effects(settings, handle) }
            }
            { props.children.clone() }
        </Pong>
    };
    html! {
        if props.plain {
            <div class="stage">{ game }</div>
        } else {
            <Look class="stage full" {variant}>{ game }</Look>
        }
    }
}
