//! Reads a plan from a tag's attributes. A value that it cannot use is reported, and the default
//! stands.

use std::rc::Rc;

use super::numbers::{parse, parse_time, plain};
use super::plan::{Clip, Control, Mark, Plan, Start, Subject};
use super::run::Run;
use super::texts::{FigureStrings, FigureText as Text};
use crate::engine::{
    Axis, Ball, DVec2, Playback, Player, Replay, ReplayError, Score, Setup, TICKS_PER_SECOND,
    Variant,
};

/// No attribute but `replay` needs more characters.
const MAX_LENGTH: usize = 200;
/// How much of a bad value is quoted.
const QUOTED_LENGTH: usize = 60;
const MAX_STEPS: usize = 100;
const MAX_SPEED: f64 = 1e6;

pub const HELD: [(&str, Axis); 3] = [
    ("still", Axis::STILL),
    ("up", Axis::UP),
    ("down", Axis::DOWN),
];

/// Opens and checks a replay's link or its bare code, or says why it cannot be in a tag.
pub fn open_replay(text: &str, strings: &FigureStrings) -> Result<Rc<Playback>, String> {
    let too_long = || strings.get(Text::LongReplay).to_string();
    let refuse = |error: ReplayError| strings.fill(Text::BadReplay, &[("cause", error.message())]);
    if text.len() > Clip::MAX_LENGTH {
        return Err(too_long());
    }
    let replay = Replay::from_link(text).map_err(refuse)?;
    if replay.ticks() > Clip::MAX_TICKS {
        return Err(too_long());
    }
    Playback::open(replay).map(Rc::new).map_err(refuse)
}

pub struct Reader<'a> {
    /// Gives an attribute's value by its name.
    pub get: &'a dyn Fn(&str) -> Option<String>,
    pub strings: &'a FigureStrings,
    /// Gains a line for each value that cannot be used.
    pub problems: &'a mut Vec<String>,
}

impl Reader<'_> {
    /// `replay` is the opened `replay` attribute, and `steps` the `at` of each step.
    pub fn plan(&mut self, replay: Option<Rc<Playback>>, steps: &[String]) -> Plan {
        let mut plan = Plan {
            subject: match replay {
                Some(playback) => Subject::Clip(self.clip(playback)),
                None => Subject::Start(self.start()),
            },
            autoplay: self.is_on("autoplay"),
            looping: self.is_on("loop"),
            ..Plan::default()
        };
        let ticks = Run::new(&plan.subject).map_or(0, |run| run.ticks);
        plan.at = self.whole("at", ticks);
        plan.steps = self.steps(steps, ticks);
        plan.pace = self.number("pace", Plan::PACES).unwrap_or(plan.pace);
        if let Some(marks) = self.words("show", &Mark::NAMES.map(|(name, _)| name)) {
            plan.show = marks.into_iter().map(|at| Mark::NAMES[at].1).collect();
        }
        plan.controls = match self.words("controls", &Control::NAMES.map(|(name, _)| name)) {
            // Bare, it is as on a video.
            Some(found) if found.is_empty() => vec![Control::Play, Control::Scrub],
            found => found
                .into_iter()
                .flatten()
                .map(|at| Control::NAMES[at].1)
                .collect(),
        };
        plan
    }

    fn start(&mut self) -> Start {
        let mut start = Start::default();
        let Start { setup, physics, .. } = &mut start;
        if let Some(found) = self.word("rules", &Variant::ALL.map(Variant::name)) {
            setup.variant = Variant::ALL[found];
        }
        let speeds = Setup::BALL_SPEEDS.into_inner();
        setup.ball_speed = self.number("ball-speed", speeds).unwrap_or(1.0);
        let sizes = Setup::PADDLE_SIZES.into_inner();
        setup.paddle_size = self.number("paddle-size", sizes).unwrap_or(1.0);
        physics.swept = self.word("sweep", &["off", "on"]) != Some(0);
        physics.corrected = self.word("correction", &["off", "on"]) != Some(0);
        physics.max_angle = self
            .number("max-angle", (0.0, 90.0))
            .unwrap_or(physics.max_angle);
        physics.dead_zone = self
            .number("dead-zone", (0.0, 0.5))
            .unwrap_or(physics.dead_zone);
        self.read("seed", "0, 1, 2, … 18446744073709551615", &mut |value| {
            value.parse().map(|seed| start.seed = seed).ok()
        });
        start.ticks = self.whole("ticks", Start::MAX_TICKS);
        for (index, side) in ["left", "right"].into_iter().enumerate() {
            self.read(side, "still, up, down, easy, medium, hard", &mut |value| {
                match HELD.iter().find(|(name, _)| *name == value) {
                    Some((_, axis)) => start.axes[index] = *axis,
                    None => {
                        let cpu =
                            Player::from_name(value).filter(|player| *player != Player::Human);
                        start.setup.players[index] = cpu?;
                    }
                }
                Some(())
            });
        }
        self.place(&mut start, "score", "0 0, 4 2, …", |start, numbers| {
            let &[left, right] = numbers else { return None };
            start.score = Score::new(whole(left, 1_000_000)?, whole(right, 1_000_000)?);
            Some(())
        });
        self.place(
            &mut start,
            "paddles",
            "leftTop rightTop",
            |start, numbers| {
                start.paddles = Some(numbers.try_into().ok()?);
                Some(())
            },
        );
        self.place(
            &mut start,
            "ball",
            "x y vx vy (±1000000)",
            |start, numbers| {
                let &[x, y, vx, vy] = numbers else {
                    return None;
                };
                start.ball = Some(Ball::new(DVec2::new(x, y), DVec2::new(vx, vy)));
                (vx.abs().max(vy.abs()) <= MAX_SPEED).then_some(())
            },
        );
        start
    }

    fn clip(&mut self, playback: Rc<Playback>) -> Clip {
        let rate = f64::from(TICKS_PER_SECOND);
        let length = playback.replay().ticks();
        let mut seconds = |name, least: u32, most: u32| {
            // A time may be rounded up to the second, as the viewer shows it.
            let range = (f64::from(least) / rate, (f64::from(most) / rate).ceil());
            let ticks = (self.measure(name, range, parse_time)? * rate + 0.5) as u32;
            Some(ticks.min(most))
        };
        let from = seconds("from", 0, length).unwrap_or(0);
        let to = seconds("to", from, length).unwrap_or(length);
        let to = self
            .whole("ticks", to - from)
            .map_or(to, |ticks| from + ticks);
        Clip { playback, from, to }
    }

    fn steps(&mut self, steps: &[String], ticks: u32) -> Vec<u32> {
        if steps.len() > MAX_STEPS {
            self.problems
                .push(self.strings.get(Text::ManySteps).to_string());
        }
        // A step with no usable tick stays where the one before it was.
        let (mut read, mut tick) = (Vec::new(), 0);
        for at in steps.iter().take(MAX_STEPS) {
            let mut reader = Reader {
                get: &|_| Some(at.clone()),
                strings: self.strings,
                problems: self.problems,
            };
            tick = reader.whole("pong-step at", ticks).unwrap_or(tick);
            read.push(tick);
        }
        read
    }

    /// Applies part of a position, if the engine can play it.
    fn place(
        &mut self,
        start: &mut Start,
        name: &str,
        allowed: &str,
        set: fn(&mut Start, &[f64]) -> Option<()>,
    ) {
        let mut tried = *start;
        let read = self.read(name, allowed, &mut |value| {
            set(
                &mut tried,
                &pieces(value).map(parse).collect::<Option<Vec<_>>>()?,
            )
        });
        match read.map(|()| tried.game()) {
            Some(Ok(_)) => *start = tried,
            Some(Err(error)) => self.refuse(Text::Unplayable, name, error.message()),
            None => {}
        }
    }

    fn number(&mut self, name: &str, range: (f64, f64)) -> Option<f64> {
        self.measure(name, range, parse)
    }

    fn measure(
        &mut self,
        name: &str,
        (least, most): (f64, f64),
        parse: fn(&str) -> Option<f64>,
    ) -> Option<f64> {
        let mut number = None;
        let allowed = format!("{}–{}", plain(least), plain(most));
        self.read(name, &allowed, &mut |value| {
            number = parse(value).filter(|number| (least..=most).contains(number));
            number.map(drop)
        });
        number
    }

    fn whole(&mut self, name: &str, most: u32) -> Option<u32> {
        let mut number = None;
        self.read(name, &format!("0, 1, … {most}"), &mut |value| {
            number = whole(parse(value)?, most);
            number.map(drop)
        });
        number
    }

    /// The value's place among `names`.
    fn word(&mut self, name: &str, names: &[&str]) -> Option<usize> {
        let mut found = None;
        self.read(name, &names.join(", "), &mut |value| {
            found = names.iter().position(|name| *name == value);
            found.map(drop)
        });
        found
    }

    /// The place among `names` of each of the value's words. One bad word does not spoil the rest.
    fn words(&mut self, name: &str, names: &[&str]) -> Option<Vec<usize>> {
        (self.get)(name)?;
        let mut found = Vec::new();
        let read = self.read(name, &names.join(", "), &mut |value| {
            let place = |word| names.iter().position(|name| *name == word);
            found.extend(pieces(value).filter_map(place));
            (found.len() == pieces(value).count()).then_some(())
        });
        (read.is_some() || !found.is_empty() || self.value(name).is_none()).then_some(found)
    }

    /// Some frameworks write `false` for an attribute that is off.
    fn is_on(&self, name: &str) -> bool {
        (self.get)(name).is_some_and(|value| !value.trim().eq_ignore_ascii_case("false"))
    }

    /// Gives `apply` the value in lower case, and reports a value that it refuses.
    fn read(
        &mut self,
        name: &str,
        allowed: &str,
        apply: &mut dyn FnMut(&str) -> Option<()>,
    ) -> Option<()> {
        let value = self.value(name)?;
        let applied = (value.len() <= MAX_LENGTH).then(|| apply(&value.to_ascii_lowercase()));
        if applied.flatten().is_none() {
            self.refuse(Text::BadAttribute, name, allowed);
        }
        applied.flatten()
    }

    /// A blank attribute, as templates often leave, counts as absent.
    fn value(&self, name: &str) -> Option<String> {
        Some(String::from((self.get)(name)?.trim())).filter(|value| !value.is_empty())
    }

    fn refuse(&mut self, text: Text, name: &str, reason: &str) {
        let mut value = self.value(name).unwrap_or_default();
        if let Some((end, _)) = value.char_indices().nth(QUOTED_LENGTH) {
            value.truncate(end);
            value.push('…');
        }
        let words = [
            ("attribute", name),
            ("value", &value),
            ("allowed", reason),
            ("cause", reason),
        ];
        self.problems.push(self.strings.fill(text, &words));
    }
}

fn pieces(value: &str) -> impl Iterator<Item = &str> {
    value
        .split(|character: char| character == ',' || character.is_whitespace())
        .filter(|piece| !piece.is_empty())
}

fn whole(number: f64, most: u32) -> Option<u32> {
    Some(number as u32).filter(|&whole| f64::from(whole) == number && whole <= most)
}
