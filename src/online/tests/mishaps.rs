//! A match and its rematch, through a seeded mix of all that phones, networks and relays do.

use std::collections::BTreeMap;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::page::Page;
use super::simulation::{LEFT, RIGHT, Simulation, setup};
use crate::engine::{Phase, TICKS_PER_SECOND, Variant};
use crate::online::{Ending, SocketEvent};

/// Unless `PONG_MATCHES` asks for more.
const SEEDS: u64 = 16;
const MISHAPS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mishap {
    /// A call: the tab is suspended, and its connection stays open.
    Suspension,
    /// Back and Forward, or a reload.
    Closing,
    /// The phone discards the tab, which stores nothing more and says nothing.
    Discarding,
    Outage,
    /// An outage of which neither end is told.
    Tunnel,
    Stall,
    RelayRestart,
    /// The first relay dies, the second takes over, and the first comes back.
    Failover,
    Stranger,
    Leaving,
}

struct Run {
    sim: Simulation,
    random: Pcg32,
    /// What is going on, to whom, and until which tick.
    active: Vec<(Mishap, usize, u32)>,
    past: Vec<(Mishap, usize)>,
    seconds_of_trouble: u32,
    /// One mishap in this many lasts for about as long as the players wait.
    long_odds: u32,
    /// For each player, the seed of the match on show and the points in it.
    points: [(u64, u32); 2],
}

impl Run {
    fn new(seed: u64) -> Self {
        let mut sim = Simulation::new(setup(Variant::FOR_TWO[seed as usize % 5], 2), seed);
        (sim.delay, sim.jitter) = (1 + seed as u32 % 13, seed as u32 % 4);
        Self {
            sim,
            random: Pcg32::new(seed, 2),
            active: Vec::new(),
            past: Vec::new(),
            seconds_of_trouble: 0,
            long_odds: if seed % 8 == 7 { 2 } else { 60 },
            points: Default::default(),
        }
    }

    fn below(&mut self, limit: u32) -> u32 {
        self.random.next_u32() % limit
    }

    fn has_had(&self, mishap: Mishap) -> bool {
        self.past.iter().any(|(had, _)| *had == mishap)
    }

    fn begin_mishap(&mut self) {
        use Mishap::*;
        const COMMON: [Mishap; 9] = [
            Suspension,
            Closing,
            Discarding,
            Outage,
            Tunnel,
            Stall,
            RelayRestart,
            Failover,
            Stranger,
        ];
        let begun = self.sim.both(|page| page.shown.is_some());
        let mishap = match self.below(30) {
            0 => Leaving,
            _ => COMMON[self.below(9) as usize],
        };
        let ticks = match (self.below(self.long_odds), self.below(2)) {
            (0, _) if begun => (500 + self.below(200)) * TICKS_PER_SECOND,
            (_, 0) => self.below(30),
            _ => self.below(40 * TICKS_PER_SECOND),
        };
        let (side, sim) = (self.below(2) as usize, &mut self.sim);
        let runs = !sim.pages[side].stopped;
        match mishap {
            Suspension if runs => sim.suspend(side),
            Closing if runs => sim.close(side),
            Discarding if runs => {
                sim.lose_line(side);
                sim.pages[side].stopped = true;
            }
            Outage => sim.unplug(side),
            Tunnel => {
                sim.lose_line(side);
                sim.pages[side].unplugged = true;
            }
            Stall => sim.stalled = true,
            RelayRestart => (0..2).for_each(|relay| sim.stop_relay(relay)),
            Failover => {
                sim.start_relay(1);
                sim.stop_relay(0);
            }
            // Before the two have met, the link is anybody's.
            Stranger if begun => {
                let answer = sim.stranger_joins();
                if sim.pages.iter().any(Page::is_in_touch) {
                    let seated = matches!(answer, Some(SocketEvent::Text(_)));
                    assert!(!seated || sim.relays[1].is_some(), "a stranger took a seat");
                }
            }
            Leaving if begun && runs && sim.pages[side].ending().is_none() => {
                sim.pages[side].session.leave();
            }
            _ => return,
        }
        self.seconds_of_trouble += ticks / TICKS_PER_SECOND;
        self.active.push((mishap, side, sim.now + ticks));
        self.past.push((mishap, side));
    }

    fn end_mishaps(&mut self) {
        let (now, sim) = (self.sim.now, &mut self.sim);
        for (mishap, side, _) in self.active.extract_if(.., |(.., until)| *until <= now) {
            match mishap {
                Mishap::Suspension => sim.wake(side),
                Mishap::Closing | Mishap::Discarding => sim.open(side),
                Mishap::Outage | Mishap::Tunnel => sim.pages[side].unplugged = false,
                Mishap::Stall => sim.stalled = false,
                Mishap::RelayRestart | Mishap::Failover => sim.start_relay(0),
                Mishap::Stranger | Mishap::Leaving => {}
            }
        }
    }

    /// Does what a player would: resumes, asks for one rematch, and presses Try again.
    fn press_buttons(&mut self, side: usize, first_seed: u64) {
        let page = &mut self.sim.pages[side];
        page.session.set_paused(false);
        if page
            .shown
            .as_ref()
            .is_some_and(|game| game.seed() == first_seed)
        {
            page.session.ask_for_rematch();
        }
        if page.ending() == Some(Ending::NoRelay) {
            self.sim.reload(side);
        }
    }

    fn check_score(&mut self, side: usize) {
        if let Some(game) = &self.sim.pages[side].shown {
            let points = (game.seed(), game.score().left + game.score().right);
            assert!(points >= self.points[side], "a point was taken back");
            self.points[side] = points;
        }
    }

    fn play(&mut self, seed: u64) {
        let finished = |page: &Page| {
            let last = page.shown.as_ref().filter(|game| game.seed() != seed);
            last.is_some_and(|game| game.phase() == Phase::Finished) && page.is_in_touch()
        };
        let ended = |page: &Page| {
            page.ending()
                .is_some_and(|ending| ending != Ending::NoRelay)
        };
        while !self.active.is_empty() || !self.sim.both(finished) && !self.sim.both(ended) {
            assert!(self.sim.now < 3 * 3600 * TICKS_PER_SECOND, "it never ended");
            // Mishaps come in clusters, since one in the recovery from another is the hard case.
            let calm = self.sim.both(Page::is_in_touch);
            let odds = if calm { 200 } else { 60 };
            let more = self.past.len() < MISHAPS && !self.has_had(Mishap::Leaving);
            if more && self.below(odds) == 0 {
                self.begin_mishap();
            }
            self.end_mishaps();
            for side in [LEFT, RIGHT] {
                if !self.sim.pages[side].stopped && self.below(10) == 0 {
                    self.press_buttons(side, seed);
                }
            }
            let far_off = |(.., until): &(Mishap, usize, u32)| *until > self.sim.now + 120;
            let long_wait = self.active.iter().any(far_off) || self.sim.pages.iter().any(ended);
            if long_wait && !self.sim.pages.iter().any(Page::is_in_touch) {
                self.sim.stride();
            } else {
                let inputs = self.sim.erratic_inputs();
                self.sim.step(inputs);
            }
            [LEFT, RIGHT]
                .into_iter()
                .for_each(|side| self.check_score(side));
        }
    }

    /// Checks that the outcome is shared and true, and names it.
    fn outcome(&self) -> &'static str {
        let [left, right] = &self.sim.pages;
        for (game, recorder) in &left.finishes {
            assert_eq!(recorder.game(), *game, "the replay is not whole");
            let theirs = right
                .finishes
                .iter()
                .filter(|(other, _)| other.seed() == game.seed());
            theirs.for_each(|theirs| assert_eq!((game, recorder), (&theirs.0, &theirs.1)));
        }
        let (mut endings, leaver) = (self.sim.endings(), self.past.last());
        if leaver == Some(&(Mishap::Leaving, RIGHT)) {
            endings.reverse();
        }
        // Each recovery takes up to ten seconds more.
        let waited_out = self.seconds_of_trouble + 10 * MISHAPS as u32 >= 600;
        match (self.has_had(Mishap::Leaving), endings) {
            (false, [None, None]) => {
                assert_eq!(left.finishes.last(), right.finishes.last());
                "finished"
            }
            (false, [Some(Ending::ConnectionLost), Some(Ending::ConnectionLost)]) if waited_out => {
                "waited out"
            }
            (true, [Some(Ending::Left), Some(Ending::FriendLeft)]) => "left",
            // Nobody could tell the friend in time, or the relay that knew is no longer asked.
            (true, [Some(Ending::Left), Some(Ending::ConnectionLost)])
                if waited_out || self.has_had(Mishap::Failover) =>
            {
                "left unheard"
            }
            _ => panic!("it ended with {endings:?}"),
        }
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("after {:?}", self.past);
        }
    }
}

#[test]
fn both_always_end_with_the_same_score_or_the_same_true_reason() {
    let mut outcomes = BTreeMap::<_, u32>::new();
    let seeds = std::env::var("PONG_MATCHES").map_or(SEEDS, |count| count.parse().unwrap());
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut run = Run::new(seed);
        run.play(seed);
        *outcomes.entry(run.outcome()).or_default() += 1;
    }
    println!("{outcomes:?}");
    for outcome in ["finished", "waited out", "left"] {
        assert!(outcomes.contains_key(outcome), "{outcomes:?}");
    }
}
