//! The player's paddles and ball. Shapes and colours are chosen here; styles/arcade/look.css draws them.

use yew::prelude::*;

use super::context::use_arcade;
use super::effects::Effects;
use super::profile::{BallStyle, Colour, Settings};
use crate::engine::{Side, Variant};
use crate::ui::PongHandle;

#[derive(PartialEq, Properties)]
pub struct LookProps {
    pub class: &'static str,
    pub variant: Variant,
    pub children: Html,
}

/// Wraps a court, so that its paddles and ball take the player's look.
#[component]
pub fn Look(props: &LookProps) -> Html {
    let settings = use_arcade().settings.clone();
    let colours = Side::BOTH.into_iter().zip(settings.colours());
    let style: String = colours
        .filter_map(|(side, colour)| {
            Some(format!(
                "--pong-{}:{};",
                side.name(),
                visible(colour?, props.variant)
            ))
        })
        .collect();
    html! {
        <div
            class={props.class}
            data-paddles={settings.paddle_style.to_string().to_ascii_lowercase()}
            data-ball={settings.ball_style.to_string().to_ascii_lowercase()}
            {style}
        >
            { props.children.clone() }
        </div>
    }
}

/// The ball's art, unless it is the game's own.
pub fn ball(settings: &Settings) -> Option<Html> {
    match settings.ball_style {
        BallStyle::Classic | BallStyle::Glow => None,
        BallStyle::Retro => Some(
            html! { <path class="pong-body" d="M-.6-1h1.2v.4H1v1.2H.6V1H-.6V.6H-1V-.6h.4z" /> },
        ),
        BallStyle::Soccer => Some(html! {
            <>
                <path class="pong-body" d="M-1 0a1 1 0 0 0 2 0a1 1 0 0 0-2 0" />
                <path
                    class="patches"
                    d="M0-.36l.34.25-.13.4h-.42l-.13-.4zM.36-.5l.04-.34.28.2zM.6.2l.32-.07-.1.33zM0 .62l.17.3h-.34z\
                       M-.6.2l-.32-.07.1.33zM-.36-.5l-.04-.34-.28.2z"
                />
            </>
        }),
    }
}

/// The layers of the trail, the flash and the particles, if any is on.
pub fn effects(settings: &Settings, handle: &PongHandle) -> Html {
    let Settings {
        flash, particles, ..
    } = *settings;
    let trail = settings.trail.then_some(u32::from(settings.trail_length));
    html! {
        if trail.is_some() || flash || particles {
            <Effects handle={handle.clone()} {trail} {flash} {particles} />
        }
    }
}

/// The colour, made lighter (or darker, on TS2068's bright paper) until the side's name and
/// score can be read on the court.
fn visible(colour: Colour, variant: Variant) -> Colour {
    let (luminances, toward) = match variant {
        Variant::Ts2068 => (0.0..=0.08, -1),
        Variant::Rugby => (0.55..=1.1, 1),
        _ => (0.33..=1.1, 1),
    };
    let [_, mut channels @ ..] = colour.0.to_be_bytes();
    while !luminances.contains(&luminance(channels)) {
        channels = channels.map(|channel| channel.saturating_add_signed(4 * toward));
    }
    let [red, green, blue] = channels;
    Colour(u32::from_be_bytes([0, red, green, blue]))
}

/// WCAG's relative luminance, with a cubic that is within 0.002 of its sRGB curve.
fn luminance(channels: [u8; 3]) -> f64 {
    let [red, green, blue] = channels.map(|channel| {
        let level = f64::from(channel) / 255.0;
        level * (level * (level * 0.3053 + 0.6822) + 0.0125)
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
