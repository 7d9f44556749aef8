//! The reader's options, as native controls.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent};
use yew::prelude::*;

use super::{key_boxes, practice, spoken};
use crate::engine::Variant;
use crate::ui::hooks::{Handler, Resource, adopt_styles, listen, use_resource};
use crate::ui::input::closest;
use crate::ui::screen::Rotation;
use crate::ui::sound::Speaker;
use crate::ui::speech::command_name;
use crate::ui::{Command, KeyMap, Options, Sound, Strings, Text};

#[derive(Clone, PartialEq, Properties)]
pub struct OptionsPanelProps {
    pub options: Rc<Options>,
    pub onchange: Callback<Options>,
    #[prop_or_default]
    pub strings: Strings,
    #[prop_or_default]
    pub rotation: Rotation,
    /// The game decides what some keys do.
    pub variant: Variant,
    pub sound: Sound,
}

type Switch = (Text, fn(&mut Options) -> &mut bool);
type Slider = (Text, u8, fn(&mut Options) -> &mut u8);

const SWITCHES: [Switch; 5] = [
    (Text::ManualServe, |options| &mut options.manual_serve),
    (Text::TapToStep, |options| &mut options.tap_to_step),
    (Text::TurnByTurn, |options| &mut options.turn_by_turn),
    (Text::OneSwitch, |options| &mut options.one_switch),
    (Text::ByEar, |options| &mut options.by_ear),
];

/// Each with its least value; all go up to 100%.
const SLIDERS: [Slider; 2] = [
    (Text::Pace, *Options::PACES.start(), |options| {
        &mut options.pace
    }),
    (Text::Volume, 0, |options| &mut options.volume),
];

const HANDLERS: &[Handler<Panel>] = &[
    ("input", Panel::input),
    ("click", Panel::click),
    ("keydown", Panel::key_down),
];

struct Panel {
    /// As of the latest render, for listeners that outlive it.
    props: RefCell<OptionsPanelProps>,
    node: NodeRef,
    speaker: Speaker,
    /// What came of the latest remapping, and how many there have been.
    message: RefCell<(u32, Option<String>)>,
    lessons_asked: Cell<u32>,
    render: UseForceUpdateHandle,
}

/// The controls inside the game's "Options" disclosure, for use elsewhere on a page as well.
#[component]
pub fn OptionsPanel(props: &OptionsPanelProps) -> Html {
    let render = use_force_update();
    let panel = use_memo((), |()| Panel {
        props: props.clone().into(),
        node: NodeRef::default(),
        speaker: Speaker::default(),
        message: RefCell::default(),
        lessons_asked: Cell::default(),
        render,
    });
    panel.props.replace(props.clone());
    let mounted = panel.clone();
    use_resource(0, Box::new(move || mounted.attach()));

    let strings = &props.strings;
    let mut options = Options::clone(&props.options);
    let sliders = SLIDERS.map(|(text, least, value)| {
        let value = *value(&mut options);
        let percent = format!("{value}%");
        html! {
            <label class="pong-slider">
                <span class="pong-label">{ strings.get(text) }</span>
                <input type="range" name={text.key()} min={least.to_string()} max="100" step="5" value={value.to_string()}
                    aria-label={strings.get(text)} aria-valuetext={percent.clone()} />
                <span aria-hidden="true">{ percent }</span>
            </label>
        }
    });
    let switches = SWITCHES.map(|(text, value)| {
        html! {
            <label class="pong-switch">
                <input type="checkbox" tabindex="0" name={text.key()} checked={*value(&mut options)} />
                { strings.get(text) }
            </label>
        }
    });
    let button = |text: Text| {
        html! { <button type="button" class="pong-button" tabindex="0" name={text.key()}>{ strings.get(text) }</button> }
    };
    let keys = options
        .keys
        .for_game(props.variant, props.rotation.is_upright());
    let key_box = |command: Command| {
        let action = command_name(command, props.rotation);
        let label = strings.fill(Text::KeyFor, &[("action", &strings.get(action))]);
        html! {
            // WebKit would take the box's value into its name, as it would a slider's reading.
            <label class="pong-key-box">
                { label.clone() }
                <input type="text" aria-label={label} name={action.key()} inputmode="none" autocomplete="off" spellcheck="false"
                    value={keys.key(command).name(strings)} />
            </label>
        }
    };
    let group = |text: Text, content: Html| html! { <fieldset><legend>{ strings.get(text) }</legend>{ content }</fieldset> };
    let announce = |serial, words| html! { <p class="pong-message" aria-live="polite">{ spoken(serial, words) }</p> };
    let (serial, message) = panel.message.borrow().clone();
    let keys = Command::ALL
        .into_iter()
        .map(key_box)
        .chain([button(Text::DefaultKeys), announce(serial, message)]);
    let is_silent = props.sound.by_ear_volume(&options) == 0.0;
    let sound_off = is_silent.then(|| strings.fill(Text::SoundOff, &[]));
    let lessons = practice::lessons(props.rotation).into_iter().map(button);
    let lessons = lessons.chain([announce(panel.lessons_asked.get(), sound_off)]);
    html! {
        <div class="pong-options" ref={&panel.node}>
            { for switches.into_iter().chain(sliders) }
            { group(Text::Learn, lessons.collect()) }
            { group(Text::Keys, keys.collect()) }
        </div>
    }
}

impl Panel {
    fn attach(self: Rc<Self>) -> Box<dyn Resource> {
        Box::new(self.node.cast::<Element>().map(|element| {
            adopt_styles(&element);
            listen(&element, &self, HANDLERS)
        }))
    }

    fn options(&self) -> Options {
        Options::clone(&self.props.borrow().options)
    }

    fn change(&self, options: Options) {
        let onchange = self.props.borrow().onchange.clone();
        onchange.emit(options);
    }

    fn input(&self, event: &Event) {
        // The host page's form has no business with these.
        event.stop_propagation();
        let Some(input) = closest(event, "input").map(JsCast::unchecked_into::<HtmlInputElement>)
        else {
            return;
        };
        let (name, mut options) = (input.name(), self.options());
        if let Some((_, value)) = SWITCHES.iter().find(|(text, _)| text.key() == name) {
            *value(&mut options) = input.checked();
        }
        if let Some((_, _, value)) = SLIDERS.iter().find(|(text, ..)| text.key() == name) {
            *value(&mut options) = input.value_as_number() as u8;
        }
        self.change(options);
        // Undoes anything pasted into a key box.
        self.render.force_update();
    }

    fn click(&self, event: &Event) {
        let Some(name) = name_of(event, "button") else {
            return;
        };
        let (options, props) = (self.options(), self.props.borrow().clone());
        let lessons = practice::lessons(props.rotation);
        let Some(lesson) = lessons.into_iter().find(|lesson| lesson.key() == name) else {
            let keys = KeyMap::default();
            return self.change_keys(keys, props.strings.fill(Text::KeysRestored, &[]));
        };
        let volume = props.sound.by_ear_volume(&options);
        if volume > 0.0 {
            self.speaker.set_essential(true);
            self.speaker.play(&practice::tones(lesson), volume);
        }
        self.lessons_asked.update(|count| count.wrapping_add(1));
        self.render.force_update();
    }

    fn key_down(&self, event: &Event) {
        let pressed: &KeyboardEvent = event.unchecked_ref();
        let props = self.props.borrow().clone();
        let (rotation, strings) = (props.rotation, &props.strings);
        let name = name_of(event, "[type=text]").unwrap_or_default();
        let command = Command::ALL
            .into_iter()
            .find(|command| command_name(*command, rotation).key() == name);
        let Some(command) = command.filter(|_| key_boxes::takes(pressed)) else {
            return;
        };
        event.prevent_default();
        event.stop_propagation();
        let (mut keys, key) = (self.options().keys, key_boxes::key_of(pressed));
        let (text, about) = key_boxes::rebind(
            &mut keys,
            command,
            &key,
            props.variant,
            rotation.is_upright(),
        );
        let action = strings.get(command_name(about, rotation));
        let words = strings.fill(text, &[("key", &key.name(strings)), ("action", &action)]);
        self.change_keys(keys, words);
    }

    fn change_keys(&self, keys: KeyMap, announcement: String) {
        self.message
            .replace_with(|(serial, _)| (serial.wrapping_add(1), Some(announcement)));
        self.change(Options {
            keys,
            ..self.options()
        });
        self.render.force_update();
    }
}

fn name_of(event: &Event, selector: &str) -> Option<String> {
    closest(event, selector)?.get_attribute("name")
}
