//! Telling subscribers what each action and frame did.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use super::Options;
use super::model::Model;
use crate::engine::{DVec2, Event, Game, Input};

/// What one action or frame did, as told to [subscribers](super::PongHandle::subscribe).
#[non_exhaustive]
pub struct Update<'a> {
    /// The game as it now stands.
    pub game: &'a Game,
    /// What happened, in order.
    pub events: &'a [Event],
    /// One input for each tick played (or due, if a subscriber drives the game).
    pub inputs: &'a [Input],
    /// A new match began.
    pub restarted: bool,
    /// The game was loaded, stepped or replaced, so its inputs no longer explain it.
    pub edited: bool,
    /// The player pressed Reset in a game that a subscriber drives.
    pub reset_asked: bool,
    /// Whether more frames will follow.
    pub moving: bool,
    /// Where the ball's centre is drawn, between ticks.
    pub ball: DVec2,
    /// The reader's options.
    pub options: &'a Options,
    /// They differ from those of the last update.
    pub options_changed: bool,
}

type Subscriber = dyn Fn(&Update);

/// Keeps a subscriber subscribed.
#[must_use = "dropping it unsubscribes"]
pub struct Subscription {
    _subscriber: Rc<Subscriber>,
}

#[derive(Default)]
pub(super) struct Subscribers(RefCell<Vec<Weak<Subscriber>>>);

impl Subscribers {
    pub fn add(&self, subscriber: Rc<Subscriber>) -> Subscription {
        let mut subscribers = self.0.borrow_mut();
        subscribers.retain(|weak| weak.strong_count() > 0);
        subscribers.push(Rc::downgrade(&subscriber));
        Subscription {
            _subscriber: subscriber,
        }
    }

    pub fn tell(&self, model: &Model, ball: DVec2) {
        let outcome = &model.outcome;
        let update = Update {
            game: &model.game,
            events: &outcome.events,
            inputs: &outcome.inputs,
            restarted: outcome.restarted,
            edited: outcome.edited,
            reset_asked: outcome.reset_asked,
            moving: model.is_moving(),
            ball,
            options: &model.options,
            options_changed: outcome.options_changed,
        };
        // A copy, because a subscriber may subscribe another.
        let subscribers = self.0.borrow().clone();
        for subscriber in subscribers.iter().filter_map(Weak::upgrade) {
            subscriber(&update);
        }
    }
}
