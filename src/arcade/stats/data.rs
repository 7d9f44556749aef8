//! Export, import and clearing the stats.

use gloo::file::Blob;
use gloo::file::callbacks::read_as_text;
use yew::prelude::*;

use crate::arcade::context::{Arcade, use_arcade};
use crate::arcade::dom::{download, reveal};
use crate::arcade::focus::focus;
use crate::arcade::formats::{ImportError, MAX_EXPORT_BYTES, read_export, write_export};
use crate::arcade::inputs::FileInput;
use crate::arcade::links::ScreenLink;
use crate::arcade::route::Route;
use crate::arcade::state::{Action, DataReply};
use crate::arcade::widgets::{Alert, Button};

#[component]
pub fn DataTools() -> Html {
    let arcade = use_arcade();
    use_effect_with(arcade.replies, |_| {
        focus(".confirm .button");
        reveal(".reply:not(:empty)");
    });

    let (reader, chosen) = (use_mut_ref(|| None), arcade.on(Action::FileChosen));
    let import = move |file: Blob| {
        if file.size() > MAX_EXPORT_BYTES as u64 {
            return chosen.emit(Err(ImportError::TooLarge));
        }
        let chosen = chosen.clone();
        reader.replace(Some(read_as_text(&file, move |text| {
            chosen.emit(text.map_or(Err(ImportError::Unreadable), |text| read_export(&text)));
        })));
    };
    html! {
        <div class="stack data">
            <p class="muted">{ "Settings, stats and unfinished matches are kept in this browser. Sync, or one file, carries them all to another." }</p>
            <div class="row">
                <ScreenLink to={Route::Sync(None)}>{ "Sync" }</ScreenLink>
                <ExportButton class="export" />
                <FileInput label="Import" onchoose={import} />
                <Button onpress={arcade.on(|()| Action::AskToClear)}>{ "Clear stats" }</Button>
            </div>
            // The key has the same words spoken again.
            <div>
                <div key={arcade.replies} class="reply">{ arcade.reply.as_ref().map(|reply| reply_view(reply, &arcade)) }</div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ExportButtonProps {
    pub class: &'static str,
}

#[component]
pub fn ExportButton(props: &ExportButtonProps) -> Html {
    let profile = use_arcade().profile.clone();
    let export = move |()| {
        download(
            "pong-export.json",
            "application/json",
            write_export(&profile).as_bytes(),
        )
    };
    html! { <Button class={props.class} onpress={export}>{ "Export" }</Button> }
}

fn reply_view(reply: &DataReply, arcade: &Arcade) -> Html {
    let answer = |action: fn() -> Action| {
        arcade.on(move |()| {
            focus(".export");
            action()
        })
    };
    let question = |words: &'static str, answers: Html| {
        html! {
            <div class="stack confirm">
                <Alert>{ words }</Alert>
                <div class="row">
                    <Button onpress={answer(|| Action::DismissReply)}>{ "Cancel" }</Button>
                    { answers }
                </div>
            </div>
        }
    };
    match reply {
        DataReply::AskToClear => question(
            match arcade.sync_key() {
                Some(_) => {
                    "Clear all wins, losses and records here? Sync stops on this device, and your others keep theirs."
                }
                None => "Clear all wins, losses and records? This cannot be undone.",
            },
            html! { <Button class="primary" onpress={answer(|| Action::ClearStats)}>{ "Yes, clear" }</Button> },
        ),
        DataReply::AskAboutDevice(..) => question(
            "The file’s oldest matches could be some of those here. Were both played in the same browser? If so, they will count once.",
            html! {
                <>
                    <Button onpress={answer(|| Action::AnswerDevice { same: true })}>{ "The same browser" }</Button>
                    <Button onpress={answer(|| Action::AnswerDevice { same: false })}>{ "Different browsers" }</Button>
                </>
            },
        ),
        DataReply::AskAboutSettings(_) => question(
            "Replace the settings that you have changed here with the file’s? Its results and matches are added either way.",
            html! {
                <>
                    <Button onpress={answer(|| Action::AnswerImport { replace_settings: true })}>{ "Yes, replace" }</Button>
                    <Button class="primary" onpress={answer(|| Action::AnswerImport { replace_settings: false })}>
                        { "Keep my settings" }
                    </Button>
                </>
            },
        ),
        DataReply::Cleared => html! { <Alert>{ "Stats cleared." }</Alert> },
        DataReply::Imported { total, new } => html! {
            <Alert>{ format!("Imported. Finished matches: {total}. New here: {new}.") }</Alert>
        },
        DataReply::Refused(cause) => html! {
            <Alert>{ format!("The file was not imported: {cause}. Nothing has changed.") }</Alert>
        },
    }
}
