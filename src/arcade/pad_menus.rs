//! Gamepads in the menus: the stick or the pad moves focus, A presses, and B goes back.
//! On the court they are the game's.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventInit, FocusOptions, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::dialog::close_dialog;
use crate::engine::DVec2;
use crate::ui::{Pad, PadListener, PadWatcher};

const CONTROLS: &str = "a[href], button, input, summary";
const IN_PLAY: &str = ".pong-screen:not([data-scene=paused], [data-scene=finished])";
/// What a menu covers, and so cannot be reached.
const COVERED: &str = "[inert] *, .pong-holds *, [aria-disabled], :disabled";
/// How far a push scrolls, in pixels, where there is only text further on.
const SCROLL: f64 = 200.0;

#[hook]
pub fn use_pad_menus() {
    use_effect_with((), |()| {
        let watcher = PadWatcher::new(window(), Box::new(Menus));
        || drop(watcher)
    });
}

struct Menus;

impl PadListener for Menus {
    fn has_focus(&self) -> bool {
        true
    }

    fn hear(&self, pad: Pad, before: Pad) {
        let pushed = pad.way != before.way && before.way == [0; 2];
        let goes_back = pad.pressed(before, Pad::BACK | Pad::START);
        if !(pushed || goes_back || pad.pressed(before, Pad::CONFIRM)) {
            return;
        }
        let dialog = find("dialog[open]");
        if dialog.is_none() && find(IN_PLAY).is_some() {
            return;
        }
        let scope = dialog.clone().unwrap_or_else(gloo::utils::body);
        let focused = document().active_element();
        let on_court = focused
            .as_ref()
            .is_some_and(|element| is(element, "[role=application]"));
        match focused.filter(|element| is(element, CONTROLS)) {
            Some(control) if pushed => push(&scope, &control, DVec2::from(pad.way.map(f64::from))),
            _ if on_court && !pushed => {}
            _ if goes_back && dialog.is_some() => close_dialog(()),
            _ if goes_back => go_back(),
            Some(control) => control.unchecked_into::<HtmlElement>().click(),
            None => focus_first(&scope),
        }
    }
}

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector) == Ok(true)
}

fn reachable(scope: &Element) -> Vec<HtmlElement> {
    let all = scope.query_selector_all(CONTROLS).ok();
    let nodes = all
        .iter()
        .flat_map(|all| (0..all.length()).filter_map(|index| all.get(index)));
    nodes
        .map(JsCast::unchecked_into::<HtmlElement>)
        .filter(|control| control.offset_width() > 1 && !is(control, COVERED))
        .collect()
}

/// Back to the match from its menu, and otherwise home.
fn go_back() {
    let way_back = find("[data-scene=paused] .pong-menu [data-control=resume]")
        .or_else(|| find("[data-control=exit], .logo"));
    way_back.inspect(HtmlElement::click);
}

/// The bright button, if there is one.
fn focus_first(scope: &Element) {
    let controls = reachable(scope);
    let bright = controls
        .iter()
        .find(|control| is(control, ".primary, [data-lit]"));
    bright
        .or(controls.first())
        .inspect(|control| show_focus(control));
}

fn show_focus(control: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_focus_visible(true);
    let _ = control.focus_with_options(&options);
}

fn push(scope: &Element, from: &Element, way: DVec2) {
    if is(from, "[type=range]") && way.y == 0.0 {
        return slide(from.unchecked_ref(), way.x);
    }
    let measured = reachable(scope)
        .into_iter()
        .map(|control| (distance(from, &control, way), control));
    let mut ahead = Vec::from_iter(measured.filter(|(distance, _)| distance.is_finite()));
    ahead.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    // Focus is refused by what is folded away or hidden, and then the next nearest has it.
    for (_, control) in &ahead {
        show_focus(control);
        if is(control, ":focus") {
            return;
        }
    }
    let text =
        find("dialog[open] .dialog-body").map_or_else(gloo::utils::document_element, Into::into);
    text.scroll_by_with_x_and_y(0.0, way.y * SCROLL);
}

fn slide(slider: &HtmlInputElement, steps: f64) {
    let step: f64 = slider.step().parse().unwrap_or(1.0);
    slider.set_value_as_number(slider.value_as_number() + steps * step);
    let bubbling = EventInit::new();
    bubbling.set_bubbles(true);
    if let Ok(input) = Event::new_with_event_init_dict("input", &bubbling) {
        let _ = slider.dispatch_event(&input);
    }
}

/// How far `to` is from `from` for a push this way. Straying to the side counts for more.
fn distance(from: &Element, to: &Element, way: DVec2) -> f64 {
    let [(start, start_size), (end, end_size)] = [from, to].map(|element| {
        let bounds = element.get_bounding_client_rect();
        let size = DVec2::new(bounds.width(), bounds.height());
        (DVec2::new(bounds.x(), bounds.y()) + size / 2.0, size)
    });
    let offset = end - start;
    let gap = (offset.abs() - (start_size + end_size) / 2.0).max(DVec2::ZERO);
    let is_ahead = offset.dot(way) > start_size.min(end_size).dot(way.abs()) / 2.0;
    match is_ahead {
        true => gap.dot(way.abs()) + 4.0 * gap.dot(way.perp().abs()) + offset.length() / 100.0,
        false => f64::INFINITY,
    }
}
