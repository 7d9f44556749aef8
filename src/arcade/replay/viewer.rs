//! The replay page: it finds a replay, checks it, and shows it or says what is wrong with it.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::opener::{Found, Opener};
use super::screen::Screen;
use super::{Share, tab};
use crate::arcade::focus::focus;
use crate::arcade::links::HomeButton;
use crate::arcade::widgets::{Alert, Button};
use crate::engine::{Playback, Replay, ReplayError, Verifier};

/// The fragment of the page with no replay in it.
const BARE: &str = "replay";
/// A replay is checked for this long at a time, looking at the clock every so many ticks.
const SLICE_MS: f64 = 20.0;
const SLICE_TICKS: u32 = 500;

#[derive(Default)]
struct Loader {
    checking: Option<Verifier>,
    /// Stays while another is checked, so a bad file costs nothing.
    showing: Option<Rc<Playback>>,
    refusal: Option<&'static str>,
    /// Counts the replays shown, so that each starts afresh.
    shown: u32,
    /// Counts all that was offered, so that the same refusal is spoken again.
    attempts: u32,
}

impl Loader {
    fn at(fragment: &str) -> Self {
        let mut loader = Self::default();
        if !fragment.trim_end_matches('/').eq_ignore_ascii_case(BARE) {
            loader.put(Replay::from_link(fragment).map_err(ReplayError::message));
        }
        loader
    }

    fn put(&mut self, found: Found) {
        self.attempts += 1;
        self.refusal = found.as_ref().err().copied();
        self.checking = found.ok().map(Verifier::new);
        self.check();
    }

    fn check(&mut self) {
        let Some(mut verifier) = self.checking.take() else {
            return;
        };
        let started = js_sys::Date::now();
        while verifier.play(SLICE_TICKS) {
            if js_sys::Date::now() - started > SLICE_MS {
                self.checking = Some(verifier);
                return;
            }
        }
        match verifier.finish() {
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
    let loader = use_mut_ref(|| Loader::at(&props.fragment));
    let render = use_force_update();
    let (later, render_later) = (loader.clone(), render.clone());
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
    use_effect_with(loader.borrow().shown, move |shown| {
        if *shown > 0 && asked.take() {
            focus(".transport .primary");
        }
    });
    let target = loader.clone();
    let onfound = move |found| {
        by_hand.replace(true);
        target.borrow_mut().put(found);
        render.force_update();
    };

    let loader = loader.borrow();
    html! {
        <div class="viewer">
            if let Some(playback) = &loader.showing {
                <Screen key={loader.shown} {playback} />
            }
            <div class="page">
                if let Some(playback) = &loader.showing {
                    <div class="card stack">
                        <h2>{ "Share this replay" }</h2>
                        <Share replay={Rc::new(playback.replay().clone())} watching=true />
                    </div>
                }
                <div class="card stack">
                    <h2>{ "Open a replay" }</h2>
                    <div aria-live="polite" hidden={loader.checking.is_none()}>{ "Checking the replay…" }</div>
                    if let Some(refusal) = loader.refusal {
                        <div key={loader.attempts}><Alert>{ refusal }</Alert></div>
                    }
                    <Opener {onfound} />
                </div>
                <div class="row">
                    if tab::is_beside_game() {
                        <Button onpress={tab::close}>{ "Back to the game" }</Button>
                    } else {
                        <HomeButton />
                    }
                </div>
            </div>
        </div>
    }
}
