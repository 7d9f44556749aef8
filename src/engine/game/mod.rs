//! Match flow, written once for every game: phases, serves, points and the end.

mod checks;
#[cfg(feature = "replay")]
mod code;
mod internal;
#[cfg(feature = "serde")]
mod serialize;
mod set_up;
mod solo;
mod view;

#[cfg(feature = "replay")]
pub use code::CodeError;

use super::arena::Arena;
use super::bodies::{Bodies, ServeState};
use super::cpu::{Cpu, Observation};
use super::math::Random;
use super::rules::Rules;
use super::{
    Axis, Event, Events, Input, Phase, Physics, Player, Revision, Score, Setup, Side, Tally,
};

/// One match: a small value that [`tick`](Self::tick) advances by a sixtieth of a second.
///
/// Clone it to save a moment. With the `serde` feature it can be stored; ask a stored game whether
/// it [`is_valid`](Self::is_valid) before playing it. With `replay`, `to_code` gives it as
/// a short string.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    revision: Revision,
    setup: Setup,
    seed: u64,
    physics: Physics,
    phase: Phase,
    paused: bool,
    score: Score,
    serve_state: ServeState,
    countdown: Option<u32>,
    returns: u32,
    targets_in_a_row: u32,
    tally: Tally,
    bodies: Bodies,
    cpus: [Cpu; 2],
    cpu_random: Random,
}

impl Game {
    /// A match at 0–0 under the latest rules, which waits for its first serve. The seed decides
    /// everything left to chance.
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self::with_revision(setup, seed, Revision::LATEST)
    }

    /// As [`new`](Self::new), under a revision of the rules that need not be the latest.
    pub fn with_revision(setup: Setup, seed: u64, revision: Revision) -> Self {
        let (setup, rules) = (setup.in_range(), revision.rules(setup.variant));
        let physics = rules.physics;
        let mut game = Self {
            revision,
            setup,
            seed,
            physics,
            phase: Phase::Waiting,
            paused: false,
            score: Score::default(),
            serve_state: ServeState::default(),
            countdown: None,
            returns: 0,
            targets_in_a_row: 0,
            tally: Tally::default(),
            bodies: Arena::new(rules, &setup, physics).start(Random::new(seed, 0)),
            cpus: [Cpu::default(); 2],
            cpu_random: Random::new(!seed, 1),
        };
        game.move_target();
        game
    }

    /// Advances by one tick, without allocating. Does nothing while paused or finished.
    pub fn tick(&mut self, input: Input) -> Events {
        let mut events = Events::default();
        self.tick_into(input, &mut events);
        events
    }

    /// As [`tick`](Self::tick), for a long run: returning [`Events`] copies all the room in it.
    pub(crate) fn tick_into(&mut self, input: Input, events: &mut Events) {
        events.clear();
        if !self.paused && self.phase != Phase::Finished {
            self.play(input, events);
        }
    }

    /// Serves at once if the game [can](Self::can_serve), exactly as [`Input::serve`] would on the
    /// next tick, and says whether it did.
    pub fn serve(&mut self) -> bool {
        if !self.can_serve() {
            return false;
        }
        self.arena().serve(&mut self.bodies, self.serve_state);
        self.serve_state.serves = self.serve_state.serves.wrapping_add(1);
        self.enter(Phase::Rally);
        true
    }

    /// Stops time until [`resume`](Self::resume). A finished match has none to stop.
    pub fn pause(&mut self) {
        self.paused = self.phase != Phase::Finished;
    }

    /// Lets time run again.
    pub fn resume(&mut self) {
        self.paused = false;
    }

    /// Starts the match again, with the same setup, seed and revision.
    pub fn reset(&mut self) {
        *self = Self::with_revision(self.setup, self.seed, self.revision);
    }

    fn rules(&self) -> &'static Rules {
        self.revision.rules(self.setup.variant)
    }

    fn arena(&self) -> Arena {
        Arena::new(self.rules(), &self.setup, self.physics)
    }

    fn play(&mut self, input: Input, events: &mut Events) {
        if input.serve && self.serve() {
            events.push(Event::Served);
        }
        let arena = self.arena();
        let live = self.phase == Phase::Rally && !input.hold_ball;
        let axes = [
            self.axis(Side::Left, &arena, input, live),
            self.axis(Side::Right, &arena, input, live),
        ];
        let scorer = arena.advance(&mut self.bodies, axes, live, events);
        if live {
            self.follow_rally(scorer, events);
        } else if !input.hold_ball && !input.manual_serve {
            self.count_down(events);
        }
    }

    fn axis(&mut self, side: Side, arena: &Arena, input: Input, live: bool) -> Axis {
        match self.setup.players[side.index()] {
            _ if side == Side::Right && arena.layout().target_height.is_some() => Axis::STILL,
            Player::Human => input.axes[side.index()],
            Player::Cpu(level) if live => {
                let skill = &self.rules().skills[level as usize];
                let observed = Observation {
                    rules: &self.rules().cpu,
                    arena,
                    bodies: &self.bodies,
                    fatigue: self.returns.saturating_sub(self.rules().tires_from - 1),
                };
                self.cpus[side.index()].play(side, skill, &observed, &mut self.cpu_random)
            }
            Player::Cpu(_) => Axis::STILL,
        }
    }

    fn count_down(&mut self, events: &mut Events) {
        self.countdown = self.countdown.map(|ticks| ticks.saturating_sub(1));
        if self.countdown == Some(0) && self.serve() {
            events.push(Event::Served);
        }
    }

    fn follow_rally(&mut self, scorer: Option<Side>, events: &mut Events) {
        self.tally.rally_ticks = self.tally.rally_ticks.saturating_add(1);
        self.tally.fastest_ball = self.tally.fastest_ball.max(self.bodies.speed);
        for event in events.iter() {
            match event {
                Event::Return { .. } => self.count_return(),
                Event::PaddleEnd { .. } => self.cpus.iter_mut().for_each(Cpu::predict_again),
                _ => {}
            }
            self.score_solo(event);
        }
        if let Some(side) = scorer {
            let points = self.multiplier().unwrap_or(1);
            self.score.add(side, points);
            self.serve_state.last_scorer = Some(side);
            events.push(Event::Point { side, points });
        }
        let may_end = scorer.is_some() || self.rules().stakes.is_some();
        if may_end && let Some(winner) = self.decided() {
            self.end_rally(Phase::Finished);
            events.push(Event::Finished { winner });
        } else if scorer.is_some() {
            self.end_rally(Phase::Waiting);
            self.countdown = self.serve_countdown();
        }
    }

    /// The wait after a point, if the game then serves by itself.
    fn serve_countdown(&self) -> Option<u32> {
        let nobody_to_serve = !self.setup.players.contains(&Player::Human);
        let automatic = !self.rules().rests_after_point || nobody_to_serve;
        automatic.then_some(self.rules().countdown)
    }

    fn count_return(&mut self) {
        self.returns = self.returns.saturating_add(1);
        self.tally.returns = self.tally.returns.saturating_add(1);
        self.tally.longest_rally = self.tally.longest_rally.max(self.returns);
        // A fast ball can turn twice in a tick, which a CPU would take for the same approach.
        self.cpus = [Cpu::default(); 2];
    }

    /// The winner, if the score or the clock ends the match.
    fn decided(&self) -> Option<Side> {
        let contender = match self.rules().end_wall() {
            Some(_) => Some(Side::Right),
            None => self.score.leader(),
        };
        contender.filter(|&side| {
            self.target()
                .is_some_and(|target| self.score.of(side) >= target)
                || self.ticks_left() == Some(0)
        })
    }

    fn end_rally(&mut self, phase: Phase) {
        self.arena().park(&mut self.bodies, self.serve_state);
        self.enter(phase);
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.countdown = None;
        self.returns = 0;
        self.targets_in_a_row = 0;
        self.cpus = [Cpu::default(); 2];
    }
}
