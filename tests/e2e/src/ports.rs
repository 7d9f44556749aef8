//! Ports on loopback.

use std::collections::BTreeSet;
use std::net::{TcpListener, TcpStream};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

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

/// A port for another program to listen on. It is below those that the system hands out, so no
/// socket is given it before that program starts. It is tried by connecting: a trial listener
/// could live on for a moment in a child that another thread is starting, and pass for the program.
pub fn free_port() -> u16 {
    const FIRST: u32 = 20_000;
    const COUNT: u32 = 12_000;
    static TAKEN: AtomicU32 = AtomicU32::new(0);
    // Test programs that run side by side start far apart.
    let start = std::process::id() % 60 * (COUNT / 60);
    loop {
        let offset = (start + TAKEN.fetch_add(1, Ordering::Relaxed)) % COUNT;
        let port = u16::try_from(FIRST + offset).expect("a port number");
        if TcpStream::connect(("127.0.0.1", port)).is_err() {
            return port;
        }
    }
}

pub fn wait_for_port(program: &str, port: u16) {
    poll(PATIENCE, || TcpStream::connect(("127.0.0.1", port)).ok())
        .unwrap_or_else(|| panic!("{program} did not start. `./dev test e2e` sets it up."));
}
