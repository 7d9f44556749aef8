//! Why a session stopped.

/// Why a session stopped for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// No relay answered.
    NoRelay,
    /// The relay has all the rooms or connections that it allows.
    RelayBusy,
    /// The invitation is not a room id.
    DamagedLink,
    /// The room has closed.
    Expired,
    /// Two others have the seats.
    RoomFull,
    /// The other player has another version of the game.
    OtherVersion,
    /// The other player has another revision of the rules.
    OtherRevision,
    /// The two games no longer agree.
    Desync,
    /// The other player sent something malformed, oversized or too often.
    BadMessages,
    /// The relay refused what this player sent.
    Expelled,
    /// Nobody came for as long as the relay waits.
    Idle,
    /// The other player left.
    FriendLeft,
    /// This player left.
    Left,
    /// The connection did not come back in time.
    ConnectionLost,
}

impl Ending {
    /// The ending that one of the relay's close codes means. After any other, dial again.
    pub(super) fn of_close_code(code: u16) -> Option<Self> {
        Some(match code {
            4000..=4002 => Self::Expelled,
            4005 => Self::Idle,
            4010 => Self::Expired,
            4011 => Self::RoomFull,
            4012 | 4013 => Self::RelayBusy,
            4020 => Self::FriendLeft,
            4021 => Self::BadMessages,
            _ => return None,
        })
    }

    /// What to tell the player.
    pub const fn message(self) -> &'static str {
        match self {
            Self::NoRelay => {
                "Online play needs a relay, and none answered. Check your connection. \
                 If this is your site, serve it with pong-server or name a relay in the page."
            }
            Self::RelayBusy => "The relay is busy. Try again in a few minutes.",
            Self::DamagedLink => {
                "This invitation link is cut short or damaged. Ask your friend to send it again."
            }
            Self::Expired => "This invitation has expired. Ask your friend for a new link.",
            Self::RoomFull => "This room is full: two players have already taken it.",
            Self::OtherVersion => {
                "You and your friend have different versions of the game. \
                 Both reload the page, then make a new invitation."
            }
            Self::OtherRevision => {
                "You and your friend have different revisions of the rules. \
                 Both reload the page, then make a new invitation."
            }
            Self::Desync => "The two games fell out of sync, so the match was stopped.",
            Self::BadMessages => {
                "The match was stopped: the other player's game sent invalid messages, or too many."
            }
            Self::Expelled => "The match was stopped: the relay refused this game's messages.",
            Self::Idle => "The invitation expired: nobody came.",
            Self::FriendLeft => "Your friend left.",
            Self::Left => "You left the match.",
            Self::ConnectionLost => "The connection was lost, and did not come back in 30 seconds.",
        }
    }
}
