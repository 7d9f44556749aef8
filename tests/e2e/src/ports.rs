//! Ports on loopback.

use std::collections::BTreeSet;
use std::net::{TcpListener, TcpStream};
use std::sync::Mutex;

use crate::wait::{PATIENCE, poll};

/// Listens on a port that no earlier test has had. A browser outlives its test, and would bring
/// the storage and the cache of the old site to a new one on the same port.
pub fn listen() -> TcpListener {
    static USED: Mutex<BTreeSet<u16>> = Mutex::new(BTreeSet::new());
    loop {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
        if USED.lock().unwrap().insert(port_of(&listener)) {
            return listener;
        }
    }
}

pub fn port_of(listener: &TcpListener) -> u16 {
    listener.local_addr().expect("a bound address").port()
}

/// A port for another program to listen on.
pub fn free_port() -> u16 {
    port_of(&listen())
}

pub fn wait_for_port(program: &str, port: u16) {
    poll(PATIENCE, || TcpStream::connect(("127.0.0.1", port)).ok())
        .unwrap_or_else(|| panic!("{program} did not start. `./dev test e2e` sets it up."));
}
