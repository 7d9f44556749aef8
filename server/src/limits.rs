use std::time::Duration;

use crate::api::ApiLimits;

/// What one relay allows. The defaults lie well above real play, in which a player sends
/// about 70 messages a second of under 100 bytes each.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Bytes in one message.
    pub message_bytes: usize,
    /// Messages a second from one player, sustained.
    pub message_rate: u32,
    /// Messages from one player at once, as when a stalled connection clears.
    pub message_burst: u32,
    /// Messages waiting for one player to read them.
    pub backlog: usize,
    /// Rooms. Past it, a new one takes the place of the one that has stood empty longest.
    pub rooms: usize,
    /// Players' connections. As many again may be fetching the site; further ones queue.
    pub connections: usize,
    /// Time to send a request's headers, and then to ask for a seat.
    pub greeting: Duration,
    /// Time without a sign of life. The relay pings three times within it.
    pub silence: Duration,
    /// Time that a connected player may go without sending a message.
    pub idle: Duration,
    /// Time that a room with nobody in it admits a new guest. A phone drops its connection
    /// while its owner is in another app, sending the link.
    pub vacancy: Duration,
    /// What the leaderboard and sync allow.
    pub api: ApiLimits,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            message_bytes: 2048,
            message_rate: 240,
            message_burst: 1200,
            backlog: 256,
            rooms: 2000,
            connections: 4000,
            greeting: Duration::from_secs(10),
            silence: Duration::from_secs(45),
            idle: Duration::from_secs(60 * 60),
            vacancy: Duration::from_secs(60 * 60),
            api: ApiLimits::default(),
        }
    }
}
