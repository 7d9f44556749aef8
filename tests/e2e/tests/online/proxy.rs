//! A bad network on loopback: a TCP proxy that delays, and on request stalls or drops.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, RwLock, mpsc};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

/// Milliseconds added each way, in turn: 75 on average.
const DELAYS: [u64; 7] = [75, 60, 88, 70, 90, 62, 80];

struct Network {
    /// The port that new connections go to, unless they are refused.
    target: Option<u16>,
    streams: Vec<TcpStream>,
}

pub struct Proxy {
    pub port: u16,
    network: Arc<Mutex<Network>>,
    /// Locked for writing during a stall.
    gate: Arc<RwLock<()>>,
}

impl Proxy {
    pub fn to(target: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        let network = Arc::new(Mutex::new(Network {
            target: Some(target),
            streams: Vec::new(),
        }));
        let gate = Arc::<RwLock<()>>::default();
        let (shared, shared_gate) = (network.clone(), gate.clone());
        spawn(move || {
            for near in listener.incoming().flatten() {
                let mut network = shared.lock().unwrap();
                if let Some(target) = network.target {
                    let far = TcpStream::connect(("127.0.0.1", target)).unwrap();
                    carry(&near, &far, shared_gate.clone());
                    carry(&far, &near, shared_gate.clone());
                    network.streams.extend([near, far]);
                }
            }
        });
        Self {
            port,
            network,
            gate,
        }
    }

    /// Holds everything back while `steps` run, losing nothing.
    pub fn stall_during(&self, steps: impl FnOnce()) {
        let _closed = self.gate.write().unwrap();
        steps();
    }

    /// Breaks every connection, losing what is under way, and refuses new ones.
    pub fn cut(&self) {
        let mut network = self.network.lock().unwrap();
        network.target = None;
        for stream in network.streams.drain(..) {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }

    pub fn restore(&self, target: u16) {
        self.network.lock().unwrap().target = Some(target);
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.cut();
    }
}

fn carry(from: &TcpStream, to: &TcpStream, gate: Arc<RwLock<()>>) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    to.set_nodelay(true).unwrap();
    let (sender, chunks) = mpsc::channel();
    spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        for delay in DELAYS.into_iter().cycle() {
            let Ok(length @ 1..) = from.read(&mut buffer) else {
                break;
            };
            let due = Instant::now() + Duration::from_millis(delay);
            let _ = sender.send((due, buffer[..length].to_vec()));
        }
    });
    spawn(move || {
        for (due, chunk) in chunks {
            sleep(due.saturating_duration_since(Instant::now()));
            drop(gate.read());
            if to.write_all(&chunk).is_err() {
                break;
            }
        }
        let _ = to.shutdown(Shutdown::Write);
    });
}
