//! The game component with the player's look, sound and options.

use std::cell::Cell;

use yew::prelude::*;

use super::look;
use super::store::{self, Settings, use_settings};
use super::widgets::element;
use crate::engine::{Setup, Variant};
use crate::ui::{Drive, Pong, PongHandle};

thread_local!(static SHOWN: Cell<Variant> = Cell::default());

/// The game that is on screen, or was last: local, online, in a replay or in the lab.
pub fn variant_shown() -> Variant {
    SHOWN.get()
}

/// As [`PongProps`](crate::ui::PongProps).
#[derive(PartialEq, Properties)]
pub struct CourtProps {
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
pub fn Court(props: &CourtProps) -> Html {
    let settings = use_settings();
    let handle = &props.handle;
    use_remembered_options(handle, &settings);
    let setup = props.setup.unwrap_or_else(|| handle.game().setup());
    SHOWN.set(setup.variant);
    let game = html! {
        <Pong
            handle={handle.clone()}
            setup={props.setup}
            drive={props.drive}
            sound={settings.sound()}
            ball={look::ball(&settings).filter(|_| !props.plain)}
        >
            if !props.plain {
                { look::effects(&settings, handle) }
            }
            { props.children.clone() }
        </Pong>
    };
    if props.plain {
        return element("div", "stage", [game]);
    }
    look::dress("stage full", &settings, setup.variant, game)
}

/// Gives a game the stored options, and stores each change that the reader makes to them.
#[hook]
pub fn use_remembered_options(handle: &PongHandle, settings: &Settings) {
    use_memo(handle.clone(), |handle| {
        handle.subscribe(|update| {
            if update.options_changed {
                let mut settings = Settings::clone(&store::settings());
                settings.options = update.options.clone();
                store::save_settings(&settings);
            }
        })
    });
    if handle.options() != settings.options {
        handle.set_options(settings.options.clone());
    }
}
