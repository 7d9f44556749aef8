//! Everything that the connections share.

use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::limits::Limits;
use crate::rooms::Rooms;

pub struct Relay {
    pub limits: Limits,
    pub rooms: Rooms,
    pub stopping: CancellationToken,
    pub tasks: TaskTracker,
    /// A permit for each player who may yet connect.
    pub connections: Semaphore,
}

impl Relay {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            rooms: Rooms::new(limits),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            connections: Semaphore::new(limits.connections),
        }
    }
}
