//! What happens in a figure, in words.

use super::numbers::pair;
use super::run::Run;
use super::section::{Happening, Kind, Section};
use super::texts::{FigureStrings, FigureText as Text};
use crate::engine::{Event, Phase, Side};

/// More than this is too long to listen to.
const MAX_SENTENCES: usize = 8;

/// The start of a section, and what follows.
pub fn description(run: &Run, section: &Section, strings: &FigureStrings) -> String {
    let game = run.game_at(section.ticks.start);
    let opening = strings.get(if run.start().is_some() {
        Text::Diagram
    } else {
        Text::Replay
    });
    let start = strings.fill(
        if game.phase() == Phase::Rally {
            Text::Starts
        } else {
            Text::Waits
        },
        &[
            ("position", &pair(game.ball().position())),
            ("velocity", &pair(game.ball().velocity())),
        ],
    );
    format!("{opening} {start} {}", outcome(run, section, strings))
}

/// A sentence for each thing that happens. If there are many, the middle ones are only counted.
pub fn outcome(run: &Run, section: &Section, strings: &FigureStrings) -> String {
    let (happenings, mut sentences) = (&section.happenings, Vec::new());
    let skipped = happenings.len().saturating_sub(MAX_SENTENCES);
    for (index, happening) in happenings.iter().enumerate() {
        match index.checked_sub(MAX_SENTENCES - 2) {
            Some(0) if skipped > 0 => {
                sentences.push(strings.fill(Text::More, &[("count", &skipped.to_string())]));
            }
            Some(past) if past < skipped => {}
            _ => sentences.push(sentence(run, happening, strings)),
        }
    }
    if sentences.is_empty() {
        return strings.get(Text::Nothing).to_string();
    }
    sentences.join(" ")
}

pub fn sentence(run: &Run, happening: &Happening, strings: &FigureStrings) -> String {
    let is_solo = run.first.setup().variant.is_solo();
    let (text, side) = match happening.kind {
        Kind::Tunnelled(side) => (Text::Tunnels, side),
        Kind::Engine(Event::Served) => (Text::Served, Side::Left),
        Kind::Engine(Event::Wall { normal, .. }) if normal.y > 0.0 => (Text::TopWall, Side::Left),
        Kind::Engine(Event::Wall { normal, .. }) if normal.y < 0.0 => {
            (Text::BottomWall, Side::Left)
        }
        Kind::Engine(Event::Wall { .. }) => (Text::EndWall, Side::Left),
        Kind::Engine(Event::Target { .. }) => (Text::HitsTarget, Side::Left),
        Kind::Engine(Event::Return { side, .. }) => (Text::Returns, side),
        Kind::Engine(Event::PaddleEnd { side, .. }) => (Text::PaddleEnd, side),
        Kind::Engine(Event::Point { .. }) if is_solo => (Text::Missed, Side::Left),
        Kind::Engine(Event::Finished { .. }) if is_solo => (Text::FinalScore, Side::Left),
        Kind::Engine(Event::Point { side, .. }) => (Text::Scores, side),
        Kind::Engine(Event::Finished { winner }) => (Text::Wins, winner),
    };
    let score = run.game_at(happening.tick).score();
    strings.fill(
        text,
        &[
            ("tick", &happening.tick.to_string()),
            (
                "name",
                &strings.get([Text::Left, Text::Right][side.index()]),
            ),
            ("points", &score.left.to_string()),
            ("score", &format!("{}–{}", score.left, score.right)),
        ],
    )
}
