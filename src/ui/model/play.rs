//! Advancing the game: by frames, by a script's steps, or as a remote driver shows it.

use super::{Drive, Held, Model, PauseCause, Pose};
use crate::engine::{Axis, Event, Events, Game, Input, Side};
use crate::ui::Options;

/// A long rally is reported in parts, so that its contacts never pile up.
const MOST_STEP_EVENTS: usize = 256;

impl Model {
    /// How fast game time passes, as a multiple of real time.
    pub fn rate(&self) -> f64 {
        let (slowest, fastest) = Options::PACES.into_inner();
        match self.config.drive {
            // With the ball held, a slow pace would only keep the prompt waiting.
            Drive::Local if self.presentation.turn.is_some() => 1.0,
            Drive::Local => f64::from(self.options.pace.max(slowest).min(fastest)) / 100.0,
            Drive::Remote(_) => 1.0,
            Drive::Playback(rate) => rate,
        }
    }

    pub(super) fn play_frame(&mut self, now: f64) {
        let due = self.clock.advance(now, self.rate());
        if self.has_bot() {
            self.report.ticks_left = due;
        } else {
            (0..due).for_each(|_| self.play_tick([Axis::STILL; 2]));
        }
    }

    pub(super) fn play_tick(&mut self, bots: [Axis; 2]) {
        if !self.is_moving() {
            return;
        }
        let steps_in_turn = self.presentation.turn.is_some() && self.held.is_active(&self.game);
        let held = self.held.take_axes(&self.game);
        let axes = Side::BOTH.map(|side| if self.is_bot(side) { bots } else { held }[side.index()]);
        let input = self.next_input(axes);
        self.report.inputs.push(input);
        if self.config.drive == Drive::Local {
            self.tick += 1;
            let events = self.game.tick(input);
            self.advance_poses(&events);
            if steps_in_turn && self.held.is_between_steps() {
                self.guide(true);
            }
            self.watch_ball();
        }
    }

    pub(super) fn step(&mut self, mut ticks: u32, axes: [Axis; 2]) {
        self.put_off_turn();
        self.game.resume();
        self.presentation.intro = false;
        let input = Input {
            serve: false,
            ..self.next_input(axes)
        };
        let (mut stops, has_bot) = (self.is_over(), self.has_bot());
        let mut events = Events::default();
        while ticks > 0 && !stops {
            ticks -= 1;
            self.tick += 1;
            stops = has_bot;
            self.game.tick_into(input, &mut events);
            for event in &events {
                self.note(*event);
                stops |= event.contact().is_none() || self.report.events.len() >= MOST_STEP_EVENTS;
            }
        }
        self.report.ticks_left = if self.is_over() { 0 } else { ticks };
        self.pause(PauseCause::Script);
        self.poses = [Pose::of(&self.game); 2];
        self.report.edited = true;
    }

    /// Pausing is the component's own affair, so the flag outlives the game that is replaced.
    pub(super) fn show(&mut self, mut game: Game, events: &[Event]) {
        if self.game.paused() {
            game.pause();
        } else {
            game.resume();
        }
        self.game = game;
        self.tick += 1;
        self.advance_poses(events);
        self.watch_ball();
    }

    fn next_input(&mut self, axes: [Axis; 2]) -> Input {
        Input {
            axes,
            serve: std::mem::take(&mut self.serve_asked),
            manual_serve: self.serves_manually(),
            hold_ball: self.presentation.turn.is_some(),
        }
    }

    fn advance_poses(&mut self, events: &[Event]) {
        let [_, mut previous] = self.poses;
        let latest = previous.next(&self.game);
        for event in events {
            if matches!(event, Event::Served | Event::Point { .. }) {
                // The ball was put there: it must not be seen gliding across.
                (previous.ball, previous.degrees) = (latest.ball, latest.degrees);
            }
            self.note(*event);
        }
        self.poses = [previous, latest];
        let now = self.game.tally().rally_ticks;
        self.presentation
            .guidance
            .take_if(|guidance| now > guidance.true_until);
    }

    pub(super) fn note(&mut self, event: Event) {
        match event {
            Event::Served => {
                self.presentation.intro = false;
                self.presentation.last_point = None;
                self.returns = 0;
            }
            Event::Return { .. } => self.returns = self.returns.saturating_add(1),
            Event::Point { side, points } => {
                self.presentation.last_point = Some((side, points));
                self.countdown_length = self.game.countdown().unwrap_or(0);
                if self.game.clears_input_after_point() {
                    self.held = Held::default();
                }
            }
            Event::Finished { .. } => self.held = Held::default(),
            _ => {}
        }
        // An end wall turns the ball back.
        if !matches!(event, Event::Wall { normal, .. } if normal.x == 0.0) {
            self.presentation.guidance = None;
        }
        if !matches!(event, Event::Wall { .. } | Event::PaddleEnd { .. }) {
            self.forecast = None;
            self.held.sweep(None);
        }
        self.report.events.push(event);
        self.report.event_ticks.push(self.tick);
    }
}
