//! One player's side of a room, from the invitation to the last rematch.

use super::agreement::Agreement;
use super::hello;
use super::link::Link;
use super::rollback::Rollback;
use super::wire::{Body, MAX_PACKETS, Message, Packet, PeerState};
use super::{
    Ending, Interruption, Pause, SessionEvent, SocketCommand, SocketEvent, Stage, Summary, Token,
};
use crate::engine::{Game, Input, Player, Setup, Side, TICKS_PER_SECOND};

const TICK_MS: f64 = 1000.0 / TICKS_PER_SECOND as f64;
/// Milliseconds between polls while no ticks are due from them.
const REST_MS: f64 = 100.0;
/// The most time that one poll counts. A longer gap was this page's own sleep, not an outage.
const LONGEST_POLL_MS: f64 = 250.0;

/// One player's side of a room.
///
/// After any call, carry out its [commands](Self::take_commands) and show its [events](Self::take_events).
pub struct Session {
    side: Side,
    link: Link,
    agreement: Agreement,
    /// The first match's setup and seed. The guest learns them from the inviter.
    offer: Option<(Setup, u64)>,
    greeted: bool,
    rollback: Option<Rollback>,
    /// The latest round whose start has been announced.
    started: Option<u32>,
    ending: Option<Ending>,
    /// Acknowledgements wait here to ride with something more urgent.
    packets: Vec<Packet>,
    sent_state: PeerState,
    /// Milliseconds of play that polls have yet to turn into ticks.
    unplayed_ms: f64,
    events: Vec<SessionEvent>,
}

impl Session {
    /// Opens a room, to play `setup` on the left. `key` is this player's claim to the seat.
    pub fn host(key: Token, setup: Setup, seed: u64) -> Self {
        Self::new(Side::Left, Link::new("host", key), Some((setup, seed)))
    }

    /// Joins a room, to play the inviter's game on the right.
    pub fn join(key: Token) -> Self {
        Self::new(Side::Right, Link::new("join", key), None)
    }

    fn new(side: Side, link: Link, offer: Option<(Setup, u64)>) -> Self {
        Self {
            side,
            link,
            agreement: Agreement::default(),
            offer,
            greeted: false,
            rollback: None,
            started: None,
            ending: None,
            packets: Vec::new(),
            sent_state: PeerState::default(),
            unplayed_ms: 0.0,
            events: Vec::new(),
        }
    }

    /// Which paddle is this player's.
    pub fn side(&self) -> Side {
        self.side
    }

    /// What the connection is to do, in order.
    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        std::mem::take(&mut self.link.commands)
    }

    /// What the screen is to show, in order.
    pub fn take_events(&mut self) -> Vec<SessionEvent> {
        std::mem::take(&mut self.events)
    }

    /// Where things stand.
    pub fn summary(&self) -> Summary {
        let (agreement, interruption) = (&self.agreement, self.interruption());
        Summary {
            stage: match self.ending {
                Some(ending) => Stage::Ended(ending),
                None if self.started == Some(agreement.own.round) => Stage::Playing,
                None if self.link.has_met() => Stage::Starting,
                None if self.link.was_seated() => Stage::Waiting,
                None => Stage::Connecting,
            },
            interruption,
            pause: match interruption {
                _ if self.ending.is_some() => Some(Pause::Here),
                Some(Interruption::Connection { .. }) => Some(Pause::Connection),
                Some(Interruption::FriendAway) => Some(Pause::There),
                Some(Interruption::Away) => Some(Pause::Here),
                None if !agreement.is_paused() => None,
                None if agreement.paused_by_other => Some(Pause::There),
                None => Some(Pause::Here),
            },
            rematch: [agreement.own.wants_rematch, agreement.other.wants_rematch],
        }
    }

    /// The round-trip time to the other player in milliseconds, once it has been measured.
    pub fn round_trip(&self) -> Option<u32> {
        self.rollback.as_ref()?.round_trip()
    }

    /// Changes the inviter's choice of game, unless it has been offered already.
    pub fn choose(&mut self, setup: Setup) {
        if let Some((offered, _)) = self.offer.as_mut().filter(|_| !self.link.has_met()) {
            *offered = setup;
        }
    }

    /// Takes in what the connection did.
    pub fn receive(&mut self, event: &SocketEvent) {
        self.attempt(|session| {
            session.link.receive(event)?;
            match event {
                SocketEvent::Text(_) => session.greet(),
                SocketEvent::Bytes(bytes) => session.read(bytes)?,
                _ => {}
            }
            Ok(())
        });
    }

    /// Plays the tick that a frame found due, with this player's part of `input`.
    pub fn tick(&mut self, input: Input) {
        self.attempt(|session| session.play(input));
    }

    /// Lets `elapsed` milliseconds pass. Unless `frames` are supplying ticks, this plays the ones
    /// that are due, with no input. Returns how soon to call again, unless the session has ended.
    pub fn poll(&mut self, elapsed: f64, frames: bool) -> Option<f64> {
        let elapsed = elapsed.min(LONGEST_POLL_MS);
        self.attempt(|session| {
            let rollback = session.rollback.as_mut();
            let in_match = rollback.is_some_and(|rollback| {
                rollback.poll();
                rollback.is_under_way()
            });
            session
                .link
                .wait(elapsed, in_match, session.agreement.own.away)?;
            let due = session.is_running() && !frames;
            session.unplayed_ms = if due {
                session.unplayed_ms + elapsed
            } else {
                0.0
            };
            while session.unplayed_ms >= TICK_MS {
                session.unplayed_ms -= TICK_MS;
                session.play(Input::default())?;
            }
            Ok(())
        });
        let delay = if self.is_running() { TICK_MS } else { REST_MS };
        self.ending.is_none().then_some(delay)
    }

    /// Pauses or resumes for both players. During an [`Interruption`] there is no resuming.
    pub fn set_paused(&mut self, paused: bool) {
        if paused || self.interruption().is_none() {
            self.change(|session| session.agreement.set_paused(paused));
        }
    }

    /// Says whether this player is away from the court, as when the tab is hidden.
    pub fn set_away(&mut self, away: bool) {
        self.change(|session| {
            if std::mem::replace(&mut session.agreement.own.away, away) && !away {
                session.link.wake();
            }
        });
    }

    /// Asks for another match once this one is finished. It starts when both have asked.
    pub fn ask_for_rematch(&mut self) {
        self.change(|session| session.agreement.ask_for_rematch());
    }

    /// Closes the room.
    pub fn leave(&mut self) {
        self.attempt(|_| Err(Ending::Left));
    }

    fn interruption(&self) -> Option<Interruption> {
        if self.started.is_none() || self.ending.is_some() {
            None
        } else if !self.link.is_in_touch() {
            let seconds_left = self.link.seconds_left();
            Some(Interruption::Connection { seconds_left })
        } else if self.agreement.other.away {
            Some(Interruption::FriendAway)
        } else {
            self.agreement.own.away.then_some(Interruption::Away)
        }
    }

    /// When the other player has seen the end, the ticks up to it are played whatever the pause.
    fn is_running(&self) -> bool {
        let Summary { stage, pause, .. } = self.summary();
        stage == Stage::Playing
            && self.agreement.own.result.is_none()
            && (pause.is_none() || self.agreement.other.result.is_some())
    }

    fn greet(&mut self) {
        self.link.send(Message::Hello(hello::text()).encode());
        if let (Side::Left, Some((setup, seed))) = (self.side, self.offer) {
            self.link.send(Message::Offer { setup, seed }.encode());
        }
    }

    fn read(&mut self, bytes: &[u8]) -> Result<(), Ending> {
        match Message::decode(bytes).ok_or(Ending::BadMessages)? {
            Message::Hello(text) => {
                hello::check(&text)?;
                self.greeted = true;
            }
            Message::Offer { .. } if self.side == Side::Left => return Err(Ending::BadMessages),
            Message::Offer { setup, seed } => self.offer = self.offer.or(Some((setup, seed))),
            Message::Desync => return Err(Ending::Desync),
            // Messages that were under way when a connection dropped can come before the hello.
            Message::Play { state, packets } => {
                if let Some(rollback) = &mut self.rollback {
                    self.agreement.receive(state)?;
                    if state.round == self.agreement.own.round {
                        rollback.receive(&packets)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn play(&mut self, input: Input) -> Result<(), Ending> {
        let running = self.is_running();
        let Some(rollback) = self.rollback.as_mut().filter(|_| running) else {
            return Ok(());
        };
        let events = rollback.tick(input)?;
        self.events
            .push(SessionEvent::Tick(rollback.drawn_game(), events));
        if rollback.is_over() {
            let game = rollback.confirmed().clone();
            self.agreement.own.result = Some(game.state_hash());
            self.agreement.compare_results()?;
            let recorder = rollback.recorder().clone();
            self.events.push(SessionEvent::Finished(game, recorder));
        }
        Ok(())
    }

    fn change(&mut self, change: impl FnOnce(&mut Self)) {
        self.attempt(|session| {
            change(session);
            Ok(())
        });
    }

    /// Every change passes through here, and so is followed up or ends the session.
    fn attempt(&mut self, step: impl FnOnce(&mut Self) -> Result<(), Ending>) {
        if self.ending.is_some() {
            return;
        }
        self.ending = step(self).err();
        if self.ending == Some(Ending::Desync) {
            self.link.send(Message::Desync.encode());
        }
        if self.ending.is_some() {
            self.link.commands.push(SocketCommand::Leave);
        } else {
            self.follow_up();
            self.flush();
        }
    }

    fn follow_up(&mut self) {
        let first = self.greeted && self.rollback.is_none();
        if let Some((mut setup, seed)) = self.offer
            && (first || self.agreement.begin_rematch())
        {
            setup.players = [Player::Human; 2];
            let game = Game::new(setup, seed.wrapping_add(self.agreement.own.round.into()));
            self.rollback = Some(Rollback::new(game, self.side));
            self.packets.clear();
        }
        let Some(rollback) = &self.rollback else {
            return;
        };
        let round = Some(self.agreement.own.round);
        if rollback.is_ready() && self.started != round {
            self.started = round;
            self.events
                .push(SessionEvent::Started(rollback.drawn_game()));
        }
        // A moving ball waits for a Resume, so that it takes nobody by surprise.
        if self.interruption().is_some() && rollback.is_in_play() {
            self.agreement.set_paused(true);
        }
    }

    fn flush(&mut self) {
        let Some(rollback) = &mut self.rollback else {
            return;
        };
        self.packets.extend(rollback.take_outgoing());
        let state = self.agreement.own;
        let urgent = |packet: &Packet| !matches!(packet.body, Body::InputAck(_));
        while self.sent_state != state || self.packets.iter().any(urgent) {
            let count = self.packets.len().min(MAX_PACKETS);
            let packets = self.packets.drain(..count).collect();
            self.link.send(Message::Play { state, packets }.encode());
            self.sent_state = state;
        }
    }
}
