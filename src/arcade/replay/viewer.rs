//! The replay page: it finds a replay, checks it, and shows it or says what is wrong with it.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::opener::{Found, Opener};
use super::screen::Screen;
use super::{Share, tab};
use crate::arcade::focus::focus;
use crate::arcade::playback::back_button;
use crate::arcade::widgets::{alert, element, text};
use crate::engine::{Opening, Playback, Replay, ReplayError};

/// The fragment of the page with no replay in it.
const BARE: &str = "replay";
/// A replay is checked for this long at a time, looking at the clock every so many ticks.
const SLICE_MS: f64 = 20.0;
const SLICE_TICKS: u32 = 500;

#[derive(Default)]
struct Shelf {
    checking: Option<Opening>,
    /// Stays while another is checked, so a bad file costs nothing.
    showing: Option<Rc<Playback>>,
    refusal: Option<&'static str>,
    /// Counts the replays shown, so that each starts afresh.
    shown: u32,
    /// Counts all that was offered, so that the same refusal is spoken again.
    attempts: u32,
}

impl Shelf {
    fn at(fragment: &str) -> Self {
        let mut shelf = Self::default();
        if !fragment.trim_end_matches('/').eq_ignore_ascii_case(BARE) {
            shelf.put(Replay::from_link(fragment).map_err(ReplayError::message));
        }
        shelf
    }

    fn put(&mut self, found: Found) {
        self.attempts += 1;
        self.refusal = found.as_ref().err().copied();
        self.checking = found.ok().map(Opening::new);
        self.check();
    }

    fn check(&mut self) {
        let Some(mut opening) = self.checking.take() else {
            return;
        };
        let started = js_sys::Date::now();
        while opening.play(SLICE_TICKS) {
            if js_sys::Date::now() - started > SLICE_MS {
                self.checking = Some(opening);
                return;
            }
        }
        match opening.finish() {
            Ok(playback) => (self.showing, self.shown) = (Some(Rc::new(playback)), self.shown + 1),
            Err(error) => self.refusal = Some(error.message()),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ViewerProps {
    /// Read once: give it as the `key` too.
    pub fragment: AttrValue,
}

#[component]
pub fn Viewer(props: &ViewerProps) -> Html {
    let shelf = use_mut_ref(|| Shelf::at(&props.fragment));
    let render = use_force_update();
    let (later, render_later) = (shelf.clone(), render.clone());
    use_effect(move || {
        let unfinished = later.borrow().checking.is_some();
        let timer = unfinished.then(|| {
            Timeout::new(0, move || {
                later.borrow_mut().check();
                render_later.force_update();
            })
        });
        || drop(timer)
    });
    // The new replay is above the control that opened it, perhaps out of sight.
    let by_hand = use_mut_ref(tab::is_beside_game);
    let asked = by_hand.clone();
    use_effect_with(shelf.borrow().shown, move |shown| {
        if *shown > 0 && asked.take() {
            focus(".transport .primary");
        }
    });
    let target = shelf.clone();
    let onfound = move |found| {
        by_hand.replace(true);
        target.borrow_mut().put(found);
        render.force_update();
    };

    let shelf = shelf.borrow();
    let share = shelf.showing.as_ref().map(|playback| {
        let replay = Rc::new(playback.replay().clone());
        element(
            "div",
            "card stack",
            [
                text("h2", "", "Share this replay"),
                html! { <Share {replay} watching=true /> },
            ],
        )
    });
    let screen = shelf
        .showing
        .as_ref()
        .map(|playback| html! { <Screen key={shelf.shown} {playback} /> });
    let refusal = shelf
        .refusal
        .map(|refusal| html! { <div key={shelf.attempts}>{ alert(refusal) }</div> });
    let opening = [
        text("h2", "", "Open a replay"),
        html! { <div aria-live="polite" hidden={shelf.checking.is_none()}>{ "Checking the replay…" }</div> },
        refusal.unwrap_or_default(),
        html! { <Opener {onfound} /> },
    ];
    let below = [
        share.unwrap_or_default(),
        element("div", "card stack", opening),
        back_button(tab::back_to_game),
    ];
    element(
        "div",
        "viewer",
        [screen.unwrap_or_default(), element("div", "page", below)],
    )
}
