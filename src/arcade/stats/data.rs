//! Export, import and clearing the stats.

use std::rc::Rc;

use gloo::file::Blob;
use gloo::file::callbacks::read_as_text;
use yew::prelude::*;

use crate::arcade::dom::download;
use crate::arcade::focus::focus;
use crate::arcade::inputs::file_input;
use crate::arcade::store::{self, Backup, History, MAX_BYTES};
use crate::arcade::widgets::{alert, button, element, text};

/// What stands under the buttons.
#[derive(Clone)]
enum Step {
    Idle,
    Told(String),
    AskClear,
    AskImport(Rc<Backup>),
}

#[component]
pub fn DataTools() -> Html {
    // The count keys the message, so that the same words are spoken again.
    let state = use_state(|| (0, Step::Idle));
    let (count, step) = (*state).clone();
    let show = Callback::from(move |step| state.set((count + 1, step)));
    use_effect_with(count, |_| focus(".confirm .button"));

    let (reader, shows) = (use_mut_ref(|| None), show.clone());
    let import = move |file: Blob| {
        if file.size() > MAX_BYTES {
            return shows.emit(refusal("it is over 1 MB"));
        }
        let show = shows.clone();
        reader.replace(Some(read_as_text(&file, move |text| {
            show.emit(text.map_or_else(|_| refusal("it could not be read"), |text| offer(&text)));
        })));
    };

    let export = |()| {
        download(
            "pong-export.json",
            "application/json",
            Backup::export().as_bytes(),
        )
    };
    let buttons = [
        button("button export", "Export", export.into()),
        file_input("Import".into(), import.into()),
        button("button", "Clear stats", show.reform(|()| Step::AskClear)),
    ];
    let reply = match step {
        Step::Idle => Html::default(),
        Step::Told(words) => alert(words),
        Step::AskClear => confirm(
            "Clear all wins, losses and records? This cannot be undone.".into(),
            "Yes, clear",
            &show,
            Rc::new(clear),
        ),
        Step::AskImport(backup) => confirm(
            format!(
                "Replace the settings, stats and matching unfinished games here with the file’s? Finished matches in it: {}.",
                backup.results()
            ),
            "Yes, replace",
            &show,
            Rc::new(move || restore(&backup)),
        ),
    };
    html! {
        <div class="stack data">
            { text("p", "muted", "Settings, stats and unfinished matches stay in this browser. One file carries them all to another.") }
            { element("div", "row", buttons) }
            <div><div key={count}>{ reply }</div></div>
        </div>
    }
}

fn confirm(
    question: String,
    yes: &'static str,
    show: &Callback<Step>,
    act: Rc<dyn Fn() -> Step>,
) -> Html {
    let answer = show.reform(|step| {
        focus(".export");
        step
    });
    let buttons = [
        button("button", "Cancel", answer.reform(|()| Step::Idle)),
        button("button primary", yes, answer.reform(move |()| act())),
    ];
    element(
        "div",
        "stack confirm",
        [alert(question), element("div", "row", buttons)],
    )
}

fn refusal(cause: &str) -> Step {
    Step::Told(format!(
        "The file was not imported: {cause}. Nothing has changed."
    ))
}

fn offer(text: &str) -> Step {
    match Backup::read(text) {
        Ok(backup) if backup.would_replace() => Step::AskImport(backup.into()),
        Ok(backup) => restore(&backup),
        Err(cause) => refusal(&cause),
    }
}

fn restore(backup: &Backup) -> Step {
    backup.restore();
    Step::Told(format!("Imported. Finished matches: {}.", backup.results()))
}

fn clear() -> Step {
    History::default().replace_stored();
    store::render_watchers();
    Step::Told("Stats cleared.".into())
}
