//! A court whose play is reported to the reducer.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::context::use_arcade;
use super::state::MatchEvent;
use super::tracker::Tracker;
use crate::ui::{PauseCause, PongHandle};

/// `start` is called once.
#[hook]
pub fn use_tracked_game<F>(start: F, report: Callback<MatchEvent>) -> PongHandle
where
    F: FnOnce() -> (PongHandle, Tracker),
{
    let tracked = use_memo((), |()| {
        let (handle, tracker) = start();
        let tracker = Rc::new(RefCell::new(tracker));
        let (follower, report) = (tracker.clone(), report.clone());
        let subscription = handle.subscribe(move |update| {
            if let Some(event) = follower.borrow_mut().follow(update) {
                report.emit(event);
            }
        });
        (handle, tracker, subscription)
    });
    let (handle, tracker, _) = &*tracked;

    let (game, tracker) = (handle.clone(), tracker.clone());
    use_effect_with((), move |()| {
        let save = move || {
            if let Some(event) = tracker.borrow_mut().progress(&game.game()) {
                report.emit(event);
            }
        };
        let save_on_closing = save.clone();
        let closing = EventListener::new(&window(), "pagehide", move |_| save_on_closing());
        move || {
            drop(closing);
            save();
        }
    });
    handle.clone()
}

/// Before the first serve there is nothing to pause, and Serve stays the next thing to do.
#[hook]
pub fn use_pause_under_panel(handle: &PongHandle, has_begun: bool) {
    let (covered, handle) = (use_arcade().panel.is_some() && has_begun, handle.clone());
    use_effect_with(covered, move |covered| {
        if *covered {
            handle.pause(PauseCause::Player);
        }
    });
}
