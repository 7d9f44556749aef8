//! The buttons. They stay mounted and enabled, because removing or disabling the focused one
//! would look like focus leaving the game.

use std::rc::Rc;

use yew::prelude::*;

use super::{OptionsPanel, art};
use crate::engine::{Phase, Side};
use crate::ui::input::Control;
use crate::ui::keys::Push;
use crate::ui::model::Model;
use crate::ui::speech::{Narrator, command_name};
use crate::ui::{Options, Text};

pub fn controls(model: &Model, narrator: &Narrator) -> Html {
    let finished = model.game.phase() == Phase::Finished;
    let (can_serve, resumes) = (model.game.can_serve(), model.awaits_resume());
    let button = |control: Control, text: Text, usable: bool, lit: bool| {
        let label = narrator.strings.get(text);
        let (part, name, face) = match control {
            Control::Hold(push) => ("button hold-button", Some(label), arrow(push)),
            Control::Locate => (
                "button",
                None,
                html! { <span class="pong-label">{ label }</span> },
            ),
            _ => (
                if lit { "button next-button" } else { "button" },
                None,
                html! { <span class="pong-label">{ label }</span> },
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
pub fn disclosure(
    model: &Model,
    narrator: &Narrator,
    options: Rc<Options>,
    onchange: Callback<Options>,
) -> Html {
    // Not `:has()`, which WebKit does not reapply here when the guide speaks.
    let guided = model.presentation.guidance.is_some();
    html! {
        <details class="pong-disclosure" part="options" data-guided={guided.then_some("")}>
            <summary tabindex="0">{ narrator.strings.get(Text::Options) }</summary>
            if model.presentation.options_opened {
                <OptionsPanel {options} {onchange} strings={narrator.strings.clone()} />
            }
        </details>
    }
}
