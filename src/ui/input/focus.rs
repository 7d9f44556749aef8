//! Pauses when the player's attention leaves. Nothing here ever resumes.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Event, FocusEvent};

use super::region::Region;
use crate::ui::PauseCause;
use crate::ui::hooks::Handler;
use crate::ui::keys::ACTIVATORS;
use crate::ui::model::{Action, Source};

pub const REGION_HANDLERS: &[Handler<Region>] = &[("focusout", focus_out)];
pub const WINDOW_HANDLERS: &[Handler<Region>] = &[("blur", window_blur)];
pub const DOCUMENT_HANDLERS: &[Handler<Region>] = &[("visibilitychange", visibility_change)];

fn focus_out(region: &Region, event: &Event) {
    // `activeElement` is unreliable during this event; the related target is not.
    let next = event.unchecked_ref::<FocusEvent>().related_target();
    if region
        .element
        .contains(next.as_ref().map(JsCast::unchecked_ref))
    {
        // A key that holds a button holds it only while that button has focus.
        for code in ACTIVATORS {
            region
                .handle
                .send(Action::Release(Source::Key(code.into())));
        }
    } else if next.is_some() || document().has_focus() == Ok(true) {
        interrupt(region, PauseCause::Focus);
    } else {
        interrupt(region, PauseCause::Window);
    }
}

fn window_blur(region: &Region, _: &Event) {
    interrupt(region, PauseCause::Window);
}

fn visibility_change(region: &Region, _: &Event) {
    if document().hidden() {
        interrupt(region, PauseCause::Hidden);
    }
}

fn interrupt(region: &Region, cause: PauseCause) {
    region.taken_keys.borrow_mut().clear();
    region.handle.send(Action::Interrupt(cause));
}
