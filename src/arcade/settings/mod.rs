//! The settings panel: four tabs beside a live preview.

mod fields;
mod tabs;

use yew::prelude::*;

use self::tabs::TABS;
use super::context::use_arcade;
use super::focus::focus;
use super::preview::Preview;
use super::state::Action;
use super::widgets::{Alert, Button};

#[component]
pub fn SettingsPanel() -> Html {
    let arcade = use_arcade();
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
    let restart = arcade.on(move |()| {
        focus_tab(current);
        Action::Restart
    });
    html! {
        <>
            <div role="tablist" aria-label="Kinds of settings" {onkeydown}>
                { for (0..TABS.len()).map(tab) }
            </div>
            <Preview />
            <div role="tabpanel" id="tab-panel" aria-labelledby={tab_id(current)}>
                <div key={current} class="stack">{ TABS[current].1() }</div>
            </div>
            if arcade.has_old_rules() {
                <div class="dialog-foot question">
                    <Alert>{ "This match keeps its rules unless you restart it." }</Alert>
                    <Button onpress={restart}>{ "Restart now" }</Button>
                </div>
            }
        </>
    }
}

fn tab_id(index: usize) -> String {
    format!("tab-{index}")
}

fn focus_tab(index: usize) {
    focus(&format!("#{}", tab_id(index)));
}
