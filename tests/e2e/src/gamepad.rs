//! Gamepads. No driver has them, so the page's `getGamepads` gives those in `window.pads`.

use crate::page::Page;
use crate::point::Point;

/// By its place in the standard layout.
#[derive(Clone, Copy)]
pub enum Button {
    A = 0,
    B = 1,
    Start = 9,
    Up = 12,
    Down = 13,
    Left = 14,
    Right = 15,
}

impl Page {
    pub fn plug_in_gamepads(&self, count: usize) {
        // Only a page that has focus reads them, and a new tab may start with it in the address bar.
        self.click_at(Point::default());
        self.wait_for("document.hasFocus()");
        self.run(&format!(
            "const buttons = () => Array.from({{ length: 17 }}, () => ({{ pressed: false }}));
             window.pads = Array.from({{ length: {count} }}, (_, index) => ({{ index, axes: [0, 0, 0, 0], buttons: buttons() }}));
             navigator.getGamepads = () => [...pads, null];
             dispatchEvent(new Event('gamepadconnected'))"
        ));
    }

    pub fn press_on_gamepad(&self, pad: usize, button: Button) {
        self.run(&format!(
            "for (const pressed of [true, false]) {{
                 pads[{pad}].buttons[{}].pressed = pressed;
                 await probe.frames(2);
             }}",
            button as usize
        ));
    }
}
