//! What the handlers of one region share, and what its controls do.

use std::cell::{Cell, RefCell};

use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::control::Control;
use crate::ui::keys::Push;
use crate::ui::model::{Action, MinimumMove, Source};
use crate::ui::{PauseCause, PongHandle};

pub struct Region {
    pub handle: PongHandle,
    pub element: HtmlElement,
    pub field: HtmlElement,
    /// Keys whose `keydown` the game took, so that it takes their `keyup` too.
    pub taken_keys: RefCell<Vec<String>>,
    /// When a pointer last worked a button, whose `click` is then only an echo.
    pub pressed_at: Cell<Option<f64>>,
}

impl Region {
    pub fn new(handle: PongHandle, element: HtmlElement, field: HtmlElement) -> Self {
        Self {
            handle,
            element,
            field,
            taken_keys: RefCell::default(),
            pressed_at: Cell::default(),
        }
    }

    /// Does what a click on the control does.
    pub(super) fn activate(&self, control: Control) {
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

    pub(super) fn hold(&self, source: Option<Source>, push: Push) {
        self.handle.send(Action::Press {
            source,
            push,
            minimum: MinimumMove::Nudge,
        });
    }
}

pub fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

/// Scrolls by as little as it takes.
pub fn scroll_into_view(element: &Element) {
    let minimum = ScrollIntoViewOptions::new();
    minimum.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&minimum);
}
