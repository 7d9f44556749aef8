//! The native control for each kind of setting.

use yew::prelude::*;

use crate::arcade::dom::input_of;
use crate::arcade::inputs::{Slider, switch};
use crate::arcade::store::{self, Kind, Setting, Settings};
use crate::arcade::widgets::{chip, element, fieldset, radio, text};

const COLOURS: [(&str, &str); 10] = [
    ("White", "#ffffff"),
    ("Red", "#ff5252"),
    ("Orange", "#ff9238"),
    ("Yellow", "#ffe14d"),
    ("Lime", "#b4f03c"),
    ("Green", "#3ddc84"),
    ("Teal", "#2ee6d6"),
    ("Blue", "#4cc9ff"),
    ("Violet", "#b18cff"),
    ("Pink", "#ff7ab8"),
];

/// Radio buttons for some of a setting's values, each after its label.
pub fn presets(
    settings: &Settings,
    setting: Setting,
    legend: &'static str,
    values: &[(&'static str, &'static str)],
) -> Html {
    let preset = |&(label, value): &(&'static str, &'static str)| {
        let pick = Callback::from(move |()| store::set(setting, value));
        chip(
            setting.key(),
            settings[setting].eq_ignore_ascii_case(value),
            label,
            pick,
        )
    };
    fieldset("chips", legend, values.iter().map(preset).collect())
}

pub fn field(settings: &Settings, setting: Setting, label: &'static str) -> Html {
    match setting.kind() {
        Kind::OneOf(names) => {
            let values: Vec<_> = names.iter().map(|name| (*name, *name)).collect();
            presets(settings, setting, label, &values)
        }
        Kind::Number(least, most) => slider(settings, setting, label, (least, most)),
        Kind::Switch => {
            let change = move |on: bool| store::set(setting, &on.to_string());
            switch(label, settings.is_on(setting), change.into())
        }
        Kind::Colour => palette(settings, setting, label),
    }
}

fn slider(
    settings: &Settings,
    setting: Setting,
    label: &'static str,
    (least, most): (u32, u32),
) -> Html {
    let (step, unit) = if most < 100 { (1, "") } else { (5, "%") };
    Html::from(Slider {
        label,
        range: least as i32..=most as i32,
        step,
        value: settings.number(setting) as i32,
        reading: format!("{}{unit}", settings[setting]),
        change: Callback::from(move |value: i32| store::set(setting, &value.to_string())),
    })
}

fn palette(settings: &Settings, setting: Setting, legend: &'static str) -> Html {
    let swatch = |(name, colour): (&'static str, &'static str)| {
        let face = html! { <span style={format!("--swatch:{colour}")}>{ text("span", "unseen", name) }</span> };
        radio(
            setting.key(),
            settings[setting] == colour,
            face,
            Callback::from(move |()| paint(setting, colour)),
        )
    };
    let oninput = move |event: InputEvent| paint(setting, &input_of(&event).value());
    let picker = html! { <input type="color" aria-label={format!("{legend}, custom")} value={&settings[setting]} {oninput} /> };
    let mut controls: Vec<_> = COLOURS.map(swatch).into();
    controls.push(element("div", "any-colour", [picker]));
    fieldset("chips palette", legend, controls)
}

/// The Classic style has the game's own colours, so picking one leaves it.
fn paint(side: Setting, colour: &str) {
    let mut settings = Settings::clone(&store::settings());
    settings.set(side, colour);
    if settings[Setting::PaddleStyle] == "classic" {
        settings.set(Setting::PaddleStyle, "custom");
    }
    store::save_settings(&settings);
}
