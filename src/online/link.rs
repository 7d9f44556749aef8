//! Keeping a seat at the relay: dialling, dialling again, and giving up.

use super::{Ending, Token};

/// Milliseconds without a message after which the players are out of touch.
const MAX_SILENCE: f64 = 1000.0;
/// Milliseconds from a closed connection to the next attempt.
const RETRY: f64 = 1000.0;
/// Milliseconds after which a connection that says nothing is taken to be dead.
const DEAD: f64 = 8000.0;
/// Milliseconds that an outage may last.
const MAX_OUTAGE: f64 = 30_000.0;

/// What a connection is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    /// Open a new connection to the room. The old one must give no more events.
    Dial,
    /// Send text, which is for the relay.
    Text(String),
    /// Send bytes, which are for the other player.
    Bytes(Vec<u8>),
    /// Close with code 1000, which closes the room.
    Leave,
}

/// What a connection did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    /// It opened.
    Opened,
    /// The relay said something.
    Text(String),
    /// The other player said something.
    Bytes(Vec<u8>),
    /// It closed with this code.
    Closed(u16),
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Dialling,
    Down,
    Alone,
    Together,
}

pub struct Link {
    claim: String,
    state: State,
    was_seated: bool,
    has_met: bool,
    /// Milliseconds since the state changed or a message came.
    quiet: f64,
    /// Milliseconds since a message came.
    since_message: f64,
    /// Milliseconds counted against [`MAX_OUTAGE`].
    outage: f64,
    pub commands: Vec<SocketCommand>,
}

impl Link {
    pub fn new(verb: &str, key: Token) -> Self {
        Self {
            claim: format!("{verb} {key}"),
            state: State::Dialling,
            was_seated: false,
            has_met: false,
            quiet: 0.0,
            since_message: 0.0,
            outage: 0.0,
            commands: vec![SocketCommand::Dial],
        }
    }

    pub fn was_seated(&self) -> bool {
        self.was_seated
    }

    pub fn has_met(&self) -> bool {
        self.has_met
    }

    fn is_together(&self) -> bool {
        self.state == State::Together
    }

    pub fn is_in_touch(&self) -> bool {
        self.is_together() && self.since_message < MAX_SILENCE
    }

    /// The seconds until it gives up, if it is going to.
    pub fn seconds_left(&self) -> Option<u32> {
        (self.outage > 0.0).then(|| ((MAX_OUTAGE - self.outage) / 1000.0).ceil() as u32)
    }

    pub fn send(&mut self, bytes: Vec<u8>) {
        if self.is_together() {
            self.commands.push(SocketCommand::Bytes(bytes));
        }
    }

    pub fn receive(&mut self, event: &SocketEvent) -> Result<(), Ending> {
        match event {
            SocketEvent::Opened => self.commands.push(SocketCommand::Text(self.claim.clone())),
            SocketEvent::Text(notice) => {
                self.was_seated = true;
                self.enter(match notice.as_str() {
                    "together" => State::Together,
                    _ => State::Alone,
                });
                self.has_met |= self.is_together();
            }
            SocketEvent::Bytes(_) => {
                (self.quiet, self.since_message, self.outage) = (0.0, 0.0, 0.0)
            }
            SocketEvent::Closed(code) => match (Ending::of_close_code(*code), self.was_seated) {
                (ending, false) => return Err(ending.unwrap_or(Ending::NoRelay)),
                // A relay that has restarted has no room until the inviter is back.
                (None | Some(Ending::Expired | Ending::RelayBusy), true) => self.enter(State::Down),
                (Some(ending), true) => return Err(ending),
            },
        }
        Ok(())
    }

    /// Lets time pass. Outside a match either player may well be in another app, sending
    /// the link, so the only outage is that of a player who is not `away`.
    pub fn wait(&mut self, elapsed: f64, in_match: bool, away: bool) -> Result<(), Ending> {
        self.quiet += elapsed;
        self.since_message += elapsed;
        let seated = matches!(self.state, State::Alone | State::Together);
        let cut_off = if in_match {
            !self.is_in_touch()
        } else {
            !seated && !away
        };
        self.outage = if cut_off { self.outage + elapsed } else { 0.0 };
        if self.outage >= MAX_OUTAGE {
            return Err(Ending::ConnectionLost);
        }
        let limit = match self.state {
            State::Alone => f64::INFINITY,
            State::Down => RETRY,
            State::Dialling | State::Together => DEAD,
        };
        if self.quiet >= limit {
            if !self.was_seated {
                return Err(Ending::NoRelay);
            }
            self.dial();
        }
        Ok(())
    }

    /// The tab is back in view. A phone may have cut its connection without a word, and a
    /// player who is alone expects no messages whose absence would show it.
    pub fn wake(&mut self) {
        if self.state == State::Alone {
            self.dial();
        }
    }

    fn dial(&mut self) {
        self.enter(State::Dialling);
        self.commands.push(SocketCommand::Dial);
    }

    fn enter(&mut self, state: State) {
        self.state = state;
        self.quiet = 0.0;
    }
}
