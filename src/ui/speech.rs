//! The model in words: what the status line and the guide say.

use yew::AttrValue;

use super::model::{Course, Guidance, Model};
use super::{Command, Drive, PauseCause, Strings, Text};
use crate::engine::{Phase, Side, Variant};

/// The texts in force, with the players' names.
#[derive(Clone, PartialEq)]
pub(super) struct Narrator {
    pub strings: Strings,
    pub names: [Option<AttrValue>; 2],
}

impl Narrator {
    pub fn name(&self, side: Side) -> AttrValue {
        let given = self.names[side.index()].clone();
        given.unwrap_or_else(|| self.strings.get([Text::Left, Text::Right][side.index()]))
    }

    fn about(&self, side: Side, text: Text, values: &[(&str, &str)]) -> String {
        self.strings
            .fill(text, &[&[("name", &*self.name(side))], values].concat())
    }

    pub fn score(&self, model: &Model) -> String {
        let score = model.game.score();
        self.strings.fill(
            Text::Score,
            &[
                ("left", &self.name(Side::Left)),
                ("leftScore", &score.left.to_string()),
                ("right", &self.name(Side::Right)),
                ("rightScore", &score.right.to_string()),
            ],
        )
    }

    pub fn winner(&self, model: &Model) -> Option<String> {
        Some(self.about(model.game.winner()?, Text::Wins, &[]))
    }

    pub fn state(&self, model: &Model) -> String {
        let say = |text| self.strings.fill(text, &[]);
        if let Some(winner) = self.winner(model) {
            return match (model.config.drive, model.variant()) {
                (Drive::Playback(_), _) => winner,
                (_, Variant::Ts2068) => format!("{winner} {}", say(Text::AnyKey)),
                _ => format!("{winner} {}", say(Text::PlayAgain)),
            };
        }
        if model.game.paused() {
            return say(match model.presentation.pause_cause {
                PauseCause::Player | PauseCause::Script => Text::Paused,
                PauseCause::Focus => Text::PausedFocus,
                PauseCause::Window => Text::PausedWindow,
                PauseCause::Hidden => Text::PausedHidden,
                PauseCause::Peer => Text::PausedPeer,
                PauseCause::Connection => Text::PausedConnection,
            });
        }
        if model.game.phase() == Phase::Rally {
            return say(Text::InPlay);
        }
        let point = model.presentation.last_point.map(|(side, points)| {
            let text = if points == 1 {
                Text::Point
            } else {
                Text::Points
            };
            self.about(side, text, &[("points", &points.to_string())])
        });
        match (point, model.is_counting_down()) {
            (Some(point), true) => point,
            (Some(point), false) => format!("{point} {}", say(Text::Ready)),
            (None, true) => say(Text::Countdown),
            (None, false) => say(Text::Ready),
        }
    }

    pub fn guidance(&self, guidance: &Guidance) -> String {
        let say = |text, band: usize| {
            let height = [Text::Top, Text::High, Text::Middle, Text::Low, Text::Bottom][band];
            let steps = guidance.steps.unsigned_abs().to_string();
            self.about(
                guidance.side,
                text,
                &[("height", &self.strings.get(height)), ("steps", &steps)],
            )
        };
        let mut advice = say(
            match guidance.steps {
                ..0 => Text::MoveUp,
                0 => Text::LinedUp,
                1.. => Text::MoveDown,
            },
            0,
        );
        if guidance.steps == 0 && guidance.course == Course::Arriving {
            advice = format!("{advice} {}", say(Text::PlayOn, 0));
        }
        if guidance.brief {
            return advice;
        }
        let ball = match guidance.course {
            Course::Still => Text::BallStill,
            Course::Near => Text::BallNear,
            Course::Far => Text::BallFar,
            Course::Leaving => Text::BallLeaving,
            Course::Arriving => Text::BallArrives,
        };
        format!(
            "{} {} {advice}",
            say(ball, guidance.ball_band),
            say(Text::PaddleAt, guidance.paddle_band)
        )
    }
}

pub(super) fn command_name(command: Command) -> Text {
    match command {
        Command::LeftUp => Text::LeftUp,
        Command::LeftDown => Text::LeftDown,
        Command::RightUp => Text::RightUp,
        Command::RightDown => Text::RightDown,
        Command::Pause => Text::Pause,
        Command::Locate => Text::LocateKey,
    }
}
