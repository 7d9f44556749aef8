//! Real key, mouse and touch input: the browser treats it as a person's.

use serde_json::{Value, json};
use thirtyfour::common::command::Command;

use crate::browser::Browser;
use crate::driver::succeeded;
use crate::page::Page;
use crate::point::Point;
use crate::runtime::RUNTIME;

#[derive(Clone, Copy)]
pub enum MouseButton {
    Left = 0,
    Right = 2,
}

impl MouseButton {
    /// Its part of an event's `buttons`.
    fn bit(self) -> u8 {
        match self {
            Self::Left => 1,
            Self::Right => 2,
        }
    }
}

/// WebDriver's character for a key: a character as it is, or a name such as `ArrowUp`.
fn key_value(key: &str) -> &str {
    match key {
        "Backspace" => "\u{e003}",
        "Tab" => "\u{e004}",
        "Enter" => "\u{e006}",
        "Shift" => "\u{e008}",
        "Control" => "\u{e009}",
        "Alt" => "\u{e00a}",
        "Escape" => "\u{e00c}",
        "Space" => " ",
        "PageUp" => "\u{e00e}",
        "PageDown" => "\u{e00f}",
        "End" => "\u{e010}",
        "Home" => "\u{e011}",
        "ArrowLeft" => "\u{e012}",
        "ArrowUp" => "\u{e013}",
        "ArrowRight" => "\u{e014}",
        "ArrowDown" => "\u{e015}",
        "F2" => "\u{e032}",
        "Meta" => "\u{e03d}",
        _ if key.chars().count() == 1 => key,
        _ => panic!("there is no key named {key}"),
    }
}

fn key_action(kind: &str, key: &str) -> Value {
    json!({ "type": kind, "value": key_value(key) })
}

fn move_action(to: Point) -> Value {
    json!({ "type": "pointerMove", "x": to.x, "y": to.y, "duration": 0 })
}

fn button_action(kind: &str, button: MouseButton) -> Value {
    json!({ "type": kind, "button": button as u8 })
}

impl Page {
    /// Presses and releases a key (`w`, `Space`, `ArrowUp`) or a chord (`Shift+Tab`).
    pub fn press(&self, chord: &str) {
        let downs = chord.split('+').map(|key| key_action("keyDown", key));
        let ups = chord.rsplit('+').map(|key| key_action("keyUp", key));
        self.keyboard(chord, downs.chain(ups).collect());
    }

    pub fn key_down(&self, key: &str) {
        self.keys.borrow_mut().insert(key.to_owned());
        self.keyboard(key, vec![key_action("keyDown", key)]);
    }

    pub fn key_up(&self, key: &str) {
        self.keys.borrow_mut().remove(key);
        self.keyboard(key, vec![key_action("keyUp", key)]);
    }

    pub fn click_at(&self, point: Point) {
        self.pointer("mouse", 0, press_and_release(point));
    }

    pub fn mouse_move(&self, to: Point) {
        let (_, buttons) = self.mouse.get();
        self.mouse.set((to, buttons));
        self.mouse_event("mouseMoved", None, move_action(to));
    }

    pub fn mouse_down(&self, at: Point, button: MouseButton) {
        self.mouse_move(at);
        self.mouse.set((at, self.mouse.get().1 | button.bit()));
        self.mouse_event(
            "mousePressed",
            Some(button),
            button_action("pointerDown", button),
        );
    }

    pub fn mouse_up(&self, button: MouseButton) {
        let (at, buttons) = self.mouse.get();
        self.mouse.set((at, buttons & !button.bit()));
        self.mouse_event(
            "mouseReleased",
            Some(button),
            button_action("pointerUp", button),
        );
    }

    fn held_buttons(&self) -> impl Iterator<Item = MouseButton> {
        let (_, buttons) = self.mouse.get();
        [MouseButton::Left, MouseButton::Right]
            .into_iter()
            .filter(move |button| buttons & button.bit() != 0)
    }

    fn mouse_event(&self, event: &str, changed: Option<MouseButton>, action: Value) {
        // ChromeDriver forgets a held button between two commands, which drops pointer capture.
        if self.browser() != Browser::Chromium {
            return self.pointer("mouse", 0, vec![action]);
        }
        let (at, buttons) = self.mouse.get();
        let button = match changed.or(self.held_buttons().next()) {
            Some(MouseButton::Left) => "left",
            Some(MouseButton::Right) => "right",
            None => "none",
        };
        let clicks = u8::from(changed.is_some());
        let event = json!({ "type": event, "x": at.x, "y": at.y, "button": button, "buttons": buttons, "clickCount": clicks });
        self.devtools("Input.dispatchMouseEvent", event);
    }

    pub fn tap_at(&self, point: Point) {
        if self.browser() == Browser::Chromium {
            self.finger_down(0, point);
            self.finger_up(0);
        } else {
            self.pointer("touch", 0, press_and_release(point));
        }
    }

    /// Puts a finger down. Each number is another finger.
    pub fn finger_down(&self, finger: u32, at: Point) {
        let actions = vec![
            move_action(at),
            button_action("pointerDown", MouseButton::Left),
        ];
        self.touch(finger, "touchStart", at, actions);
    }

    pub fn finger_move(&self, finger: u32, to: Point) {
        self.touch(finger, "touchMove", to, vec![move_action(to)]);
    }

    pub fn finger_up(&self, finger: u32) {
        let at = self.fingers.borrow()[&finger];
        self.touch(
            finger,
            "touchEnd",
            at,
            vec![button_action("pointerUp", MouseButton::Left)],
        );
        self.fingers.borrow_mut().remove(&finger);
    }

    /// Takes every finger away, as the system does for an incoming call.
    pub fn cancel_touches(&self) {
        self.devtools(
            "Input.dispatchTouchEvent",
            json!({ "type": "touchCancel", "touchPoints": [] }),
        );
        self.fingers.borrow_mut().clear();
    }

    /// Lets go of every key, button and finger.
    pub fn release_input(&self) {
        self.keys.take().iter().for_each(|key| self.key_up(key));
        self.held_buttons().for_each(|button| self.mouse_up(button));
        while let Some(finger) = { self.fingers.borrow().keys().next().copied() } {
            self.finger_up(finger);
        }
        succeeded(RUNTIME.block_on(self.driver.client.cmd(Command::ReleaseActions)));
    }

    fn touch(&self, finger: u32, event: &str, at: Point, actions: Vec<Value>) {
        // ChromeDriver forgets a finger between two commands; DevTools does not.
        if self.browser() == Browser::Chromium {
            let points = json!([{ "id": finger, "x": at.x, "y": at.y }]);
            self.devtools(
                "Input.dispatchTouchEvent",
                json!({ "type": event, "touchPoints": points }),
            );
        } else {
            self.pointer("touch", finger, actions);
        }
        self.fingers.borrow_mut().insert(finger, at);
    }

    fn keyboard(&self, key: &str, actions: Vec<Value>) {
        // WebKitGTK's driver remembers one key for each keyboard, so there each key gets its own.
        let id = if self.browser() == Browser::WebKit {
            key
        } else {
            "keyboard"
        };
        self.perform(json!({ "type": "key", "id": id, "actions": actions }));
    }

    fn pointer(&self, kind: &str, number: u32, actions: Vec<Value>) {
        if kind == "touch" {
            self.skip_in(Browser::WebKit, "WebKitGTK's driver has no touch input");
        }
        self.perform(json!({
            "type": "pointer",
            "id": format!("{kind}{number}"),
            "parameters": { "pointerType": kind },
            "actions": actions,
        }));
    }

    fn perform(&self, source: Value) {
        self.driver.post("actions", json!({ "actions": [source] }));
    }
}

fn press_and_release(point: Point) -> Vec<Value> {
    let button = |kind| button_action(kind, MouseButton::Left);
    vec![
        move_action(point),
        button("pointerDown"),
        button("pointerUp"),
    ]
}
