//! What a tick reports.

use std::ops::Deref;

use arrayvec::ArrayVec;
use glam::DVec2;

use super::Side;

/// The most contacts that one tick resolves. The rest of its motion is dropped.
pub const MAX_CONTACTS: usize = 32;

/// A tick's contacts, and beside them a serve, a point and the end of the match.
const MAX_EVENTS: usize = MAX_CONTACTS + 3;

/// Something that happened during a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Event {
    /// A rally began.
    Served,
    /// The ball bounced off a wall.
    Wall {
        /// The ball's centre.
        at: DVec2,
        /// The unit vector out of the wall.
        normal: DVec2,
    },
    /// A paddle sent the ball back.
    Return {
        /// Whose paddle.
        side: Side,
        /// The ball's centre.
        at: DVec2,
        /// The unit vector out of the paddle.
        normal: DVec2,
    },
    /// The ball bounced off a paddle's end or back, which is not a return.
    PaddleEnd {
        /// Whose paddle.
        side: Side,
        /// The ball's centre.
        at: DVec2,
        /// The unit vector out of the paddle.
        normal: DVec2,
    },
    /// A rally was won.
    Point {
        /// Who won it.
        side: Side,
        /// What it was worth.
        points: u32,
    },
    /// The match ended.
    Finished {
        /// Who won it.
        winner: Side,
    },
    /// The ball bounced off the target on a wall.
    Target {
        /// The ball's centre.
        at: DVec2,
        /// The unit vector out of the wall.
        normal: DVec2,
    },
}

impl Event {
    /// For a bounce, the ball's centre and the surface's normal.
    pub fn contact(&self) -> Option<(DVec2, DVec2)> {
        match *self {
            Self::Wall { at, normal }
            | Self::Target { at, normal }
            | Self::Return { at, normal, .. }
            | Self::PaddleEnd { at, normal, .. } => Some((at, normal)),
            Self::Served | Self::Point { .. } | Self::Finished { .. } => None,
        }
    }
}

/// One tick's events in time order: a slice that lives on the stack.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Events(ArrayVec<Event, MAX_EVENTS>);

impl Events {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn push(&mut self, event: Event) {
        let pushed = self.0.try_push(event).is_ok();
        debug_assert!(pushed, "a tick has at most MAX_EVENTS events");
    }
}

impl Deref for Events {
    type Target = [Event];

    fn deref(&self) -> &[Event] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Events {
    type Item = &'a Event;
    type IntoIter = std::slice::Iter<'a, Event>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
