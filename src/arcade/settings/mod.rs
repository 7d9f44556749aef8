//! The settings panel: four tabs beside a live preview.

mod fields;
mod tabs;

use std::rc::Rc;

use yew::prelude::*;

use self::tabs::TABS;
use super::court::use_remembered_options;
use super::focus::focus;
use super::preview::use_preview;
use super::session::Session;
use super::store::use_settings;
use super::widgets::{alert, button, element};
use crate::ui::PongHandle;

#[derive(PartialEq, Properties)]
pub struct SettingsPanelProps {
    pub session: Option<Rc<Session>>,
}

#[component]
pub fn SettingsPanel(props: &SettingsPanelProps) -> Html {
    let settings = use_settings();
    let reader = use_memo((), |()| PongHandle::default());
    use_remembered_options(&reader, &settings);
    let preview = use_preview(&settings);
    let selected = use_state(|| 0);
    let current = *selected;
    let select = Callback::from(move |index: usize| {
        selected.set(index);
        focus_tab(index);
    });

    let tab = |index: usize| {
        let chosen = index == current;
        html! {
            <button
                type="button"
                role="tab"
                id={tab_id(index)}
                aria-selected={chosen.to_string()}
                aria-controls="tab-panel"
                tabindex={if chosen { "0" } else { "-1" }}
                onclick={select.reform(move |_| index)}
            >
                { TABS[index].0 }
            </button>
        }
    };
    let select_by_key = select.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let index = match event.key().as_str() {
            "ArrowRight" => current + 1,
            "ArrowLeft" => current + TABS.len() - 1,
            "Home" => 0,
            "End" => TABS.len() - 1,
            _ => return,
        };
        event.prevent_default();
        select_by_key.emit(index % TABS.len());
    };
    let question = props
        .session
        .as_ref()
        .filter(|session| session.has_old_rules());
    html! {
        <>
            <div role="tablist" aria-label="Kinds of settings" {onkeydown}>
                { for (0..TABS.len()).map(tab) }
            </div>
            { preview }
            <div role="tabpanel" id="tab-panel" aria-labelledby={tab_id(current)}>
                <div key={current} class="stack">{ for TABS[current].1(&settings, &reader) }</div>
            </div>
            // Always one node: a change in their number would rebuild the others, and lose focus.
            { question.map(|session| ask_about_rules(session, current)).unwrap_or_default() }
        </>
    }
}

fn tab_id(index: usize) -> String {
    format!("tab-{index}")
}

fn focus_tab(index: usize) {
    focus(&format!("#{}", tab_id(index)));
}

fn ask_about_rules(session: &Session, tab: usize) -> Html {
    let handle = session.handle.clone();
    let restart = Callback::from(move |()| {
        focus_tab(tab);
        handle.reset();
    });
    let parts = [
        alert("This match keeps its rules unless you restart it."),
        button("button", "Restart now", restart),
    ];
    element("div", "dialog-foot question", parts)
}
