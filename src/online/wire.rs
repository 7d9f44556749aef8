//! What the two players send each other, in postcard.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::engine::Setup;

/// The most packets in one message. Eight of the largest fit the relay's 2,048 bytes.
pub const MAX_PACKETS: usize = 8;

/// One WebSocket message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Message {
    /// Sent each time the players meet. Every version must keep this first and as it is.
    /// [`hello`](super::hello) has its text.
    Hello(String),
    /// The inviter's choice of match, sent after each hello.
    Offer { setup: Setup, seed: u64 },
    Play {
        state: PeerState,
        packets: Vec<Packet>,
    },
    /// The sender found a desync, and is leaving.
    Desync,
}

impl Message {
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        match postcard::take_from_bytes(bytes).ok()? {
            (Self::Play { packets, .. }, _) if packets.len() > MAX_PACKETS => None,
            (message, []) => Some(message),
            _ => None,
        }
    }
}

/// Where a player stands. Every message repeats it, so a dropped connection loses no request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PeerState {
    /// Which match this is, from 0.
    pub round: u32,
    /// Counts this match's pauses and resumes by either player: odd is paused.
    pub pauses: u32,
    /// The player cannot see the court.
    pub away: bool,
    /// The final state hash, once the end of the match is confirmed.
    pub result: Option<u64>,
    pub wants_rematch: bool,
}

/// A `ggrs::Message`, field for field. ggrs keeps its own fields private, and they have to be
/// [checked](super::filter) before it reads them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Packet {
    pub magic: u16,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input(Inputs),
    InputAck(i32),
    QualityReport { advantage: i16, ping: u128 },
    QualityReply { pong: u128 },
    ChecksumReport { checksum: u128, frame: i32 },
    KeepAlive,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inputs {
    /// For each player: whether disconnected, and the last frame heard of.
    pub players: Vec<(bool, i32)>,
    pub disconnect: bool,
    pub start_frame: i32,
    pub ack_frame: i32,
    /// One input for each frame from `start_frame`, run-length encoded.
    pub bytes: Vec<u8>,
}

/// Turns a `ggrs::Message` into a [`Packet`], or back.
pub fn convert<To: DeserializeOwned>(from: &impl Serialize) -> Option<To> {
    postcard::from_bytes(&postcard::to_allocvec(from).ok()?).ok()
}
