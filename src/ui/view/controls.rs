//! The buttons. They stay mounted and enabled, because removing or disabling the focused one
//! would look like focus leaving the game.

use yew::prelude::*;

use super::{OptionsPanel, art, span};
use crate::engine::{Phase, Side};
use crate::ui::input::Control;
use crate::ui::keys::Push;
use crate::ui::model::Model;
use crate::ui::speech::{Voice, command_name};
use crate::ui::{PongHandle, Text};

pub fn controls(model: &Model, voice: &Voice) -> Html {
    let finished = model.game.phase() == Phase::Finished;
    let (can_serve, resumes) = (model.game.can_serve(), model.awaits_resume());
    let button = |control: Control, text: Text, usable: bool, lit: bool| {
        let label = voice.strings.get(text);
        let (part, name, face) = match control {
            Control::Hold(push) => ("button hold-button", Some(label), arrow(push)),
            Control::Locate => ("button", None, span("pong-label", label)),
            _ => (
                if lit { "button next-button" } else { "button" },
                None,
                span("pong-label", label),
            ),
        };
        html! {
            // Safari focuses a clicked button only if it has a `tabindex`.
            <button
                type="button"
                class="pong-button"
                {part}
                tabindex="0"
                aria-label={name}
                aria-disabled={(!usable).then_some("true")}
                data-control={control.name()}
                data-lit={lit.then_some("")}
            >
                { face }
            </button>
        }
    };
    let group = |class: &'static str, buttons: &[Html]| html! { <div {class} part="controls">{ for buttons.iter().cloned() }</div> };
    let holds = |side: Side| {
        [false, true].map(|down| {
            let push = Push::new(side, down);
            button(
                Control::Hold(push),
                command_name(push.command()),
                model.controls(side),
                model.held.is_held(push),
            )
        })
    };
    let actions = [
        button(
            Control::Serve,
            Text::Serve,
            can_serve,
            can_serve && !model.is_counting_down(),
        ),
        if resumes {
            button(Control::Resume, Text::Resume, true, true)
        } else {
            button(Control::Pause, Text::Pause, !finished, false)
        },
        button(Control::Reset, Text::Reset, model.can_reset(), finished),
    ];
    [
        group("pong-actions", &actions),
        group("pong-holds pong-left", &holds(Side::Left)),
        group("pong-holds pong-right", &holds(Side::Right)),
        group(
            "pong-locate",
            &[button(Control::Locate, Text::Locate, true, false)],
        ),
    ]
    .into_iter()
    .collect()
}

fn arrow(push: Push) -> Html {
    html! {
        <svg aria-hidden="true">
            { art::path("pong-arrow", if push.down { "M6 10l8 8 8-8" } else { "M6 18l8-8 8 8" }) }
        </svg>
    }
}

/// The reader's options. Most readers never open them, so they are rendered on first use.
pub fn disclosure(model: &Model, voice: &Voice, handle: &PongHandle) -> Html {
    // Not `:has()`, which WebKit does not reapply here when the guide speaks.
    let guided = model.telling.guidance.is_some();
    html! {
        <details class="pong-disclosure" part="options" data-guided={guided.then_some("")}>
            <summary tabindex="0">{ voice.strings.get(Text::Options) }</summary>
            if model.telling.options_opened {
                <OptionsPanel handle={handle.clone()} strings={voice.strings.clone()} />
            }
        </details>
    }
}
