//! What an event in the region is aimed at.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use crate::ui::keys::Push;

/// Something in the region that takes input, as its `data-control` attribute names it.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Control {
    Field,
    Serve,
    Pause,
    Resume,
    Reset,
    Locate,
    Enlarge,
    Exit,
    Hold(Push),
}

impl Control {
    const NAMED: [(Self, &str); 12] = [
        (Self::Field, "field"),
        (Self::Serve, "serve"),
        (Self::Pause, "pause"),
        (Self::Resume, "resume"),
        (Self::Reset, "reset"),
        (Self::Locate, "locate"),
        (Self::Enlarge, "enlarge"),
        (Self::Exit, "exit"),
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
    pub(super) fn of(event: &Event) -> Option<(Self, Element)> {
        let element = closest(event, "[data-control]")?;
        let name = element.get_attribute("data-control")?;
        let (control, _) = Self::NAMED.iter().find(|(_, known)| *known == name)?;
        Some((*control, element))
    }
}

/// The event's target or its nearest ancestor that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .unchecked_into::<Element>()
        .closest(selector)
        .ok()?
}
