//! Two players, and between them a relay and a network with delay.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::engine::{
    Axis, Event, Game, Input, Phase, Recorder, Setup, Side, TICKS_PER_SECOND, Variant, WinScore,
};
use crate::online::wire::Message;
use crate::online::{Ending, Session, SessionEvent, SocketCommand, SocketEvent, Stage, Token};

pub const LEFT: usize = 0;
pub const RIGHT: usize = 1;
pub const TICK_MS: f64 = 1000.0 / TICKS_PER_SECOND as f64;
pub const KEY: Token = Token([7; 16]);

/// A session, and all that its screen has been told.
pub struct Seat {
    pub session: Session,
    pub shown: Option<Game>,
    pub events: Vec<Event>,
    pub finishes: Vec<(Game, Recorder)>,
    pub sent: Vec<Vec<u8>>,
    /// While set, its connection is closed and cannot be opened.
    pub unplugged: bool,
    seated: bool,
    /// What is on its way here, and the tick at which it is due.
    inbox: VecDeque<(u32, SocketEvent)>,
}

impl Seat {
    pub fn game(&self) -> &Game {
        self.shown.as_ref().unwrap()
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.session.summary().stage {
            Stage::Ended(ending) => Some(ending),
            _ => None,
        }
    }
}

pub struct Simulation {
    pub seats: [Seat; 2],
    /// Ticks that a message takes, and up to how many more.
    pub delay: u32,
    pub jitter: u32,
    /// While set, nothing arrives and nothing is lost.
    pub stalled: bool,
    /// May change each message that the left player sends.
    pub tamper: Box<dyn FnMut(&mut Message)>,
    pub random: Pcg32,
    now: u32,
}

pub fn setup(variant: Variant, points: u16) -> Setup {
    Setup {
        variant,
        win_score: WinScore::Points(points),
        ..Setup::default()
    }
}

pub fn moving(axis: Axis) -> Input {
    Input {
        axes: [axis; 2],
        ..Input::default()
    }
}

/// Chases the ball, badly enough to miss it.
pub fn erratic_axis(game: &Game, side: Side, random: &mut Pcg32) -> Axis {
    match random.next_u32() % 4 {
        0 => game.axis_toward(side, game.ball_centre().y),
        _ => Axis::from(random.next_u32() as i8),
    }
}

pub fn serving() -> Input {
    Input {
        serve: true,
        ..Input::default()
    }
}

impl Simulation {
    /// Two players who have yet to dial, 150 ms apart there and back.
    pub fn new(setup: Setup, seed: u64) -> Self {
        let seat = |session| Seat {
            session,
            shown: None,
            events: Vec::new(),
            finishes: Vec::new(),
            sent: Vec::new(),
            unplugged: false,
            seated: false,
            inbox: VecDeque::new(),
        };
        Self {
            seats: [Session::host(KEY, setup, seed), Session::join(KEY)].map(seat),
            delay: 4,
            jitter: 2,
            stalled: false,
            tamper: Box::new(|_| {}),
            random: Pcg32::new(seed, 0),
            now: 0,
        }
    }

    pub fn started(setup: Setup, seed: u64) -> Self {
        let mut sim = Self::new(setup, seed);
        sim.until(|seat| seat.shown.is_some());
        sim
    }

    /// A match whose players are a tick apart, and so start in step.
    pub fn side_by_side(setup: Setup) -> Self {
        let mut sim = Self::new(setup, 0);
        (sim.delay, sim.jitter) = (1, 0);
        sim.until(|seat| seat.shown.is_some());
        sim
    }

    /// Classic, some way into its first rally.
    pub fn in_rally() -> Self {
        let mut sim = Self::started(Setup::default(), 0);
        sim.step([serving(), Input::default()]);
        sim.idle(20);
        assert!(sim.both(|seat| seat.game().phase() == Phase::Rally));
        sim
    }

    pub fn both(&self, test: impl Fn(&Seat) -> bool) -> bool {
        self.seats.iter().all(test)
    }

    /// One tick of time, in which each player's frame loop offers an input.
    pub fn step(&mut self, inputs: [Input; 2]) {
        self.now += 1;
        for side in [LEFT, RIGHT] {
            let seat = &mut self.seats[side];
            let due = |(at, _): &(u32, SocketEvent)| *at <= self.now && !self.stalled;
            while seat.inbox.front().is_some_and(due) {
                seat.session.receive(&seat.inbox.pop_front().unwrap().1);
            }
            seat.session.tick(inputs[side]);
            seat.session.poll(TICK_MS, true);
            self.drain(side);
        }
    }

    pub fn idle(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step([Input::default(); 2]));
    }

    /// Lets real time pass too when little is under way, since ggrs resends by the real clock.
    pub fn until(&mut self, done: impl Fn(&Seat) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !self.both(&done) {
            assert!(Instant::now() < deadline, "the condition never held");
            self.idle(1);
            if self.seats.iter().any(|seat| seat.inbox.is_empty()) {
                std::thread::sleep(Duration::from_millis(4));
            }
        }
    }

    /// Inputs that serve now and then, and are hard to predict.
    pub fn erratic_inputs(&mut self) -> [Input; 2] {
        Side::BOTH.map(|side| {
            let game = self.seats[side.index()].game();
            let axis = erratic_axis(game, side, &mut self.random);
            Input {
                serve: self.random.next_u32().is_multiple_of(20),
                ..moving(axis)
            }
        })
    }

    pub fn play_out(&mut self) {
        let played = self.seats[LEFT].finishes.len();
        for _ in 0..100_000 {
            if self.seats.iter().any(|seat| seat.finishes.len() > played) {
                return self.until(|seat| seat.finishes.len() > played);
            }
            assert_eq!(self.seats.each_ref().map(Seat::ending), [None; 2]);
            let inputs = self.erratic_inputs();
            self.step(inputs);
        }
        panic!("the match never ended");
    }

    /// Cuts a connection, with all that was on its way in either direction.
    pub fn unplug(&mut self, side: usize) {
        self.seats.iter_mut().for_each(|seat| seat.inbox.clear());
        (self.seats[side].unplugged, self.seats[side].seated) = (true, false);
        self.deliver(side, SocketEvent::Closed(1006));
        self.announce();
    }

    fn drain(&mut self, side: usize) {
        let seat = &mut self.seats[side];
        for event in seat.session.take_events() {
            match event {
                SessionEvent::Started(game) => seat.shown = Some(game),
                SessionEvent::Tick(game, events) => {
                    seat.shown = Some(game);
                    seat.events.extend(events);
                }
                SessionEvent::Finished(game, recorder) => seat.finishes.push((game, recorder)),
            }
        }
        for command in seat.session.take_commands() {
            self.execute(side, command);
        }
    }

    fn execute(&mut self, side: usize, command: SocketCommand) {
        match command {
            SocketCommand::Dial if self.seats[side].unplugged => {
                self.deliver(side, SocketEvent::Closed(1006))
            }
            SocketCommand::Dial => self.deliver(side, SocketEvent::Opened),
            SocketCommand::Text(_) => {
                self.seats[side].seated = true;
                self.announce();
            }
            SocketCommand::Bytes(bytes) if self.both(|seat| seat.seated) => {
                let mut message = Message::decode(&bytes).unwrap();
                if side == LEFT {
                    (self.tamper)(&mut message);
                }
                self.seats[side].sent.push(bytes);
                self.deliver(1 - side, SocketEvent::Bytes(message.encode()));
            }
            SocketCommand::Bytes(_) => {}
            SocketCommand::Leave => self.deliver(1 - side, SocketEvent::Closed(4020)),
        }
    }

    fn announce(&mut self) {
        let together = self.both(|seat| seat.seated);
        for side in [LEFT, RIGHT] {
            if self.seats[side].seated {
                let notice = if together { "together" } else { "alone" };
                self.deliver(side, SocketEvent::Text(notice.into()));
            }
        }
    }

    fn deliver(&mut self, side: usize, event: SocketEvent) {
        let due = self.now + self.delay + self.random.next_u32() % (self.jitter + 1);
        self.seats[side].inbox.push_back((due, event));
    }
}
