//! The native control for each kind of setting.

use std::ops::RangeInclusive;

use yew::prelude::*;

use crate::arcade::dom::input_of;
use crate::arcade::inputs::Slider;
use crate::arcade::profile::Colour;
use crate::arcade::widgets::{Fieldset, Radio};

const COLOURS: [(&str, Colour); 10] = [
    ("White", Colour(0xff_ffff)),
    ("Red", Colour(0xff_5252)),
    ("Orange", Colour(0xff_9238)),
    ("Yellow", Colour(0xff_e14d)),
    ("Lime", Colour(0xb4_f03c)),
    ("Green", Colour(0x3d_dc84)),
    ("Teal", Colour(0x2e_e6d6)),
    ("Blue", Colour(0x4c_c9ff)),
    ("Violet", Colour(0xb1_8cff)),
    ("Pink", Colour(0xff_7ab8)),
];

/// A radio button for each of `values`, labelled as it is displayed.
pub fn one_of<T: Copy + PartialEq + ToString + 'static>(
    legend: &'static str,
    values: &[T],
    current: T,
    onchange: Callback<T>,
) -> Html {
    html! {
        <Fieldset {legend}>
            for value in values.iter().copied() {
                <Radio group={legend} checked={value == current} onpick={onchange.reform(move |()| value)}>
                    { value.to_string() }
                </Radio>
            }
        </Fieldset>
    }
}

/// A slider: for a percentage if its range reaches 100, and otherwise for a count.
pub fn number(
    label: &'static str,
    range: RangeInclusive<u8>,
    value: u8,
    onchange: Callback<u8>,
) -> Html {
    let (least, most) = range.into_inner();
    let (step, unit) = if most < 100 { (1, "") } else { (5, "%") };
    html! {
        <Slider
            {label}
            range={least.into()..=most.into()}
            {step}
            value={i32::from(value)}
            reading={format!("{value}{unit}")}
            onchange={onchange.reform(|value| value as u8)}
        />
    }
}

#[derive(PartialEq, Properties)]
pub struct PaletteProps {
    pub legend: &'static str,
    pub group: &'static str,
    /// `None` is the game's own.
    pub value: Option<Colour>,
    pub onchange: Callback<Option<Colour>>,
}

#[component]
pub fn Palette(props: &PaletteProps) -> Html {
    let PaletteProps {
        legend,
        group,
        value,
        onchange,
    } = props;
    let oninput = onchange
        .filter_reform(|event: InputEvent| input_of(&event).value().try_into().ok().map(Some));
    html! {
        <Fieldset class="chips palette" legend={*legend}>
            <Radio group={*group} checked={value.is_none()} onpick={onchange.reform(|()| None)}>{ "Game’s own" }</Radio>
            for (name, colour) in COLOURS {
                <Radio group={*group} checked={Some(colour) == *value} style={format!("--swatch:{colour}")} onpick={onchange.reform(move |()| Some(colour))}>
                    <span class="unseen">{ name }</span>
                </Radio>
            }
            <div class="any-colour">
                <input type="color" aria-label={format!("{legend}, custom")} value={value.unwrap_or(COLOURS[0].1).to_string()} oninput={move |event| _ = oninput.emit(event)} />
            </div>
        </Fieldset>
    }
}
