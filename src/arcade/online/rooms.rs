//! Where a room is.

use crate::arcade::server;
use crate::online::Token;

/// The room's WebSocket.
pub fn socket_url(room: Token) -> Option<String> {
    Some(server::url(&format!("rooms/{room}"))?.replacen("http", "ws", 1))
}
