//! What is on each tab.

use yew::prelude::*;

use super::fields::{field, presets};
use crate::arcade::sounds;
use crate::arcade::store::{Setting, Settings};
use crate::arcade::widgets::{button, fieldset, text};
use crate::ui::{Effect, OptionsPanel, PongHandle};

/// A name, and the controls for the settings and the game that holds the reader's options.
type Tab = (&'static str, fn(&Settings, &PongHandle) -> Vec<Html>);

pub const TABS: [Tab; 4] = [
    ("Play", play),
    ("Paddles", paddles),
    ("Ball", ball),
    ("Sound", sound),
];

const SPEEDS: [(&str, &str); 4] = [
    ("Slow", "70"),
    ("Normal", "100"),
    ("Fast", "130"),
    ("Insane", "180"),
];

const SAMPLES: [(&str, Effect); 5] = [
    ("Paddle", Effect::Paddle),
    ("Wall", Effect::Wall),
    ("Point", Effect::Point),
    ("Victory", Effect::Victory),
    ("Click", Effect::Click),
];

fn play(settings: &Settings, reader: &PongHandle) -> Vec<Html> {
    vec![
        field(settings, Setting::WinScore, "Winning score"),
        presets(settings, Setting::BallSpeed, "Speed preset", &SPEEDS),
        field(settings, Setting::BallSpeed, "Ball speed"),
        field(settings, Setting::PaddleSize, "Paddle size"),
        field(settings, Setting::RugbyTarget, "Rugby target"),
        field(
            settings,
            Setting::RugbyMinutes,
            "Rugby time limit, in minutes",
        ),
        text("h3", "", "Ways to play"),
        html! { <OptionsPanel handle={reader.clone()} /> },
    ]
}

fn paddles(settings: &Settings, _: &PongHandle) -> Vec<Html> {
    vec![
        field(settings, Setting::PaddleStyle, "Paddle style"),
        field(settings, Setting::LeftColour, "Left colour"),
        field(settings, Setting::RightColour, "Right colour"),
        text(
            "p",
            "muted",
            "Classic has each game’s own colours. A colour that would be hard to see on a court is adjusted.",
        ),
    ]
}

fn ball(settings: &Settings, _: &PongHandle) -> Vec<Html> {
    vec![
        field(settings, Setting::BallStyle, "Ball style"),
        field(settings, Setting::Trail, "Trail"),
        field(settings, Setting::TrailLength, "Trail length"),
        field(settings, Setting::Flash, "Flash on contact"),
        field(
            settings,
            Setting::Particles,
            "Particles at walls and paddles",
        ),
        text(
            "p",
            "muted if-still",
            "Your system asks for reduced motion, so these effects are not drawn.",
        ),
    ]
}

fn sound(settings: &Settings, _: &PongHandle) -> Vec<Html> {
    let sample = |(name, effect)| {
        button(
            "button sample",
            name,
            Callback::from(move |()| sounds::play(effect)),
        )
    };
    vec![
        field(settings, Setting::Volume, "Volume"),
        field(settings, Setting::Muted, "Mute all sound"),
        fieldset("chips", "Hear a sound", SAMPLES.map(sample).into()),
    ]
}
