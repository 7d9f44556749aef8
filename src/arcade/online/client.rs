//! Joins a session to the page: its socket, its one timer, and the game component.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, PageTransitionEvent};
use yew::Callback;

use crate::arcade::store;
use crate::engine::{Game, Phase, Replay};
use crate::online::{News, Pause, Session, Socket, Summary};
use crate::ui::{PauseCause, PongHandle, Subscription, Update, now};

/// The round-trip time on show changes no faster than it can be read.
const READING_MS: f64 = 1000.0;

/// What the screen shows around the game.
#[derive(Clone, Default, PartialEq)]
pub struct View {
    pub summary: Summary,
    pub round_trip: Option<u32>,
    /// How many matches have started.
    pub matches: u32,
    /// The latest match, if it is finished.
    pub result: Option<(Game, Rc<Replay>)>,
}

pub struct Client {
    pub handle: PongHandle,
    /// What the game's Reset does at the end of a match: the same as the victory screen's button.
    pub play_again: RefCell<Callback<()>>,
    session: RefCell<Session>,
    socket: RefCell<Socket>,
    view: RefCell<View>,
    changed: Callback<()>,
    this: Weak<Self>,
    timer: Cell<Option<Timeout>>,
    polled_at: Cell<f64>,
    measured_at: Cell<f64>,
    covered: Cell<bool>,
    /// Whether the component's frame loop is supplying the ticks.
    frames: Cell<bool>,
    /// The pause that the component is showing.
    pause: Cell<Option<Pause>>,
    /// While set, the component's updates are echoes of this client's own calls.
    showing: Cell<bool>,
    _subscription: Subscription,
    _listeners: [EventListener; 3],
}

/// A callback that does not keep its client alive.
fn weakly<T: ?Sized>(client: &Weak<Client>, call: fn(&Client, &T)) -> impl Fn(&T) + use<T> {
    let client = client.clone();
    move |argument| {
        if let Some(client) = client.upgrade() {
            call(&client, argument);
        }
    }
}

impl Client {
    /// Dials `url`. `changed` is called whenever the [view](Self::view) changes.
    pub fn start(session: Session, url: String, changed: Callback<()>) -> Rc<Self> {
        let handle = PongHandle::default();
        let client = Rc::new_cyclic(|this: &Weak<Self>| {
            let hear = weakly(this, |client, report| {
                client.act(|session| session.hear(report));
            });
            let follower = this.clone();
            Self {
                play_again: RefCell::default(),
                session: session.into(),
                socket: Socket::new(url, move |report| hear(&report)).into(),
                view: RefCell::default(),
                changed,
                this: this.clone(),
                timer: Cell::new(None),
                polled_at: now().into(),
                measured_at: Cell::default(),
                covered: Cell::default(),
                frames: Cell::default(),
                pause: Cell::default(),
                showing: Cell::default(),
                _subscription: handle.subscribe(move |update| {
                    if let Some(client) = follower.upgrade() {
                        client.follow(update);
                    }
                }),
                _listeners: [
                    EventListener::new(
                        &document(),
                        "visibilitychange",
                        weakly(this, |client, _| client.note_visibility()),
                    ),
                    EventListener::new(&window(), "pagehide", weakly(this, Self::page_hide)),
                    // Firefox has cut a page's sockets by the time of `pagehide`.
                    EventListener::new(
                        &window(),
                        "beforeunload",
                        weakly(this, |client, _| client.act(Session::leave)),
                    ),
                ],
                handle,
            }
        });
        client.note_visibility();
        client.poll();
        client
    }

    pub fn view(&self) -> View {
        self.view.borrow().clone()
    }

    pub fn set_covered(&self, covered: bool) {
        if self.covered.replace(covered) != covered {
            self.note_visibility();
        }
    }

    /// Calls the session, then does all that it asks.
    pub fn act<T>(&self, call: impl FnOnce(&mut Session) -> T) -> T {
        let answer = call(&mut self.session.borrow_mut());
        self.settle();
        answer
    }

    /// A timer, because a hidden tab gets no frames.
    fn poll(&self) {
        let now = now();
        let elapsed = now - self.polled_at.replace(now);
        let delay = self.act(|session| session.poll(elapsed, self.frames.get()));
        let poll = weakly(&self.this, |client, ()| client.poll());
        let timer = delay.map(|delay| Timeout::new(delay as u32, move || poll(&())));
        self.timer.set(timer);
    }

    fn note_visibility(&self) {
        self.act(|session| session.set_away(document().hidden() || self.covered.get()));
    }

    fn page_hide(&self, event: &Event) {
        // A page that the browser keeps for Back may yet return to its seat.
        if !event.unchecked_ref::<PageTransitionEvent>().persisted() {
            self.act(Session::leave);
        }
    }

    fn follow(&self, update: &Update) {
        self.frames.set(update.moving);
        if self.showing.get() {
            return;
        }
        self.act(|session| {
            let paused = update.game.paused();
            if paused != self.pause.get().is_some() && update.game.phase() != Phase::Finished {
                self.pause.set(paused.then_some(Pause::Here));
                session.set_paused(paused);
            }
            update.inputs.iter().for_each(|input| session.tick(*input));
        });
        if update.reset_asked {
            let play_again = self.play_again.borrow().clone();
            play_again.emit(());
        }
    }

    fn settle(&self) {
        let mut session = self.session.borrow_mut();
        for order in session.take_orders() {
            self.socket.borrow_mut().obey(order);
        }
        let mut view = self.view();
        view.summary = session.summary();
        if now() - self.measured_at.get() >= READING_MS {
            self.measured_at.set(now());
            view.round_trip = session.round_trip().or(view.round_trip);
        }
        let (news, side) = (session.take_news(), session.side());
        drop(session);

        self.showing.set(true);
        for item in news {
            match item {
                News::Started(game) => {
                    self.handle.replace(game);
                    self.pause.set(None);
                    (view.matches, view.result) = (view.matches + 1, None);
                }
                News::Tick(game, events) => {
                    if self.frames.get() || !events.is_empty() || game != self.handle.game() {
                        self.handle.show(game, &events);
                    }
                }
                News::Finished(game, recorder) => {
                    store::record_online(&game, side);
                    view.result = Some((game, recorder.replay().into()));
                }
            }
        }
        self.show_pause(view.summary.pause);
        self.showing.set(false);

        if *self.view.borrow() != view {
            self.view.replace(view);
            self.changed.emit(());
        }
    }

    fn show_pause(&self, pause: Option<Pause>) {
        if self.pause.replace(pause) == pause {
            return;
        }
        // A paused component keeps its first cause.
        self.handle.resume();
        if let Some(pause) = pause {
            self.handle.pause(match pause {
                Pause::Here => PauseCause::Player,
                Pause::There => PauseCause::Peer,
                Pause::Connection => PauseCause::Connection,
            });
        }
    }
}
