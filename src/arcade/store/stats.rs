//! Results, and what they add up to. However many matches are played, this stays the same size.

use super::json::Json;
use crate::engine::{Game, Level, Player, Side, Variant};

/// How many Rugby scores the table holds.
const BEST_RUGBY: usize = 10;

/// The latest moment that a `Date` can hold, in milliseconds.
const END_OF_TIME: f64 = 8.64e15;

#[derive(Clone, Copy, PartialEq)]
pub enum Opponent {
    /// At this page: a CPU, or a second player, against whom results are the left player's.
    Local(Player),
    Online,
}

impl Opponent {
    pub const ALL: [Self; 5] = [
        Self::Local(Player::Cpu(Level::Easy)),
        Self::Local(Player::Cpu(Level::Medium)),
        Self::Local(Player::Cpu(Level::Hard)),
        Self::Local(Player::Human),
        Self::Online,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Local(player) => player.name(),
            Self::Online => "online",
        }
    }
}

/// A game and an opponent: what wins and losses are counted by.
#[derive(Clone, Copy, PartialEq)]
pub struct Fixture {
    pub variant: Variant,
    pub opponent: Opponent,
}

impl Fixture {
    fn read(json: &Json) -> Option<Self> {
        let name = |key| Some(json.get(key).text()?.trim().to_ascii_lowercase());
        let opponent = name("opponent")?;
        Some(Self {
            variant: Variant::from_name(&name("game")?)?,
            opponent: Opponent::ALL
                .into_iter()
                .find(|known| known.name() == opponent)?,
        })
    }

    fn json(self, counts: &[(&str, u32)]) -> Json {
        let json = Json::object(&[
            ("game", Json::of(self.variant.name())),
            ("opponent", Json::of(self.opponent.name())),
        ]);
        for (key, count) in counts {
            json.set(key, &Json::of(*count));
        }
        json
    }
}

/// Reads a figure that is 0 if it is bad, and clears `whole` if so.
fn figure(json: &Json, key: &str, whole: &mut bool) -> u32 {
    let count = json.get(key).count();
    *whole &= count.is_some();
    count.unwrap_or(0)
}

/// One finished match.
#[derive(Clone, Copy, PartialEq)]
pub struct Outcome {
    pub fixture: Fixture,
    /// When it ended, in milliseconds since 1970.
    pub time: f64,
    pub scored: u32,
    pub conceded: u32,
    pub rally: u32,
    pub speed: u32,
}

impl Outcome {
    pub fn of(game: &Game, own: Side, opponent: Opponent) -> Self {
        Self {
            fixture: Fixture {
                variant: game.setup().variant,
                opponent,
            },
            time: js_sys::Date::now(),
            scored: game.score().of(own),
            conceded: game.score().of(own.other()),
            rally: game.tally().longest_rally,
            speed: (game.tally().fastest_ball + 0.5) as u32,
        }
    }

    pub fn won(&self) -> bool {
        self.scored > self.conceded
    }

    /// The score for Rugby's table. With two players at this page, either may earn a place.
    pub fn best_score(&self) -> u32 {
        match self.fixture.opponent {
            Opponent::Local(Player::Human) => self.scored.max(self.conceded),
            _ => self.scored,
        }
    }

    pub(super) fn read(json: &Json, whole: &mut bool) -> Option<Self> {
        let time = json
            .get("time")
            .number()
            .filter(|time| (0.0..=END_OF_TIME).contains(time));
        *whole &= time.is_some();
        Some(Self {
            fixture: Fixture::read(json)?,
            time: time.unwrap_or(0.0),
            scored: json.get("scored").count()?,
            conceded: json.get("conceded").count()?,
            rally: figure(json, "rally", whole),
            speed: figure(json, "speed", whole),
        })
    }

    pub(super) fn json(&self) -> Json {
        let json = self.fixture.json(&[
            ("scored", self.scored),
            ("conceded", self.conceded),
            ("rally", self.rally),
            ("speed", self.speed),
        ]);
        json.set("time", &Json::of(self.time));
        json
    }
}

/// Every match of one fixture.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
    /// Wins since the last loss.
    pub streak: u32,
    pub best_streak: u32,
    pub rally: u32,
    pub speed: u32,
}

impl Record {
    fn fields(&mut self) -> [(&'static str, &mut u32); 6] {
        [
            ("wins", &mut self.wins),
            ("losses", &mut self.losses),
            ("streak", &mut self.streak),
            ("bestStreak", &mut self.best_streak),
            ("rally", &mut self.rally),
            ("speed", &mut self.speed),
        ]
    }

    fn add(&mut self, outcome: &Outcome) {
        if outcome.won() {
            self.wins = self.wins.saturating_add(1);
            self.streak = self.streak.saturating_add(1);
        } else {
            self.losses = self.losses.saturating_add(1);
            self.streak = 0;
        }
        self.best_streak = self.best_streak.max(self.streak);
        self.rally = self.rally.max(outcome.rally);
        self.speed = self.speed.max(outcome.speed);
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Totals {
    pub records: Vec<(Fixture, Record)>,
    /// The best scores, highest first.
    pub rugby: Vec<Outcome>,
}

impl Totals {
    pub fn record(&self, fixture: Fixture) -> Option<Record> {
        let found = self.records.iter().find(|(known, _)| *known == fixture);
        found.map(|(_, record)| *record)
    }

    pub fn matches(&self) -> u32 {
        self.records.iter().fold(0, |sum: u32, (_, record)| {
            sum.saturating_add(record.wins)
                .saturating_add(record.losses)
        })
    }

    pub(super) fn add(&mut self, outcome: &Outcome) {
        self.entry(outcome.fixture).add(outcome);
        self.rank(outcome);
    }

    fn entry(&mut self, fixture: Fixture) -> &mut Record {
        let found = self.records.iter().position(|(known, _)| *known == fixture);
        let index = found.unwrap_or_else(|| {
            self.records.push((fixture, Record::default()));
            self.records.len() - 1
        });
        &mut self.records[index].1
    }

    fn rank(&mut self, outcome: &Outcome) {
        if outcome.fixture.variant == Variant::Rugby && outcome.best_score() > 0 {
            let place = self
                .rugby
                .partition_point(|best| best.best_score() >= outcome.best_score());
            self.rugby.insert(place, *outcome);
            self.rugby.truncate(BEST_RUGBY);
        }
    }

    /// Reads what it can, and clears `whole` if that is not everything.
    pub(super) fn read(json: &Json, whole: &mut bool) -> Self {
        let mut totals = Self::default();
        let (records, rugby) = (json.get("records").items(), json.get("rugby").items());
        *whole &= records.is_some() && rugby.is_some();
        for json in records.iter().flatten() {
            match Fixture::read(json) {
                Some(fixture) => {
                    for (key, field) in totals.entry(fixture).fields() {
                        *field = figure(json, key, whole);
                    }
                }
                None => *whole = false,
            }
        }
        for json in rugby.iter().flatten() {
            match Outcome::read(json, whole) {
                Some(outcome) => totals.rank(&outcome),
                None => *whole = false,
            }
        }
        totals
    }

    pub(super) fn json(&self) -> Json {
        let record = |&(fixture, mut record): &(Fixture, Record)| {
            fixture.json(&record.fields().map(|(key, count)| (key, *count)))
        };
        Json::object(&[
            ("records", Json::list(self.records.iter().map(record))),
            ("rugby", Json::list(self.rugby.iter().map(Outcome::json))),
        ])
    }
}
