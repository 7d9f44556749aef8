//! Keeping a seat at the relay: dialling, dialling again, and giving up.

use super::{Ending, Token};

/// Milliseconds without a letter after which the players are out of touch.
const LAPSE: f64 = 1000.0;
/// Milliseconds from a closed connection to the next attempt.
const RETRY: f64 = 1000.0;
/// Milliseconds after which a connection that says nothing is taken to be dead.
const DEAD: f64 = 8000.0;
/// Milliseconds for which an outage is borne.
const PATIENCE: f64 = 30_000.0;

/// What a connection is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Open a new connection to the room. Nothing more is to be heard of the old one.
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
pub enum Report {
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
    /// Milliseconds since the state changed or a letter came.
    quiet: f64,
    /// Milliseconds since a letter came.
    unheard: f64,
    /// Milliseconds counted against [`PATIENCE`].
    outage: f64,
    pub orders: Vec<Order>,
}

impl Link {
    pub fn new(verb: &str, key: Token) -> Self {
        Self {
            claim: format!("{verb} {key}"),
            state: State::Dialling,
            was_seated: false,
            has_met: false,
            quiet: 0.0,
            unheard: 0.0,
            outage: 0.0,
            orders: vec![Order::Dial],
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
        self.is_together() && self.unheard < LAPSE
    }

    /// The seconds until it gives up, if it is going to.
    pub fn seconds_left(&self) -> Option<u32> {
        (self.outage > 0.0).then(|| ((PATIENCE - self.outage) / 1000.0).ceil() as u32)
    }

    pub fn send(&mut self, bytes: Vec<u8>) {
        if self.is_together() {
            self.orders.push(Order::Bytes(bytes));
        }
    }

    pub fn hear(&mut self, report: &Report) -> Result<(), Ending> {
        match report {
            Report::Opened => self.orders.push(Order::Text(self.claim.clone())),
            Report::Text(notice) => {
                self.was_seated = true;
                self.enter(match notice.as_str() {
                    "together" => State::Together,
                    _ => State::Alone,
                });
                self.has_met |= self.is_together();
            }
            Report::Bytes(_) => (self.quiet, self.unheard, self.outage) = (0.0, 0.0, 0.0),
            Report::Closed(code) => match (Ending::of_close_code(*code), self.was_seated) {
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
        self.unheard += elapsed;
        let seated = matches!(self.state, State::Alone | State::Together);
        let cut_off = if in_match {
            !self.is_in_touch()
        } else {
            !seated && !away
        };
        self.outage = if cut_off { self.outage + elapsed } else { 0.0 };
        if self.outage >= PATIENCE {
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
    /// player who is alone expects no letters whose absence would show it.
    pub fn wake(&mut self) {
        if self.state == State::Alone {
            self.dial();
        }
    }

    fn dial(&mut self) {
        self.enter(State::Dialling);
        self.orders.push(Order::Dial);
    }

    fn enter(&mut self, state: State) {
        self.state = state;
        self.quiet = 0.0;
    }
}
