//! Reads gamepads. Their sticks and buttons send no events, so they are looked at once a frame.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, Window};

use crate::ui::hooks::{Resource, request_frame};

/// A stick counts once it is pushed this far.
const PUSHED: f64 = 0.4;

/// One gamepad at one moment, in the standard layout.
#[derive(Clone, Copy)]
pub(crate) struct Pad {
    /// −1, 0 or 1 to the right and downward, from the left stick or the pad.
    pub way: [i8; 2],
    /// The browser's place for it, which stays while others come and go.
    pub slot: u32,
    buttons: u32,
}

/// Buttons by their place, as bits.
impl Pad {
    /// A, or cross.
    pub const CONFIRM: u32 = 1 << 0;
    /// B, or circle.
    pub const BACK: u32 = 1 << 1;
    /// Y, or triangle.
    pub const LOCATE: u32 = 1 << 3;
    pub const START: u32 = 1 << 9;

    fn read(gamepad: &Gamepad) -> Self {
        let mut buttons = 0;
        for (place, button) in (0..u32::BITS).zip(gamepad.buttons()) {
            buttons |= u32::from(button.unchecked_ref::<GamepadButton>().pressed()) << place;
        }
        let way = |axis: u32, less: u32, more: u32| {
            let stick = gamepad.axes().get(axis).as_f64().unwrap_or(0.0);
            let is_down = |place: u32| buttons >> place & 1 == 1;
            i8::from(stick > PUSHED || is_down(more)) - i8::from(stick < -PUSHED || is_down(less))
        };
        Self {
            way: [way(0, 14, 15), way(1, 12, 13)],
            slot: gamepad.index(),
            buttons,
        }
    }

    /// Whether one of these buttons has gone down since `before`.
    pub fn pressed(self, before: Self, buttons: u32) -> bool {
        self.buttons & !before.buttons & buttons != 0
    }
}

/// What gamepads work.
pub(crate) trait PadListener {
    fn has_focus(&self) -> bool;

    fn hear(&self, pad: Pad, before: Pad);

    fn lose_pad(&self) {}
}

/// Polls only while a pad is connected and the listener has focus, and never once it is dropped.
pub(crate) struct PadWatcher {
    window: Window,
    listener: Box<dyn PadListener>,
    pads: RefCell<Vec<Pad>>,
    frame: Cell<Option<Box<dyn Resource>>>,
    _events: [EventListener; 2],
}

impl PadWatcher {
    pub fn new(window: Window, listener: Box<dyn PadListener>) -> Rc<Self> {
        let watcher = Rc::<Self>::new_cyclic(|this| Self {
            _events: ["gamepadconnected", "focus"].map(|name| {
                let this = this.clone();
                EventListener::new(&window, name, move |_| {
                    this.upgrade().inspect(Self::wake);
                })
            }),
            window,
            listener,
            pads: RefCell::default(),
            frame: Cell::default(),
        });
        watcher.wake();
        watcher
    }

    /// Starts polling, if there is now cause to.
    pub fn wake(self: &Rc<Self>) {
        if self.pads.borrow().is_empty() {
            self.poll();
        }
    }

    fn poll(self: &Rc<Self>) {
        let is_active = |page: web_sys::Document| page.has_focus() == Ok(true);
        let has_focus = self.window.document().is_some_and(is_active) && self.listener.has_focus();
        let pads = if has_focus { self.read() } else { Vec::new() };
        let last = self.pads.replace(pads.clone());
        if has_focus && pads.len() < last.len() {
            self.listener.lose_pad();
        } else {
            // What a pad has down when it is first seen was pressed for something else.
            for (pad, before) in pads.iter().zip(last) {
                if pad.slot == before.slot {
                    self.listener.hear(*pad, before);
                }
            }
        }
        let this = Rc::downgrade(self);
        let poll = Box::new(move |_| {
            this.upgrade().inspect(Self::poll);
        });
        self.frame
            .set((!pads.is_empty()).then(|| request_frame(&self.window, poll)));
    }

    /// None where the page may not use them.
    fn read(&self) -> Vec<Pad> {
        let slots = self.window.navigator().get_gamepads().unwrap_or_default();
        let gamepads = slots.into_iter().filter(|slot| !slot.is_null());
        gamepads
            .map(|slot| Pad::read(slot.unchecked_ref()))
            .collect()
    }
}
