use std::time::Duration;

use tokio::time::Instant;

/// A rate limit that allows bursts: each message books one interval of the future, and the
/// bookings may run only a burst ahead of the clock.
pub struct Rate {
    interval: Duration,
    credit: Duration,
    booked_until: Instant,
}

impl Rate {
    pub fn new(per_second: u32, burst: u32, now: Instant) -> Self {
        Self::every(Duration::from_secs(1) / per_second, burst, now)
    }

    pub fn every(interval: Duration, burst: u32, now: Instant) -> Self {
        Self {
            interval,
            credit: interval * burst,
            booked_until: now,
        }
    }

    pub fn admit(&mut self, now: Instant) -> bool {
        let admitted = self.has_room(now);
        self.book(1, now);
        admitted
    }

    pub fn has_room(&self, now: Instant) -> bool {
        self.booked_until.max(now) + self.interval <= now + self.credit
    }

    pub fn book(&mut self, count: u32, now: Instant) {
        self.booked_until = self.booked_until.max(now) + self.interval * count;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sustained_rate_is_admitted_for_ever() {
        let start = Instant::now();
        let mut rate = Rate::new(100, 1, start);
        assert!((0..10_000).all(|n| rate.admit(start + Duration::from_millis(10 * n))));
    }

    #[test]
    fn a_quiet_hour_earns_only_one_burst() {
        let start = Instant::now();
        let mut rate = Rate::new(100, 50, start);
        let later = start + Duration::from_secs(3600);
        assert_eq!((0..80).take_while(|_| rate.admit(later)).count(), 50);
    }
}
