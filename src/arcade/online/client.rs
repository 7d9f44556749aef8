//! Joins a session to the page: its socket, its one timer, and the game component.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, PageTransitionEvent};
use yew::Callback;

use crate::arcade::state::Victory;
use crate::engine::Game;
use crate::online::{Pause, Session, SessionEvent, Socket, Stage, Summary};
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
    pub victory: Option<Rc<Victory>>,
}

pub enum ClientEvent {
    /// The [view](Client::view) has changed.
    Changed,
    Finished(Box<Game>),
    /// The player wants to play again, and the friend has gone.
    InvitationAsked,
}

pub struct Client {
    pub handle: PongHandle,
    session: RefCell<Session>,
    socket: RefCell<Socket>,
    view: RefCell<View>,
    onevent: Callback<ClientEvent>,
    this: Weak<Self>,
    timer: Cell<Option<Timeout>>,
    polled_at: Cell<f64>,
    measured_at: Cell<f64>,
    covered: Cell<bool>,
    /// Whether the component's frame loop is supplying the ticks.
    frames: Cell<bool>,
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
    /// Dials `url`.
    pub fn start(session: Session, url: String, onevent: Callback<ClientEvent>) -> Rc<Self> {
        let handle = PongHandle::default();
        let client = Rc::new_cyclic(|this: &Weak<Self>| {
            let receive = weakly(this, |client, event| {
                client.act(|session| session.receive(event));
            });
            let follower = this.clone();
            Self {
                session: session.into(),
                socket: Socket::new(url, move |event| receive(&event)).into(),
                view: RefCell::default(),
                onevent,
                this: this.clone(),
                timer: Cell::new(None),
                polled_at: now().into(),
                measured_at: Cell::default(),
                covered: Cell::default(),
                frames: Cell::default(),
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

    /// What Reset and the victory screen's button do at the end of a match.
    pub fn play_again(&self) {
        match self.view().summary.stage {
            Stage::Ended(_) => self.onevent.emit(ClientEvent::InvitationAsked),
            _ => self.act(Session::ask_for_rematch),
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
        if update.pause_changed || !update.inputs.is_empty() {
            self.act(|session| {
                if update.pause_changed {
                    session.set_paused(update.game.paused());
                }
                update.inputs.iter().for_each(|input| session.tick(*input));
            });
        }
        if update.reset_asked {
            self.play_again();
        }
    }

    fn settle(&self) {
        let mut session = self.session.borrow_mut();
        for command in session.take_commands() {
            self.socket.borrow_mut().execute(command);
        }
        let mut view = self.view();
        view.summary = session.summary();
        if now() - self.measured_at.get() >= READING_MS {
            self.measured_at.set(now());
            view.round_trip = session.round_trip().or(view.round_trip);
        }
        let events = session.take_events();
        drop(session);

        for event in events {
            match event {
                SessionEvent::Started(game) => {
                    self.handle.replace(game);
                    (view.matches, view.victory) = (view.matches + 1, None);
                }
                SessionEvent::Tick(game, events) => {
                    if self.frames.get() || !events.is_empty() || game != self.handle.game() {
                        self.handle.show(game, &events);
                    }
                }
                SessionEvent::Finished(game, recorder) => {
                    self.onevent
                        .emit(ClientEvent::Finished(game.clone().into()));
                    let replay = Some(recorder.replay().into());
                    view.victory = Some(Rc::new(Victory {
                        game,
                        replay,
                        remark: None,
                    }));
                }
            }
        }
        self.handle
            .show_pause(view.summary.pause.map(|pause| self.cause_of(pause)));

        if *self.view.borrow() != view {
            self.view.replace(view);
            self.onevent.emit(ClientEvent::Changed);
        }
    }

    /// The session holds the pause. Only the component knows why this player made one.
    fn cause_of(&self, pause: Pause) -> PauseCause {
        match (pause, self.handle.pause_cause()) {
            (Pause::There, _) => PauseCause::Peer,
            (Pause::Connection, _) => PauseCause::Connection,
            (Pause::Here, None | Some(PauseCause::Peer | PauseCause::Connection)) => {
                PauseCause::Player
            }
            (Pause::Here, Some(cause)) => cause,
        }
    }
}
