//! A browser's WebSocket, speaking in orders and reports.

use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, CloseEvent, Event, MessageEvent, WebSocket};

use super::{Order, Report};

/// The close code with which a player gives up the seat.
const LEAVING: u16 = 1000;
/// Any other keeps it.
const REDIALLING: u16 = 4900;

/// The connection to one room, through as many WebSockets as it takes.
pub struct Socket {
    url: String,
    dials: u32,
    report: Rc<dyn Fn(Report)>,
    current: Option<(WebSocket, [EventListener; 3])>,
}

impl Socket {
    /// Opens nothing until it is ordered to. `report` is never called from within an order.
    pub fn new(url: String, report: impl Fn(Report) + 'static) -> Self {
        Self {
            url,
            dials: 0,
            report: Rc::new(report),
            current: None,
        }
    }

    /// Carries out an order. What cannot be sent is lost, as with any dropped connection, and
    /// a URL that the browser refuses is a relay that does not answer.
    pub fn obey(&mut self, order: Order) {
        let sockets = self.current.iter().map(|(socket, _)| socket);
        let mut open = sockets.filter(|socket| socket.ready_state() == WebSocket::OPEN);
        match order {
            Order::Dial => {
                self.close(REDIALLING);
                // After each failure Firefox delays the same path by half as long again, which
                // soon outlasts a match's patience. The link paces the attempts instead.
                self.dials += 1;
                let socket = WebSocket::new(&format!("{}/{}", self.url, self.dials));
                self.current = socket.ok().map(|socket| self.listen(socket));
            }
            Order::Text(text) => drop(open.next().map(|to| to.send_with_str(&text))),
            Order::Bytes(bytes) => drop(open.next().map(|to| to.send_with_u8_array(&bytes))),
            Order::Leave => self.close(LEAVING),
        }
    }

    fn listen(&self, socket: WebSocket) -> (WebSocket, [EventListener; 3]) {
        socket.set_binary_type(BinaryType::Arraybuffer);
        let on = |kind, read: fn(&Event) -> Report| {
            let report = self.report.clone();
            EventListener::new(&socket, kind, move |event| report(read(event)))
        };
        let listeners = [
            on("open", |_| Report::Opened),
            on("close", |event| {
                Report::Closed(event.unchecked_ref::<CloseEvent>().code())
            }),
            on("message", |event| {
                let data = event.unchecked_ref::<MessageEvent>().data();
                let bytes = || Report::Bytes(Uint8Array::new(&data).to_vec());
                data.as_string().map_or_else(bytes, Report::Text)
            }),
        ];
        (socket, listeners)
    }

    fn close(&mut self, code: u16) {
        if let Some((socket, _listeners)) = self.current.take() {
            // It throws only for a code that pages may not use.
            let _ = socket.close_with_code(code);
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.close(LEAVING);
    }
}
