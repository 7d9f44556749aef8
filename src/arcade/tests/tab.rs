//! One open page: the real store and tracker, around a game that stands in for the component.

use std::cell::Cell;
use std::rc::Rc;

use super::device::Device;
use crate::arcade::formats::{read_export, write_export};
use crate::arcade::profile::Totals;
use crate::arcade::route::Route;
use crate::arcade::state::{Action, DataReply, LocalMatch, MatchEvent, RunResult, State, Victory};
use crate::arcade::store::Store;
use crate::arcade::tracker::Tracker;
use crate::engine::{Axis, Event, Game, Input, Phase, Side};
use crate::ui::{Options, Update};

pub struct Tab {
    device: Device,
    store: Store<Device>,
    load: u32,
    pub game: Game,
    tracker: Tracker,
}

fn new_game(state: &State) -> Game {
    thread_local!(static SEED: Cell<u64> = const { Cell::new(1) });
    match &state.run {
        Some(run) => run.day.game(),
        None => Game::new(state.setup(), SEED.replace(SEED.get() + 1)),
    }
}

fn mount(state: &State) -> (u32, Game, Tracker) {
    if let Some(run) = &state.run {
        let (game, tracker) = Tracker::of_run(run);
        return (state.loads, game, tracker);
    }
    match state.unfinished() {
        Some(saved) => (
            state.loads,
            saved.game.clone(),
            Tracker::continuing(saved.recorder()),
        ),
        None => {
            let game = new_game(state);
            (state.loads, game.clone(), Tracker::starting(&game))
        }
    }
}

impl Tab {
    pub fn open(device: &Device, fragment: &str) -> Self {
        let (route, zone) = (Route::parse(fragment), device.zone.get());
        let store = Store::open(device.clone(), route, device.now(), zone);
        let (load, game, tracker) = mount(store.state());
        let mut tab = Self {
            device: device.clone(),
            store,
            load,
            game,
            tracker,
        };
        tab.refresh();
        tab
    }

    pub fn state(&self) -> &State {
        self.store.state()
    }

    pub fn dispatch(&mut self, action: Action) {
        self.store.dispatch(action, self.device.now());
        if self.state().loads != self.load {
            let (load, progress) = (self.load, self.tracker.progress(&self.game));
            (self.load, self.game, self.tracker) = mount(self.state());
            if let Some(event) = progress {
                self.dispatch(Action::Local { load, event });
            }
        }
    }

    /// As a storage event does.
    pub fn refresh(&mut self) {
        self.dispatch(Action::Refresh);
    }

    pub fn go(&mut self, fragment: &str) {
        self.dispatch(Action::Navigate(Route::parse(fragment)));
    }

    /// Plays a tick, and says whether it ended a rally.
    pub fn tick(&mut self, left: Axis) -> bool {
        self.play(left, true)
    }

    /// Plays a tick without serving.
    pub fn wait(&mut self, left: Axis) {
        self.play(left, false);
    }

    pub fn input(left: Axis, serve: bool) -> Input {
        Input {
            axes: [left, Axis::STILL],
            serve,
            ..Input::default()
        }
    }

    fn play(&mut self, left: Axis, serve: bool) -> bool {
        self.game.resume();
        let input = Self::input(left, serve);
        let events = self.game.tick(input);
        self.update(&events, &[input], false);
        events
            .iter()
            .any(|event| matches!(event, Event::Point { .. }))
    }

    /// Plays until somebody scores. The left player returns every ball, or none.
    pub fn play_point(&mut self, trying: bool) {
        let load = self.load;
        while self.load == load && self.game.phase() != Phase::Finished {
            let middle = self.game.layout().size.y / 2.0;
            let aim = self.game.arrival().map(|y| {
                if trying {
                    y
                } else if y < middle {
                    2.0 * middle
                } else {
                    0.0
                }
            });
            if self.tick(aim.map_or(Axis::STILL, |y| self.game.axis_toward(Side::Left, y))) {
                break;
            }
        }
    }

    pub fn concede(&mut self, points: u32) {
        (0..points).for_each(|_| self.play_point(false));
    }

    pub fn finish(&mut self, trying: bool) -> Rc<Victory> {
        loop {
            if let LocalMatch::Finished(victory) = &self.state().local {
                return victory.clone();
            }
            self.play_point(trying);
        }
    }

    /// Plays the daily run to its end. Only its first ball is returned, and only if `trying`.
    pub fn finish_run(&mut self, trying: bool) -> Rc<RunResult> {
        self.play_point(trying);
        self.concede(2);
        self.state().run.clone().unwrap().result.unwrap()
    }

    /// Plays whole matches, and leaves a new one waiting.
    pub fn play_matches(&mut self, count: u32, trying: bool) {
        for _ in 0..count {
            self.finish(trying);
            self.reset();
        }
    }

    pub fn pause(&mut self) {
        self.game.pause();
        self.update(&[], &[], false);
    }

    pub fn reset(&mut self) {
        self.game = new_game(self.state());
        self.update(&[], &[], true);
    }

    /// As `pagehide` does. Dropping a tab instead is killing it.
    pub fn close(mut self) {
        let progress = self.tracker.progress(&self.game);
        self.report(progress);
        self.refresh();
    }

    pub fn export(&self) -> String {
        write_export(&self.state().profile)
    }

    pub fn import(&mut self, file: &str) -> DataReply {
        self.import_from(file, false)
    }

    /// If it is asked, the player says whether the file is from the `same` device.
    pub fn import_from(&mut self, file: &str, same: bool) -> DataReply {
        self.dispatch(Action::FileChosen(read_export(file)));
        if matches!(self.state().reply, Some(DataReply::AskAboutDevice(..))) {
            self.dispatch(Action::AnswerDevice { same });
        }
        self.state().reply.clone().unwrap()
    }

    pub fn totals(&self) -> Totals {
        self.state().profile.history.totals()
    }

    fn update(&mut self, events: &[Event], inputs: &[Input], restarted: bool) {
        let event = self.tracker.follow(&Update {
            event_ticks: &[],
            tick: 0,
            stepping: false,
            game: &self.game,
            events,
            inputs,
            restarted,
            edited: false,
            reset_asked: false,
            pause_changed: false,
            moving: !self.game.paused(),
            ball: self.game.ball_centre(),
            options: &Options::default(),
            options_changed: false,
        });
        self.report(event);
    }

    fn report(&mut self, event: Option<MatchEvent>) {
        if let Some(event) = event {
            let load = self.load;
            self.dispatch(match self.state().run.as_ref().map(|run| run.day) {
                Some(day) => Action::Run { load, day, event },
                None => Action::Local { load, event },
            });
        }
    }
}
