//! A figure's state, and what each action does to it. Times arrive with the actions.

use std::rc::Rc;

use super::edit::Edit;
use super::plan::{Control, Mark, Plan, Start, Subject};
use super::run::{Run, is_point};
use super::section::{Kind, Section};
use crate::engine::{Game, LoadError, TICKS_PER_SECOND};

/// How long a loop shows its last tick before it starts again.
pub const REST_MS: f64 = 700.0;
/// The width of a picture that cannot be measured, and of a standalone one.
pub const USUAL_WIDTH: f64 = 640.0;
/// While it plays, marks and numbers are drawn again no sooner than this many ticks later.
const LEAST_WAIT: u32 = 4;
const READOUT_TICKS: u32 = 12;
/// How long the bodies take to go to a step.
const GLIDE_MS: f64 = 500.0;
/// The share of its picture that must be in view for a figure to play by itself.
const AUTOPLAY_SHARE: f64 = 0.5;
/// With less than this in view, it is out of sight.
const LEAST_SHARE: f64 = 0.01;

pub enum Action {
    Configure(Rc<Plan>),
    Play,
    Pause,
    /// Goes to a tick, and plays on if it was playing.
    Seek(u32),
    /// Goes to a tick, and pauses.
    Scrub(u32),
    GoToStep(usize),
    Edit(Edit),
    /// Shows another start from its beginning, as a reader's change.
    SetStart(Start),
    SetPace(f64),
    /// The share of the picture that can be seen.
    SetInView(f64),
    SetReducedMotion(bool),
    SetWidth(f64),
    /// Changes nothing but the time.
    Wake,
}

/// Who wants it to play.
#[derive(Clone, Copy, PartialEq)]
enum Wish {
    Nobody,
    Author,
    Reader,
}

/// A tick, and the time in milliseconds at which it was on show.
#[derive(Clone, Copy, PartialEq)]
struct Clock {
    tick: f64,
    time: f64,
}

/// Steady movement from one tick to another, forward or back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub from: f64,
    pub to: f64,
    pub ms_per_tick: f64,
}

#[derive(Clone)]
pub struct Model {
    pub plan: Rc<Plan>,
    /// The plan's subject, with the reader's edits.
    pub run: Rc<Run>,
    /// Why the plan's subject cannot be played.
    pub refusal: Option<LoadError>,
    pub section: Rc<Section>,
    pub tick: u32,
    /// The game at `tick`.
    pub game: Game,
    pub step: usize,
    pub pace: f64,
    /// The picture's, in pixels.
    pub width: f64,
    /// Whether the page has had its say on that.
    pub measured: bool,
    /// Counts the actions.
    pub serial: u32,
    /// Counts the times that an animation has had to start or stop.
    pub motions: u32,
    /// Whether the reader has moved something.
    pub edited: bool,
    wish: Wish,
    in_view: f64,
    reduced_motion: bool,
    /// Runs while the figure moves.
    clock: Option<Clock>,
    /// Where the bodies were, while they are on their way to a step. Only the picture lags.
    glide: Option<Clock>,
}

impl Default for Model {
    fn default() -> Self {
        let plan = Plan::default();
        let run = Run::new(&plan.subject).unwrap_or_else(|_| unreachable!("a serve can be played"));
        Self {
            section: Section::new(&run, run.section_at(0)).into(),
            game: run.first.clone(),
            run: run.into(),
            refusal: None,
            tick: 0,
            step: 0,
            pace: plan.pace,
            width: USUAL_WIDTH,
            measured: false,
            serial: 0,
            motions: 0,
            edited: false,
            wish: Wish::Nobody,
            in_view: 0.0,
            reduced_motion: false,
            clock: None,
            glide: None,
            plan: plan.into(),
        }
    }
}

impl Model {
    pub fn new(plan: Plan) -> Self {
        Self::default().reduce(Action::Configure(plan.into()), 0.0)
    }

    /// The plan of a figure that would open as this one stands.
    pub fn shown_plan(&self) -> Plan {
        Plan {
            subject: self.run.subject.clone(),
            at: Some(self.tick).filter(|&tick| tick > 0 && !self.is_playing()),
            pace: self.pace,
            ..Plan::clone(&self.plan)
        }
    }

    /// The model after `action`, at the time `now` in milliseconds.
    pub fn reduce(&self, action: Action, now: f64) -> Self {
        let mut next = self.clone();
        next.catch_up(now);
        next.act(action, now);
        next.settle(self, now);
        next
    }

    /// Whether its button says Pause. It may still be waiting to come into view.
    pub fn is_playing(&self) -> bool {
        self.wish == Wish::Reader || (self.wish == Wish::Author && !self.reduced_motion)
    }

    /// Whether coming into view or a change of preference could start or stop it.
    pub fn is_wished_to_play(&self) -> bool {
        self.wish != Wish::Nobody
    }

    pub fn is_moving(&self) -> bool {
        self.clock.is_some()
    }

    /// Whether the browser is moving its bodies. They stand still while a loop rests.
    pub fn is_animated(&self) -> bool {
        self.glide.is_some() || (self.is_moving() && self.tick < self.run.ticks)
    }

    /// What is left of the movement on show.
    pub fn motion(&self, now: f64) -> Option<Motion> {
        let (start, to, ms_per_tick) = match self.glide {
            Some(glide) => (
                glide,
                self.tick,
                GLIDE_MS / (f64::from(self.tick) - glide.tick).abs(),
            ),
            None => (self.clock?, self.section.ticks.end, self.ms_per_tick()),
        };
        let (to, gone) = (f64::from(to), (now - start.time) / ms_per_tick);
        let from = to.max(start.tick - gone).min(start.tick + gone);
        self.is_animated().then_some(Motion {
            from,
            to,
            ms_per_tick,
        })
    }

    pub fn ms_per_tick(&self) -> f64 {
        1000.0 / f64::from(TICKS_PER_SECOND) / self.pace
    }

    /// The tick at a time, with its fraction. It passes the end while a loop rests.
    fn exact_tick(&self, now: f64) -> f64 {
        self.clock.map_or(self.tick.into(), |clock| {
            clock.tick + (now - clock.time) / self.ms_per_tick()
        })
    }

    /// While it moves, the milliseconds until something changes that an animation does not show.
    pub fn ms_to_next_change(&self, now: f64) -> Option<f64> {
        if let Some(glide) = self.glide {
            return Some(glide.time + GLIDE_MS - now);
        }
        self.clock?;
        let (plan, tick) = (&self.plan, self.tick);
        let mut next = self.section.ticks.end;
        let mut offer = |change: u32| {
            if change > tick {
                next = next.min(change.max(tick + LEAST_WAIT));
            }
        };
        plan.steps.iter().copied().for_each(&mut offer);
        changes(plan, &self.section).for_each(&mut offer);
        if plan.shows(Mark::Readout) {
            offer(tick + READOUT_TICKS);
        }
        if plan.offers(Control::Scrub) && self.run.is_timed() {
            offer(tick - tick % TICKS_PER_SECOND + TICKS_PER_SECOND);
        }
        let rest = if tick == self.run.ticks { REST_MS } else { 0.0 };
        Some((f64::from(next) - self.exact_tick(now)) * self.ms_per_tick() + rest)
    }

    fn catch_up(&mut self, now: f64) {
        self.glide.take_if(|glide| now >= glide.time + GLIDE_MS);
        let exact = self.exact_tick(now);
        self.tick = (exact as u32).min(self.run.ticks);
        if self.is_moving() && self.tick == self.run.ticks {
            let rested = (exact - f64::from(self.tick)) * self.ms_per_tick() >= REST_MS;
            if !self.plan.looping || self.reduced_motion {
                self.wish = Wish::Nobody;
            } else if rested {
                self.seek(0);
            }
        }
    }

    fn act(&mut self, action: Action, now: f64) {
        match action {
            Action::Configure(plan) => self.configure(plan),
            Action::Play => {
                // Nothing has been watching, and whoever pressed Play is likely to see it.
                if !self.is_wished_to_play() {
                    self.in_view = 1.0;
                }
                (self.wish, self.glide) = (Wish::Reader, None);
                if self.tick == self.run.ticks {
                    self.seek(0);
                }
            }
            Action::Pause => self.wish = Wish::Nobody,
            Action::Seek(tick) => self.seek(tick),
            Action::Scrub(tick) => {
                self.wish = Wish::Nobody;
                self.seek(tick);
            }
            Action::GoToStep(step) => self.go_to_step(step, now),
            Action::SetStart(start) => {
                self.take_up(&Subject::Start(start));
                self.seek(0);
            }
            Action::Edit(edit) => self.edit(edit),
            Action::SetPace(pace) => self.set_pace(pace),
            Action::SetInView(in_view) => self.in_view = in_view,
            Action::SetReducedMotion(reduced) => self.reduced_motion = reduced,
            Action::SetWidth(width) if width > 0.0 => (self.width, self.measured) = (width, true),
            Action::SetWidth(_) => self.measured = true,
            Action::Wake => {}
        }
    }

    /// Only what the author has changed is applied, so the reader keeps their place.
    fn configure(&mut self, plan: Rc<Plan>) {
        let old = std::mem::replace(&mut self.plan, plan.clone());
        let is_new = plan.subject != old.subject;
        if is_new {
            self.take_up(&plan.subject);
        }
        if is_new || plan.at != old.at || (old.steps.is_empty() && !plan.steps.is_empty()) {
            self.step = 0;
            self.seek(plan.at.or(plan.steps.first().copied()).unwrap_or(0));
        }
        if plan.pace != old.pace {
            self.set_pace(plan.pace);
        }
        if plan.autoplay && !self.is_wished_to_play() && (is_new || !old.autoplay) {
            (self.wish, self.in_view) = (Wish::Author, 0.0);
        } else if (old.autoplay && !plan.autoplay) || (old.plays() && !plan.plays()) {
            self.wish = Wish::Nobody;
        }
    }

    fn go_to_step(&mut self, step: usize, now: f64) {
        if let Some(&tick) = self.plan.steps.get(step) {
            let from = self.tick;
            (self.step, self.wish) = (step, Wish::Nobody);
            self.seek(tick);
            let glides = from != self.tick && !self.reduced_motion;
            self.glide = glides.then_some(Clock {
                tick: from.into(),
                time: now,
            });
        }
    }

    fn edit(&mut self, edit: Edit) {
        let Some(start) = self.run.start() else {
            return;
        };
        let was_at_end = self.tick == self.run.ticks;
        self.take_up(&Subject::Start(start.edited(edit)));
        self.edited = true;
        match edit {
            Edit::Speed(_) if self.is_playing() => self.seek(0),
            Edit::Speed(_) if was_at_end => self.seek(self.run.ticks),
            Edit::Speed(_) => self.seek(self.tick),
            _ => {
                self.wish = Wish::Nobody;
                self.seek(0);
            }
        }
    }

    fn take_up(&mut self, subject: &Subject) {
        self.edited = false;
        self.refusal = Run::new(subject).map(|run| self.run = run.into()).err();
    }

    fn seek(&mut self, tick: u32) {
        (self.tick, self.clock, self.glide) = (tick.min(self.run.ticks), None, None);
    }

    fn set_pace(&mut self, pace: f64) {
        let (slowest, fastest) = Plan::PACES;
        (self.pace, self.clock) = (pace.max(slowest).min(fastest), None);
    }

    /// Brings all that is derived up to date.
    fn settle(&mut self, old: &Self, now: f64) {
        let fresh = Clock {
            tick: self.tick.into(),
            time: now,
        };
        let least = if self.wish == Wish::Author {
            AUTOPLAY_SHARE
        } else {
            LEAST_SHARE
        };
        let moves = self.is_playing() && self.in_view >= least;
        self.clock = moves.then(|| self.clock.unwrap_or(fresh));

        let (same_run, ticks) = (
            Rc::ptr_eq(&self.run, &old.run),
            self.run.section_at(self.tick),
        );
        let same_section = same_run && ticks == self.section.ticks;
        if !same_section {
            (self.section, self.glide) = (Section::new(&self.run, ticks).into(), None);
        }
        if !same_run || self.tick != old.tick {
            self.game = self.run.game_at(self.tick);
        }
        self.step = self.step_on_show();
        self.serial = self.serial.wrapping_add(1);
        let same_plan = Rc::ptr_eq(&self.plan, &old.plan);
        let movement = |model: &Self| (model.clock, model.glide, model.pace, model.is_animated());
        if movement(self) != movement(old) || !same_section || !same_plan {
            self.motions = self.motions.wrapping_add(1);
        }
    }

    /// The latest step that has been reached. Of several at one tick, the reader's choice stands.
    fn step_on_show(&self) -> usize {
        let ticks = self.plan.steps.iter().map(|&at| at.min(self.run.ticks));
        let latest = ticks.clone().filter(|&at| at <= self.tick).max();
        if latest.is_some() && ticks.clone().nth(self.step) == latest {
            return self.step;
        }
        ticks.clone().position(|at| Some(at) == latest).unwrap_or(0)
    }
}

/// The ticks of a section at which the marks that a plan shows of one moment change.
pub fn changes(plan: &Plan, section: &Section) -> impl Iterator<Item = u32> {
    let follows_ball = [Mark::Velocity, Mark::Prediction, Mark::Angles]
        .into_iter()
        .any(|mark| plan.shows(mark));
    let follows_score = plan.shows(Mark::Score);
    let is_solo = section.is_solo;
    let happenings = section.happenings.iter();
    happenings
        .filter(move |happening| {
            let scores =
                is_solo || matches!(&happening.kind, Kind::Engine(event) if is_point(event));
            follows_ball || (follows_score && scores)
        })
        .map(|happening| happening.tick)
}
