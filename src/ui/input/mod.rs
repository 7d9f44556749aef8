//! The region: turns the browser's events into actions. It listens once, for everything inside it.

mod focus;
mod keyboard;
mod pointer;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
pub(super) use keyboard::{is_chord, is_modifier};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

use super::hooks::listen;
use super::keys::Push;
use super::model::{Action, Least, Source};
use super::{PauseCause, PongHandle};

/// Something in the region that takes input, as its `data-control` attribute names it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Control {
    Field,
    Serve,
    Pause,
    Resume,
    Reset,
    Locate,
    Hold(Push),
}

impl Control {
    const NAMED: [(Self, &str); 10] = [
        (Self::Field, "field"),
        (Self::Serve, "serve"),
        (Self::Pause, "pause"),
        (Self::Resume, "resume"),
        (Self::Reset, "reset"),
        (Self::Locate, "locate"),
        (Self::Hold(Push::ALL[0]), "left-up"),
        (Self::Hold(Push::ALL[1]), "left-down"),
        (Self::Hold(Push::ALL[2]), "right-up"),
        (Self::Hold(Push::ALL[3]), "right-down"),
    ];

    pub fn name(self) -> &'static str {
        let named = Self::NAMED.iter().find(|(control, _)| *control == self);
        named.map_or("", |(_, name)| name)
    }

    /// The control that an event is aimed at, and its element.
    fn of(event: &Event) -> Option<(Self, Element)> {
        let element = closest(event, "[data-control]")?;
        let name = element.get_attribute("data-control")?;
        let (control, _) = Self::NAMED.iter().find(|(_, known)| *known == name)?;
        Some((*control, element))
    }
}

/// The event's target or its nearest ancestor that matches `selector`.
pub(super) fn closest(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .unchecked_into::<Element>()
        .closest(selector)
        .ok()?
}

pub(super) struct Region {
    handle: PongHandle,
    element: HtmlElement,
    field: HtmlElement,
    /// Keys whose `keydown` the game took, so that it takes their `keyup` too.
    taken_keys: RefCell<Vec<String>>,
    /// When a pointer last worked a button, whose `click` is then only an echo.
    pressed_at: Cell<Option<f64>>,
}

impl Region {
    /// Listens until the result is dropped.
    pub fn listen(
        handle: PongHandle,
        element: HtmlElement,
        field: HtmlElement,
    ) -> [Vec<EventListener>; 5] {
        let region = Rc::new(Self {
            handle,
            element,
            field,
            taken_keys: RefCell::default(),
            pressed_at: Cell::default(),
        });
        [
            listen(&region.element, &region, keyboard::HANDLERS),
            listen(&region.element, &region, pointer::HANDLERS),
            listen(&region.element, &region, focus::REGION_HANDLERS),
            listen(&window(), &region, focus::WINDOW_HANDLERS),
            listen(&document(), &region, focus::DOCUMENT_HANDLERS),
        ]
    }

    /// Does what a click on the control does.
    fn activate(&self, control: Control) {
        match control {
            Control::Field => {}
            Control::Serve => self.start(
                self.handle.read(|model| model.game.can_serve()),
                Action::Serve,
            ),
            Control::Resume => self.start(
                self.handle.read(|model| model.game.paused()),
                Action::Resume,
            ),
            Control::Pause => self.handle.pause(PauseCause::Player),
            Control::Reset => self.handle.reset(),
            Control::Locate => self.handle.send(Action::Locate),
            Control::Hold(push) => self.hold(None, push),
        }
    }

    /// Play belongs on the field, in view, where a screen reader lets the game's keys through.
    fn start(&self, starts_play: bool, action: Action) {
        if starts_play {
            focus_in_place(&self.field);
            scroll_into_view(&self.field);
        }
        self.handle.send(action);
    }

    fn hold(&self, source: Option<Source>, push: Push) {
        self.handle.send(Action::Press {
            source,
            push,
            least: Least::Nudge,
        });
    }
}

fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

/// Scrolls by as little as it takes.
pub(crate) fn scroll_into_view(element: &Element) {
    let least = ScrollIntoViewOptions::new();
    least.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&least);
}
