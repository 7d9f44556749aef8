//! One local match after another: recording it, saving it, and counting its result.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;

use super::route::{Choice, Players};
use super::store::{self, History, Opponent, Outcome, Setting, Unfinished};
use crate::engine::{Event, Game, Phase, Recorder, Replay, Setup, Side, TICKS_PER_SECOND, Variant};
use crate::ui::{PauseCause, PongHandle, Subscription, Update};

/// Saving takes longer as the recording grows, so past this a match is saved only when it stops.
const SAVE_POINTS_FOR_TICKS: u32 = 10 * 60 * TICKS_PER_SECOND;

/// What the victory screen needs beside the game.
#[derive(Clone)]
pub struct Ending {
    pub replay: Option<Rc<Replay>>,
    pub remark: Option<String>,
}

pub struct Session {
    pub choice: Choice,
    pub handle: PongHandle,
    /// An import replaces what is stored, after which this session must not save over it.
    imports: u32,
    setup: Cell<Setup>,
    recorder: RefCell<Option<Recorder>>,
    ending: RefCell<Option<Ending>>,
    begun: Cell<bool>,
    paused: Cell<bool>,
    welcoming: Cell<bool>,
    /// A tab that only shows a match leaves saving to the tab that plays it.
    played_here: Cell<bool>,
    listeners: OnceCell<(Subscription, EventListener)>,
}

impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        self.handle == other.handle
    }
}

fn new_recorder(game: &Game) -> Option<Recorder> {
    Some(Recorder::new(game.setup(), game.seed()))
}

impl Session {
    /// Takes up the unfinished match of this choice, paused, or starts a new one.
    pub fn open(choice: Choice) -> Rc<Self> {
        let saved = Unfinished::load(choice);
        let begun = saved.is_some();
        // TS2068 opens on instructions of its own.
        let welcoming = !begun
            && !store::settings().is_on(Setting::Welcomed)
            && choice.variant != Variant::Ts2068;
        if welcoming {
            store::set(Setting::Welcomed, "true");
        }
        let (handle, recorder) = match saved {
            Some(saved) => (PongHandle::with_game(saved.game), saved.recorder),
            None => {
                let handle = PongHandle::default();
                let recorder = new_recorder(&handle.game());
                (handle, recorder)
            }
        };
        let session = Rc::new(Self {
            choice,
            imports: store::imports(),
            setup: Cell::new(handle.game().setup()),
            recorder: RefCell::new(recorder),
            ending: RefCell::default(),
            begun: Cell::new(begun),
            paused: Cell::new(begun),
            welcoming: Cell::new(welcoming),
            played_here: Cell::new(false),
            listeners: OnceCell::new(),
            handle,
        });
        let (follower, saver) = (Rc::downgrade(&session), Rc::downgrade(&session));
        let subscription = session.handle.subscribe(move |update| {
            follower.upgrade().inspect(|session| session.follow(update));
        });
        let leaving = EventListener::new(&window(), "pagehide", move |_| {
            saver.upgrade().inspect(|session| session.save());
        });
        let _ = session.listeners.set((subscription, leaving));
        session
    }

    /// The rules to play by: the settings, until the first serve fixes them for the match.
    pub fn setup(&self) -> Setup {
        if !self.begun.get() {
            self.setup.set(store::settings().setup(self.choice));
        }
        self.setup.get()
    }

    /// Whether the first-time help is on show. It goes at the first serve.
    pub fn is_welcoming(&self) -> bool {
        self.welcoming.get()
    }

    pub fn end_welcome(&self) {
        self.welcoming.set(false);
        store::render_watchers();
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending.borrow().clone()
    }

    fn is_in_progress(&self) -> bool {
        self.begun.get() && self.ending.borrow().is_none()
    }

    /// Whether a match is in progress under other rules than the settings now give.
    pub fn has_old_rules(&self) -> bool {
        self.is_in_progress() && self.setup.get() != store::settings().setup(self.choice)
    }

    /// Before the first serve there is nothing to pause, and Serve stays the next thing to do.
    pub fn pause(&self) {
        if self.is_in_progress() {
            self.handle.pause(PauseCause::Player);
        }
    }

    fn follow(&self, update: &Update) {
        let game = update.game;
        if update.restarted {
            self.start_afresh(game);
        }
        if let Some(recorder) = &mut *self.recorder.borrow_mut() {
            update
                .inputs
                .iter()
                .for_each(|input| recorder.record(*input));
        }
        if game.phase() == Phase::Rally && !self.begun.replace(true) {
            self.end_welcome();
        }
        if update.moving && self.begun.get() {
            self.played_here.set(true);
        }
        let just_paused = !self.paused.replace(game.paused()) && game.paused();
        let scored = update
            .events
            .iter()
            .any(|event| matches!(event, Event::Point { .. }));
        if game.phase() == Phase::Finished {
            if self.is_in_progress() {
                self.finish(game);
            }
        } else if just_paused || (scored && game.tally().rally_ticks < SAVE_POINTS_FOR_TICKS) {
            self.save();
        }
    }

    fn start_afresh(&self, game: &Game) {
        if self.is_in_progress() {
            Unfinished::remove(self.choice);
        }
        self.recorder.replace(new_recorder(game));
        self.ending.take();
        self.played_here.set(false);
        if self.begun.replace(false) {
            store::render_watchers();
        }
    }

    fn finish(&self, game: &Game) {
        Unfinished::remove(self.choice);
        let watched = matches!(self.choice.players, Players::Watch(_));
        self.ending.replace(Some(Ending {
            replay: self
                .recorder
                .take()
                .map(|recorder| recorder.replay().into()),
            remark: if watched { None } else { count(game) },
        }));
        store::render_watchers();
    }

    fn save(&self) {
        if self.is_in_progress() && self.played_here.get() && self.imports == store::imports() {
            let unfinished = Unfinished {
                choice: self.choice,
                game: self.handle.game(),
                recorder: self.recorder.borrow().clone(),
            };
            unfinished.save();
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.save();
    }
}

/// Records the result, and says what is notable about it.
fn count(game: &Game) -> Option<String> {
    let opponent = Opponent::Local(game.setup().players[Side::Right.index()]);
    let outcome = Outcome::of(game, Side::Left, opponent);
    let before = History::load().totals();
    store::record(&outcome);
    let beats = |best: &Outcome| outcome.best_score() > best.best_score();
    if outcome.fixture.variant == Variant::Rugby && before.rugby.first().is_some_and(beats) {
        return Some("A new best Rugby score!".into());
    }
    let record = before.record(outcome.fixture)?;
    if outcome.rally > record.rally {
        Some("A new longest rally!".into())
    } else {
        (outcome.won() && record.streak > 0)
            .then(|| format!("{} wins in a row!", record.streak.saturating_add(1)))
    }
}
