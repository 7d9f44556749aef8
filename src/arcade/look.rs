//! The player's paddles and ball. Shapes and colours are chosen here; styles/arcade/look.css draws them.

use yew::prelude::*;

use super::effects::Effects;
use super::store::{Setting, Settings};
use crate::engine::Variant;
use crate::ui::PongHandle;

/// Wraps a court, so that its paddles and ball take the player's look.
pub fn dress(class: &'static str, settings: &Settings, variant: Variant, court: Html) -> Html {
    let colour = |setting| visible(&settings[setting], variant);
    html! {
        <div
            {class}
            data-paddles={&settings[Setting::PaddleStyle]}
            data-ball={&settings[Setting::BallStyle]}
            style={format!("--left-paddle:{};--right-paddle:{}", colour(Setting::LeftColour), colour(Setting::RightColour))}
        >
            { court }
        </div>
    }
}

/// The ball's art, unless it is the game's own.
pub fn ball(settings: &Settings) -> Option<Html> {
    let path = |class: &'static str, d: &'static str| html! { <path {class} {d} /> };
    let parts = match settings[Setting::BallStyle].as_str() {
        "retro" => vec![path(
            "pong-body",
            "M-.6-1h1.2v.4H1v1.2H.6V1H-.6V.6H-1V-.6h.4z",
        )],
        "soccer" => vec![
            path("pong-body", "M-1 0a1 1 0 0 0 2 0a1 1 0 0 0-2 0"),
            path(
                "patches",
                "M0-.36l.34.25-.13.4h-.42l-.13-.4zM.36-.5l.04-.34.28.2zM.6.2l.32-.07-.1.33zM0 .62l.17.3h-.34z\
                 M-.6.2l-.32-.07.1.33zM-.36-.5l-.04-.34-.28.2z",
            ),
        ],
        _ => return None,
    };
    Some(parts.into_iter().collect())
}

/// The layers of the trail, the flash and the particles, if any is on.
pub fn effects(settings: &Settings, handle: &PongHandle) -> Html {
    let [trail, flash, particles] =
        [Setting::Trail, Setting::Flash, Setting::Particles].map(|on| settings.is_on(on));
    let trail = trail.then(|| settings.number(Setting::TrailLength));
    html! {
        if trail.is_some() || flash || particles {
            <Effects handle={handle.clone()} {trail} {flash} {particles} />
        }
    }
}

/// `#rrggbb`, made lighter (or darker, on TS2068's bright paper) until it has 3:1 contrast with the court.
fn visible(colour: &str, variant: Variant) -> String {
    let (luminances, toward) = match variant {
        Variant::Ts2068 => (0.0..=0.2, -1),
        Variant::Rugby => (0.45..=1.1, 1),
        _ => (0.25..=1.1, 1),
    };
    let number = u32::from_str_radix(colour.trim_start_matches('#'), 16).unwrap_or(0);
    let [_, mut channels @ ..] = number.to_be_bytes();
    while !luminances.contains(&luminance(channels)) {
        channels = channels.map(|channel| channel.saturating_add_signed(4 * toward));
    }
    let [red, green, blue] = channels;
    format!("#{:06x}", u32::from_be_bytes([0, red, green, blue]))
}

/// WCAG's relative luminance, with a cubic that is within 0.002 of its sRGB curve.
fn luminance(channels: [u8; 3]) -> f64 {
    let [red, green, blue] = channels.map(|channel| {
        let level = f64::from(channel) / 255.0;
        level * (level * (level * 0.3053 + 0.6822) + 0.0125)
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
