//! What happens over some ticks of a run, read from the engine's events.

use std::ops::Range;

use super::run::{Run, is_point};
use super::track::{Body, Track};
use crate::engine::{DVec2, Event, Events, Game, Phase, Side, TICKS_PER_SECOND};

/// A ball that is trapped, or absurdly fast, can bounce 32 times in every tick. Past this many
/// happenings only points are noted, and the path ends.
const MAX_HAPPENINGS: usize = 500;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Engine(Event),
    /// The ball went through this side's paddle, which only happens without the sweep.
    Tunnelled(Side),
}

#[derive(Clone, Copy)]
pub struct Happening {
    pub tick: u32,
    pub kind: Kind,
    /// The ball's centre.
    pub at: DVec2,
    /// The corner of the paddle that the ball met, at the end of the tick.
    pub paddle: Option<DVec2>,
}

pub struct Section {
    pub ticks: Range<u32>,
    /// For each of [`Body::ALL`].
    pub tracks: [Track; 3],
    /// For each rally, the corners of the ball's path.
    pub paths: Vec<Track>,
    /// Where each tick leaves a ball that moves further than its own width.
    pub leaps: Vec<DVec2>,
    pub happenings: Vec<Happening>,
    /// Contacts score too.
    pub is_solo: bool,
}

impl Section {
    pub fn new(run: &Run, ticks: Range<u32>) -> Self {
        let mut section = Self {
            ticks: ticks.clone(),
            tracks: Default::default(),
            paths: Vec::new(),
            leaps: Vec::new(),
            happenings: Vec::new(),
            is_solo: run.first.setup().variant.is_solo(),
        };
        section.note_bodies(ticks.start, &run.game_at(ticks.start));
        let mut in_rally = false;
        run.play(ticks, &mut |tick, before, after, events| {
            let way = way(before, after, events);
            if way.len() > 1 {
                section.note_way(tick, &way, !in_rally);
                section.note_leap(tick, &way, before, events);
                in_rally = after.phase() == Phase::Rally;
            }
            for event in events {
                let at = event.contact().map_or(way[way.len() - 1], |(at, _)| at);
                if section.has_room() || is_point(event) {
                    section.note(tick, Kind::Engine(*event), at, after);
                }
            }
            section.note_bodies(tick, after);
        });
        section
    }

    fn has_room(&self) -> bool {
        self.happenings.len() < MAX_HAPPENINGS
    }

    fn note(&mut self, tick: u32, kind: Kind, at: DVec2, game: &Game) {
        let paddle = match kind {
            Kind::Engine(Event::Return { side, .. } | Event::PaddleEnd { side, .. }) => {
                Some(Body::Paddle(side).position(game))
            }
            _ => None,
        };
        self.happenings.push(Happening {
            tick,
            kind,
            at,
            paddle,
        });
    }

    fn note_bodies(&mut self, tick: u32, game: &Game) {
        for (track, body) in self.tracks.iter_mut().zip(Body::ALL) {
            track.push(tick.into(), body.position(game));
        }
    }

    fn note_way(&mut self, tick: u32, way: &[DVec2], begins_rally: bool) {
        let length: f64 = way.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
        if begins_rally {
            self.paths.push(Track(vec![(0.0, way[0])]));
        }
        let (has_room, mut gone) = (self.has_room(), 0.0);
        for ends in way.windows(2).filter(|ends| has_room && ends[0] != ends[1]) {
            let step = ends[0].distance(ends[1]);
            gone += step;
            self.tracks[2].push(f64::from(tick - 1) + gone / length, ends[1]);
            if let Some(path) = self.paths.last_mut() {
                // Measured by distance and not by time, so that waiting makes no corner.
                path.push(path.0[path.0.len() - 1].0 + step, ends[1]);
            }
        }
    }

    fn note_leap(&mut self, tick: u32, way: &[DVec2], before: &Game, events: &Events) {
        let (layout, from, to) = (before.layout(), way[0], way[way.len() - 1]);
        let step = before.speed() / f64::from(TICKS_PER_SECOND);
        if layout.cells || step <= 2.0 * layout.ball_radius {
            return;
        }
        if !events.iter().any(is_point) {
            self.leaps.push(to);
        }
        let Some(side) = before.approaching() else {
            return;
        };
        let share = (layout.face_x(side) - from.x) / (to.x - from.x);
        let (at, half) = (from.lerp(to, share), layout.paddle_size.y / 2.0);
        if (0.0..1.0).contains(&share)
            && events.iter().all(is_point)
            && (at.y - before.paddles()[side.index()] - half).abs() < half
        {
            self.note(tick, Kind::Tunnelled(side), at, before);
        }
    }
}

/// The ball's centre at the start of a tick, at each contact and at its end. Outside a rally it
/// is the start alone.
fn way(before: &Game, after: &Game, events: &Events) -> Vec<DVec2> {
    let (mut way, mut velocity) = (vec![before.ball_centre()], before.ball().velocity());
    for (at, normal) in events.iter().filter_map(Event::contact) {
        way.push(at);
        let turns = (velocity * normal).cmplt(DVec2::ZERO);
        velocity = DVec2::select(turns, -velocity, velocity);
    }
    let (layout, last) = (before.layout(), way[way.len() - 1]);
    if after.phase() == Phase::Rally {
        way.push(after.ball_centre());
    } else if layout.cells && events.iter().any(is_point) {
        way.push(last + velocity);
    } else if velocity.x != 0.0 && events.iter().any(is_point) {
        // A point parks the ball, so its way goes on to where it left the field.
        let half = layout.size.x / 2.0;
        let line = half + velocity.x.signum() * (half + layout.ball_radius);
        way.push(last + velocity * (line - last.x) / velocity.x);
    }
    way
}
