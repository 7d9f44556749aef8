//! What each address has used of its limits.

use std::net::IpAddr;
use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use lru::LruCache;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::Instant;

use super::ApiLimits;
use crate::failure::Failure;
use crate::rate::Rate;

/// Past this, the address that has been quiet longest is forgotten.
const ADDRESSES: NonZero<usize> = NonZero::new(100_000).unwrap();
const BYTES_PER_REQUEST: usize = 100_000;
const MINUTE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Clients {
    limits: ApiLimits,
    recent: Mutex<LruCache<IpAddr, Arc<Client>>>,
    memory: Arc<Semaphore>,
}

impl Clients {
    pub fn new(limits: ApiLimits) -> Self {
        let mut recent = LruCache::unbounded();
        recent.resize(ADDRESSES);
        Self {
            limits,
            recent: Mutex::new(recent),
            memory: Arc::new(Semaphore::new(limits.total_memory)),
        }
    }

    pub fn get(&self, address: IpAddr) -> Arc<Client> {
        let (limits, now) = (self.limits, Instant::now());
        let rate = |interval, burst| Mutex::new(Rate::every(interval, burst, now));
        let new = || Client {
            requests: rate(MINUTE / limits.request_rate, limits.request_burst),
            kilobytes: rate(DAY / limits.daily_kilobytes, limits.daily_kilobytes),
            own_memory: Arc::new(Semaphore::new(limits.address_memory)),
            all_memory: Arc::clone(&self.memory),
        };
        Arc::clone(lock(&self.recent).get_or_insert(address, || Arc::new(new())))
    }
}

pub struct Client {
    requests: Mutex<Rate>,
    kilobytes: Mutex<Rate>,
    own_memory: Arc<Semaphore>,
    all_memory: Arc<Semaphore>,
}

/// Room for a body in memory, until this is dropped.
pub struct Reservation([OwnedSemaphorePermit; 2]);

impl Reservation {
    pub fn add(&mut self, more: Self) {
        for (permit, more) in self.0.iter_mut().zip(more.0) {
            permit.merge(more);
        }
    }
}

impl Client {
    /// A request that is refused does not count, so a client that keeps trying gets its turn.
    pub fn count_request(&self) -> Result<(), Failure> {
        let (mut requests, now) = (lock(&self.requests), Instant::now());
        let admitted = requests.has_room(now).then(|| requests.book(1, now));
        admitted.ok_or(Failure::Rate)
    }

    pub fn count_body(&self, bytes: usize) {
        lock(&self.requests).book((bytes / BYTES_PER_REQUEST) as u32, Instant::now());
    }

    pub fn check_storage(&self) -> Result<(), Failure> {
        let has_room = lock(&self.kilobytes).has_room(Instant::now());
        has_room.then_some(()).ok_or(Failure::Rate)
    }

    /// Freeing bytes earns nothing.
    pub fn count_storage(&self, bytes: i64) {
        let kilobytes = u32::try_from(bytes).unwrap_or(0).div_ceil(1000);
        lock(&self.kilobytes).book(kilobytes, Instant::now());
    }

    pub fn reserve(&self, bytes: usize) -> Result<Reservation, Failure> {
        let bytes = u32::try_from(bytes).map_err(|_| Failure::TooLarge)?;
        let take = |memory: &Arc<Semaphore>| Arc::clone(memory).try_acquire_many_owned(bytes);
        Ok(Reservation([
            take(&self.own_memory).map_err(|_| Failure::Rate)?,
            take(&self.all_memory).map_err(|_| Failure::Busy)?,
        ]))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    fn address(number: usize) -> IpAddr {
        Ipv4Addr::from_bits(number as u32).into()
    }

    #[test]
    fn a_crowd_of_addresses_displaces_only_the_quiet_ones() {
        let clients = Clients::new(ApiLimits::default());
        let (active, quiet) = (clients.get(address(0)), clients.get(address(1)));
        for number in 2..ADDRESSES.get() {
            clients.get(address(number));
        }
        clients.get(address(0));
        clients.get(address(ADDRESSES.get()));
        assert!(Arc::ptr_eq(&active, &clients.get(address(0))));
        assert!(!Arc::ptr_eq(&quiet, &clients.get(address(1))));
    }

    #[test]
    fn one_address_cannot_take_all_the_memory() {
        let clients = Clients::new(ApiLimits {
            address_memory: 10,
            total_memory: 15,
            ..ApiLimits::default()
        });
        let (first, second) = (clients.get(address(0)), clients.get(address(1)));
        let mut held = first.reserve(4).unwrap();
        held.add(first.reserve(6).unwrap());
        assert!(matches!(first.reserve(1), Err(Failure::Rate)));
        assert!(matches!(second.reserve(6), Err(Failure::Busy)));
        assert!(second.reserve(5).is_ok());
        drop(held);
        assert!(second.reserve(10).is_ok());
    }
}
