//! The game component with the player's look, sound and options.

use std::rc::Rc;

use yew::prelude::*;

use super::context::{Arcade, use_arcade};
use super::look::{self, Look};
use super::profile::Settings;
use super::route::Route;
use super::state::{Action, Panel, Victory};
use super::tools::{FullScreenButton, MuteButton, PanelButton};
use super::vibration::use_vibration;
use super::victory::VictoryCard;
use crate::engine::{Setup, Side, Variant};
use crate::ui::{Drive, Orientation, Pong, PongHandle, PongProps, Strings, Text, View};

/// The component's texts, where the arcade has other words.
pub fn strings() -> Strings {
    Strings::default()
        .with(Text::Volume, "Play-by-ear level")
        .with(Text::PlayAgain, "Rematch to play again.")
        .with(Text::Exit, "Home")
}

/// The props that every game in the arcade has.
#[hook]
fn use_game(arcade: &Arcade, handle: &PongHandle, variant: Variant) -> PongProps {
    let shown = arcade.on(Action::SetVariantShown);
    use_effect_with(variant, move |variant| shown.emit(*variant));
    let strings = use_memo((), |()| strings());
    PongProps {
        handle: Some(handle.clone()),
        strings: Strings::clone(&strings),
        options: Some(Rc::new(arcade.settings.options())),
        onoptions: arcade.on_setting(Settings::set_options),
        sound: arcade.settings.sound(),
        ..PongProps::default()
    }
}

#[derive(PartialEq, Properties)]
pub struct PlayViewProps {
    pub handle: PongHandle,
    #[prop_or_default]
    pub setup: Option<Setup>,
    #[prop_or_default]
    pub drive: Drive,
    pub heading: Html,
    /// Play cannot go on until the friend is back.
    #[prop_or_default]
    pub stalled: bool,
    #[prop_or_default]
    pub seed: Option<u64>,
    /// In place of the arcade's usual [`strings`].
    #[prop_or_default]
    pub strings: Option<Strings>,
    #[prop_or_default]
    pub victory: Option<Rc<Victory>>,
    /// The side of the one player at this screen.
    #[prop_or_default]
    pub you: Option<Side>,
    /// The buttons for what to do after a victory.
    #[prop_or_default]
    pub children: Html,
    /// Covers the court, in place of a victory.
    #[prop_or_default]
    pub ending: Option<Html>,
}

/// A match that fills the window.
#[component]
pub fn PlayView(props: &PlayViewProps) -> Html {
    let arcade = use_arcade();
    let (settings, handle) = (&arcade.settings, &props.handle);
    let variant = props.setup.unwrap_or_else(|| handle.game().setup()).variant;
    let game = use_game(&arcade, handle, variant);
    use_vibration(handle, props.drive, settings.vibration);
    let (you, next) = (props.you, props.children.clone());
    let result = props.victory.clone().map(|victory| {
        Callback::from(move |names| html! { <VictoryCard victory={&victory} {you} {names}>{ next.clone() }</VictoryCard> })
    });
    let ending = props.ending.clone();
    let result = result.or(ending.map(|ending| Callback::from(move |_| ending.clone())));
    let strings = props.strings.clone().unwrap_or(game.strings.clone());
    let menu = html! {
        <>
            <PanelButton panel={Panel::Settings} />
            <PanelButton panel={Panel::Help} />
            <MuteButton />
            <FullScreenButton />
        </>
    };
    html! {
        <Look class={if props.stalled { "stage full stalled" } else { "stage full" }} {variant}>
            <Pong
                setup={props.setup}
                seed={props.seed}
                {strings}
                drive={props.drive}
                view={View::Full}
                page_keys=true
                orientation={if settings.keep_sideways { Orientation::Sideways } else { Orientation::Window }}
                onexit={arcade.on(|()| Action::Navigate(Route::Home))}
                heading={props.heading.clone()}
                {menu}
                {result}
                ball={look::ball(settings)}
                children={look::effects(settings, handle)}
                ..game
            />
        </Look>
    }
}
