//! Mice, pens, fingers and assistive clicks, on the buttons and the field.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use super::control::{Control, closest};
use super::region::{Region, focus_in_place};
use crate::engine::{DVec2, Side};
use crate::ui::hooks::Handler;
use crate::ui::model::{Action, Source};

pub const HANDLERS: &[Handler<Region>] = &[
    ("pointerdown", pointer_down),
    ("pointermove", pointer_move),
    ("pointerup", pointer_up),
    ("pointercancel", release),
    ("lostpointercapture", release),
    ("mousedown", mouse_down),
    ("touchend", touch_end),
    ("click", click),
    ("contextmenu", context_menu),
];

/// A `click` this soon after a pointer worked a button is that same press.
const ECHO_MS: f64 = 400.0;

const MAIN_BUTTON: u16 = 1;

fn pointer_down(region: &Region, event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    region.pressed_at.set(None);
    let Some((control, element)) = Control::of(event).filter(|_| pointer.button() == 0) else {
        return;
    };
    let id = pointer.pointer_id();
    match control {
        Control::Hold(push) => {
            // A hold does not move focus, and without focus the game would not notice it leaving.
            if region.element.matches(":focus-within") != Ok(true) {
                focus_in_place(&region.element);
            }
            region.hold(Some(Source::Pointer(id)), push);
        }
        Control::Field
            if !is_touch(pointer) || region.handle.read(|model| model.is_draggable()) =>
        {
            focus_in_place(&region.field);
            let half = if share_of(&element, pointer).x < 0.5 {
                Side::Left
            } else {
                Side::Right
            };
            if let Some(side) = region.handle.read(|model| model.paddle_for(half)) {
                region.handle.send(Action::Grab { side, pointer: id });
            }
            // A mouse may be clicking only to give the field focus: it drags once it moves.
            if is_touch(pointer) {
                drag(region, pointer);
            }
        }
        _ => return,
    }
    // This fails for a pointer that is already up, as a screen reader's may be.
    let _ = element.set_pointer_capture(id);
}

fn pointer_move(region: &Region, event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    if pointer.buttons() & MAIN_BUTTON != 0 {
        drag(region, pointer);
    } else if pointer.buttons() != 0 {
        // Releasing the main button while another is down gives a move, not a `pointerup`.
        pointer_up(region, event);
    }
}

fn drag(region: &Region, pointer: &PointerEvent) {
    if let Some((Control::Field, field)) = Control::of(pointer) {
        let y =
            share_of(&field, pointer).y * region.handle.read(|model| model.game.layout().size.y);
        region.handle.send(Action::Drag {
            pointer: pointer.pointer_id(),
            y,
        });
    }
}

fn pointer_up(region: &Region, event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    release(region, event);
    match Control::of(event) {
        Some((Control::Hold(_), _)) => {}
        // While another finger is down a tap fires no `click`, so taps act here.
        Some((control, element)) if is_touch(pointer) && control != Control::Field => {
            let share = share_of(&element, pointer);
            if share.min_element() >= 0.0 && share.max_element() <= 1.0 {
                region.activate(control);
            }
        }
        _ => return,
    }
    region.pressed_at.set(Some(event.time_stamp()));
}

fn release(region: &Region, event: &Event) {
    let id = event.unchecked_ref::<PointerEvent>().pointer_id();
    region.handle.send(Action::Release(Source::Pointer(id)));
}

/// A hold button that took focus would also take Space, which should serve.
fn mouse_down(_: &Region, event: &Event) {
    if let Some((Control::Hold(_), _)) = Control::of(event) {
        event.prevent_default();
    }
}

/// The mouse events that follow a tap would take focus from the field back to Serve.
fn touch_end(_: &Region, event: &Event) {
    if event.cancelable()
        && matches!(
            Control::of(event),
            Some((Control::Serve | Control::Pause | Control::Resume, _))
        )
    {
        event.prevent_default();
    }
}

fn click(region: &Region, event: &Event) {
    if closest(event, "summary").is_some() {
        region.handle.send(Action::OpenOptions);
    }
    let Some((control, _)) = Control::of(event) else {
        return;
    };
    let is_echo = event.is_trusted()
        && region
            .pressed_at
            .take()
            .is_some_and(|at| event.time_stamp() - at < ECHO_MS);
    if !is_echo {
        region.activate(control);
        if control == Control::Reset && event.is_trusted() {
            // Space should now serve, not reset again.
            focus_in_place(&region.field);
        }
    }
}

/// A long press is a hold, not a request for a menu.
fn context_menu(region: &Region, event: &Event) {
    match Control::of(event) {
        Some((Control::Hold(_), _)) => event.prevent_default(),
        Some((Control::Field, _)) if region.handle.read(|model| model.is_draggable()) => {
            event.prevent_default()
        }
        _ => {}
    }
}

fn is_touch(pointer: &PointerEvent) -> bool {
    pointer.pointer_type() == "touch"
}

/// Where the pointer is within the element, from 0 to 1 on each axis.
fn share_of(element: &Element, pointer: &PointerEvent) -> DVec2 {
    let bounds = element.get_bounding_client_rect();
    DVec2::new(
        (f64::from(pointer.client_x()) - bounds.x()) / bounds.width(),
        (f64::from(pointer.client_y()) - bounds.y()) / bounds.height(),
    )
}
