//! What an invitation link says.

use crate::engine::Variant;
use crate::online::Token;

#[derive(Clone, Copy, Debug)]
pub struct Invitation {
    pub room: Token,
    /// The inviter's game when the link was made, so that it can be named without asking the relay.
    pub game: Option<Variant>,
}

/// Every link to a room is the same address.
impl PartialEq for Invitation {
    fn eq(&self, other: &Self) -> bool {
        self.room == other.room
    }
}

impl From<Token> for Invitation {
    fn from(room: Token) -> Self {
        Self { room, game: None }
    }
}

impl Invitation {
    /// Reads `join=ROOM` or `join=ROOM/GAME`, in lower case. A sentence may go on after either.
    pub fn parse(fragment: &str) -> Option<Self> {
        let rest = fragment.strip_prefix("join=")?;
        let (room, game) = rest.split_once('/').unwrap_or((rest, ""));
        let named = |variant: &Variant| game.starts_with(variant.name());
        Some(Self {
            room: Token::parse(room)?,
            game: Variant::FOR_TWO.into_iter().find(named),
        })
    }

    /// The room is in the fragment, so the site's host and the referrer never see it.
    pub fn fragment(self) -> String {
        let game = self.game.map(|game| format!("/{}", game.name()));
        format!("join={}{}", self.room, game.unwrap_or_default())
    }
}
