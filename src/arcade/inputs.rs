//! Labelled inputs that several screens share.

use std::ops::RangeInclusive;

use gloo::file::Blob;
use gloo::file::callbacks::{FileReader, read_as_bytes};
use gloo::utils::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::dom::input_of;
use super::widgets::{terse_button, text};

/// A slider over whole numbers.
pub struct Slider {
    pub label: &'static str,
    pub range: RangeInclusive<i32>,
    pub step: i32,
    pub value: i32,
    /// The value as it is shown and spoken.
    pub reading: String,
    pub change: Callback<i32>,
}

impl From<Slider> for Html {
    fn from(slider: Slider) -> Self {
        let oninput = slider
            .change
            .reform(|event: InputEvent| input_of(&event).value_as_number() as i32);
        html! {
            <label class="field slider">
                { text("span", "", slider.label) }
                <small aria-hidden="true">{ &slider.reading }</small>
                <input
                    type="range"
                    min={slider.range.start().to_string()}
                    max={slider.range.end().to_string()}
                    step={slider.step.to_string()}
                    value={slider.value.to_string()}
                    aria-valuetext={slider.reading.clone()}
                    {oninput}
                />
            </label>
        }
    }
}

/// A checkbox and its label.
pub fn switch(label: &'static str, checked: bool, change: Callback<bool>) -> Html {
    let onchange = change.reform(|event: Event| input_of(&event).checked());
    html! { <label class="switch"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

#[derive(PartialEq, Properties)]
pub struct LinkFieldProps {
    pub label: AttrValue,
    pub link: AttrValue,
}

/// A link to pass on: a read-only field, and a button that copies it.
#[component]
pub fn LinkField(props: &LinkFieldProps) -> Html {
    let field = use_node_ref();
    let outcome = use_state(|| "");
    let copy = {
        let (field, link, outcome) = (field.clone(), props.link.clone(), outcome.setter());
        move |()| {
            let (field, link, outcome) = (field.clone(), link.clone(), outcome.clone());
            spawn_local(async move {
                // A page served over plain HTTP has no clipboard.
                let clipboard = window()
                    .is_secure_context()
                    .then(|| window().navigator().clipboard());
                if let Some(clipboard) = clipboard
                    && JsFuture::from(clipboard.write_text(&link)).await.is_ok()
                {
                    outcome.set("Copied.");
                } else if let Some(field) = field.cast::<HtmlInputElement>() {
                    let _ = field.focus();
                    outcome.set("The link is selected: copy it from there.");
                }
            });
        }
    };
    html! {
        <div class="link-field">
            <label class="field">
                { text("span", "", &props.label) }
                <input ref={field} type="text" readonly=true value={&props.link} onfocus={|event: FocusEvent| input_of(&event).select()} />
            </label>
            { terse_button("Copy", " link", copy.into()) }
            <small aria-live="polite">{ *outcome }</small>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct FileButtonProps {
    pub label: AttrValue,
    /// Only one byte more than this is read, which is enough to refuse a larger file at once.
    pub limit: usize,
    /// Given `None` if the file cannot be read.
    pub onread: Callback<Option<Vec<u8>>>,
}

/// A button that asks for a file and reads it.
#[component]
pub fn FileButton(props: &FileButtonProps) -> Html {
    let reader = use_mut_ref(|| None::<FileReader>);
    let (limit, onread) = (props.limit as u64, props.onread.clone());
    let read = move |file: Blob| {
        let onread = onread.clone();
        reader.replace(Some(read_as_bytes(
            &file.slice(0, limit + 1),
            move |bytes| onread.emit(bytes.ok()),
        )));
    };
    file_input(props.label.clone(), read.into())
}

/// A button that asks for a file.
pub fn file_input(label: AttrValue, chosen: Callback<Blob>) -> Html {
    let onchange = move |event: Event| {
        let input = input_of(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            chosen.emit(file.into());
        }
        // Or choosing the same file again would change nothing.
        input.set_value("");
    };
    html! { <label class="button file-button">{ label }<input type="file" {onchange} /></label> }
}
