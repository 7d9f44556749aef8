//! Who sits where, and the queues between them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::ws::Message;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout};

use crate::close_reason::CloseReason;
use crate::limits::Limits;
use crate::secret::Secret;

/// How long a full queue may stay full before its reader is dropped.
const READER_GRACE: Duration = Duration::from_secs(2);
/// Places in a queue that messages leave free for the relay's own notices.
const NOTICES: usize = 4;

/// A client's first message: `host KEY` or `join KEY`.
pub struct Claim {
    opens_room: bool,
    key: Secret,
}

impl Claim {
    pub fn parse(text: &str) -> Option<Self> {
        let (verb, key) = text.split_once(' ')?;
        let opens_room = match verb {
            "host" => true,
            "join" => false,
            _ => return None,
        };
        Secret::parse(key).map(|key| Self { opens_room, key })
    }
}

/// What the room has for one connection.
pub struct Inbox {
    pub messages: mpsc::Receiver<Message>,
    /// Apart from the messages, so that it gets past a full queue.
    pub close: oneshot::Receiver<CloseReason>,
}

/// The room's end of an [`Inbox`].
struct Connection {
    number: u64,
    messages: mpsc::Sender<Message>,
    close: oneshot::Sender<CloseReason>,
}

#[derive(Default)]
struct Seat {
    key: Option<Secret>,
    connection: Option<Connection>,
}

struct Room {
    seats: [Seat; 2],
    lines_opened: u64,
    last_departure: Instant,
}

impl Room {
    fn new() -> Self {
        Self {
            seats: Default::default(),
            lines_opened: 0,
            last_departure: Instant::now(),
        }
    }

    fn players(&self) -> usize {
        self.seats
            .iter()
            .filter(|seat| seat.connection.is_some())
            .count()
    }

    fn seat_for(&self, key: Secret) -> Option<usize> {
        let find = |key| self.seats.iter().position(|seat| seat.key == key);
        find(Some(key)).or_else(|| find(None))
    }

    fn deliver(&mut self, seat: usize, message: Message) {
        let Some(connection) = &self.seats[seat].connection else {
            return;
        };
        if connection.messages.try_send(message).is_err() {
            self.dismiss(seat, CloseReason::SlowReader);
            self.announce();
        }
    }

    fn announce(&mut self) {
        for seat in 0..2 {
            let together = self.players() == 2;
            let notice = if together { "together" } else { "alone" };
            self.deliver(seat, Message::text(notice));
        }
    }

    fn disconnect(&mut self, seat: usize) -> Option<Connection> {
        self.last_departure = Instant::now();
        self.seats[seat].connection.take()
    }

    fn dismiss(&mut self, seat: usize, reason: CloseReason) {
        if let Some(connection) = self.disconnect(seat) {
            // An error means that the connection has already ended.
            let _ = connection.close.send(reason);
        }
    }
}

/// Every open room. Each has its own lock, so messages never wait for another room.
pub struct Rooms {
    limits: Limits,
    open: Mutex<HashMap<Secret, Arc<Mutex<Room>>>>,
}

impl Rooms {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            open: Mutex::default(),
        }
    }

    /// Gives the claimant its own seat back, or else a free one.
    pub fn enter(&self, id: Secret, claim: &Claim) -> Result<(Place, Inbox), CloseReason> {
        let mut open = lock(&self.open);
        if !open.contains_key(&id) {
            if !claim.opens_room {
                return Err(CloseReason::NoSuchRoom);
            }
            if open.len() >= self.limits.rooms {
                return Err(CloseReason::TooManyRooms);
            }
            open.insert(id, Arc::new(Mutex::new(Room::new())));
        }
        let shared = &open[&id];
        let mut room = lock(shared);
        let seat = room.seat_for(claim.key).ok_or(CloseReason::RoomFull)?;
        room.dismiss(seat, CloseReason::Replaced);
        room.lines_opened += 1;

        let (message_sender, messages) = mpsc::channel(self.limits.backlog + NOTICES);
        let (close_sender, close) = oneshot::channel();
        let number = room.lines_opened;
        room.seats[seat] = Seat {
            key: Some(claim.key),
            connection: Some(Connection {
                number,
                messages: message_sender,
                close: close_sender,
            }),
        };
        room.announce();
        let place = Place {
            id,
            room: Arc::clone(shared),
            seat,
            number,
        };
        Ok((place, Inbox { messages, close }))
    }

    /// Closes a player's room for good, and tells the other player why.
    pub fn close(&self, place: &Place, reason: CloseReason) {
        let mut open = lock(&self.open);
        if let Some(mut room) = place.room() {
            room.disconnect(place.seat);
            room.dismiss(1 - place.seat, reason);
            open.remove(&place.id);
        }
    }

    /// Forgets the rooms that have stood empty for too long.
    pub fn sweep(&self) {
        lock(&self.open).retain(|_, room| {
            let room = lock(room);
            room.players() > 0 || room.last_departure.elapsed() < self.limits.vacancy
        });
    }
}

/// One connection's hold on a seat. Dropping it keeps the seat for the same key.
pub struct Place {
    id: Secret,
    room: Arc<Mutex<Room>>,
    seat: usize,
    number: u64,
}

impl Place {
    /// Passes a message to the other player. With nobody there, it is dropped.
    ///
    /// A burst can outrun a reader who is in no way slow, so a full queue first holds the sender up.
    pub async fn forward(&self, message: Message) {
        let queue = self.room().and_then(|room| {
            let connection = room.seats[1 - self.seat].connection.as_ref();
            connection.map(|connection| connection.messages.clone())
        });
        if let Some(queue) = queue
            && timeout(READER_GRACE, queue.reserve_many(1 + NOTICES))
                .await
                .is_err()
        {
            return self.drop_reader(&queue);
        }
        if let Some(mut room) = self.room() {
            room.deliver(1 - self.seat, message);
        }
    }

    fn drop_reader(&self, queue: &mpsc::Sender<Message>) {
        let other = 1 - self.seat;
        if let Some(mut room) = self.room()
            && let Some(connection) = &room.seats[other].connection
            && connection.messages.same_channel(queue)
        {
            room.dismiss(other, CloseReason::SlowReader);
            room.announce();
        }
    }

    /// The room, unless this connection has been dismissed from it.
    fn room(&self) -> Option<MutexGuard<'_, Room>> {
        let room = lock(&self.room);
        let number = room.seats[self.seat].connection.as_ref()?.number;
        (number == self.number).then_some(room)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        if let Some(mut room) = self.room() {
            room.disconnect(self.seat);
            room.announce();
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
