//! The model in words: what the status line and the guide say.

use yew::AttrValue;

use super::model::{Course, Model, Stakes};
use super::screen::Rotation;
use super::{Command, Drive, PauseCause, Strings, Text, View};
use crate::engine::{Phase, Side, Variant};

/// The texts in force, with the players' names.
pub(super) struct Narrator {
    pub strings: Strings,
    names: [AttrValue; 2],
    rotation: Rotation,
}

impl Narrator {
    /// A player with no name is called by their edge of the screen, or in the play view by who
    /// they are to a lone player.
    pub fn new(strings: Strings, given: &[Option<AttrValue>; 2], model: &Model) -> Self {
        let rotation = model.screen.rotation;
        let you = model
            .lone_player()
            .filter(|_| model.screen.view == View::Full);
        let default = |side: Side| match (you, rotation.bottom()) {
            _ if model.is_solo() => [Text::You, Text::Misses][side.index()],
            (Some(you), _) if you == side => Text::You,
            (Some(_), _) if model.config.drive == Drive::Local => Text::Cpu,
            (Some(_), _) => Text::Friend,
            (None, None) => [Text::Left, Text::Right][side.index()],
            (None, Some(bottom)) if bottom == side => Text::BottomSide,
            (None, Some(_)) => Text::TopSide,
        };
        let names = Side::BOTH.map(|side| {
            given[side.index()]
                .clone()
                .unwrap_or_else(|| strings.get(default(side)))
        });
        Self {
            strings,
            names,
            rotation,
        }
    }

    pub fn name(&self, side: Side) -> AttrValue {
        self.names[side.index()].clone()
    }

    fn about(&self, side: Side, text: Text, values: &[(&str, &str)]) -> String {
        let name = self.name(side);
        let text = match text {
            _ if !name.eq_ignore_ascii_case(&self.strings.get(Text::You)) => text,
            Text::Point => Text::YourPoint,
            Text::Points => Text::YourPoints,
            Text::Wins => Text::YouWin,
            Text::Turn => Text::YourTurn,
            Text::PaddleAt => Text::YourPaddleAt,
            _ => text,
        };
        self.strings
            .fill(text, &[&[("name", &*name)], values].concat())
    }

    /// What wins the match.
    pub fn target(&self, model: &Model) -> String {
        match model.game.target() {
            _ if model.is_solo() => self.strings.fill(Text::HitTarget, &[]),
            Some(points) => self
                .strings
                .fill(Text::Target, &[("points", &points.to_string())]),
            None => self.strings.fill(Text::Endless, &[]),
        }
    }

    /// Who scored, until the next thing happens.
    pub fn point(&self, model: &Model) -> Option<String> {
        let (side, points) = model.presentation.last_point?;
        let text = match points {
            _ if model.is_solo() => Text::Missed,
            1 => Text::Point,
            _ => Text::Points,
        };
        Some(self.about(side, text, &[("points", &points.to_string())]))
    }

    /// The length of a rally that is worth counting.
    pub fn rally(&self, model: &Model) -> Option<String> {
        (model.returns > 1).then(|| {
            self.strings
                .fill(Text::Rally, &[("returns", &model.returns.to_string())])
        })
    }

    pub fn stakes(&self, stakes: Stakes) -> String {
        let say = |text| self.strings.fill(text, &[]);
        match stakes {
            Stakes::MatchPoint(side) => self.about(side, Text::MatchPoint, &[]),
            Stakes::NextPointWins => say(Text::NextPointWins),
            Stakes::TimeUp => format!("{} {}", say(Text::TimeUp), say(Text::NextPointWins)),
        }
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
        let text = if model.is_solo() {
            Text::FinalScore
        } else {
            Text::Wins
        };
        let points = model.game.score().left.to_string();
        Some(self.about(model.game.winner()?, text, &[("points", &points)]))
    }

    pub fn state(&self, model: &Model) -> String {
        let say = |text| self.strings.fill(text, &[]);
        if let Some(winner) = self.winner(model) {
            let time_up = (model.game.seconds_left() == Some(0)).then(|| say(Text::TimeUp));
            let next = match (model.config.drive, model.variant()) {
                (Drive::Playback(_), _) => None,
                _ if model.options.one_switch => Some(say(Text::SwitchAgain)),
                (_, Variant::Ts2068) if !model.screen.touch => Some(say(Text::AnyKey)),
                _ => Some(say(Text::PlayAgain)),
            };
            return join([time_up, Some(winner), next]);
        }
        if model.presentation.confirming_reset {
            return say(Text::PressAgain);
        }
        if model.game.paused() {
            return say(match model.presentation.pause_cause {
                PauseCause::Player | PauseCause::Script => Text::Paused,
                PauseCause::Focus => Text::PausedFocus,
                PauseCause::Window => Text::PausedWindow,
                PauseCause::Hidden => Text::PausedHidden,
                PauseCause::Scrolled => Text::PausedScrolled,
                PauseCause::Gamepad => Text::PausedGamepad,
                PauseCause::Peer => Text::PausedPeer,
                PauseCause::Connection => Text::PausedConnection,
            });
        }
        let in_rally = model.game.phase() == Phase::Rally;
        // Only the clock changes the rules, so only that interrupts a rally or an article.
        let is_told = |stakes: &Stakes| {
            *stakes == Stakes::TimeUp || (model.screen.view == View::Full && !in_rally)
        };
        let stakes = Stakes::of(model)
            .filter(is_told)
            .map(|stakes| self.stakes(stakes));
        if let Some(side) = model.presentation.turn {
            return join([stakes, Some(self.about(side, Text::Turn, &[])), None]);
        }
        if in_rally {
            return stakes.unwrap_or_else(|| say(Text::InPlay));
        }
        let point = self.point(model);
        let next = match (&point, model.is_counting_down()) {
            (Some(_), true) => None,
            (None, true) => Some(say(Text::Countdown)),
            (_, false) => Some(say(Text::Ready)),
        };
        join([point, stakes, next])
    }

    /// It gives no order that the keys would ignore.
    pub fn guidance(&self, model: &Model) -> Option<String> {
        let guidance = model.presentation.guidance?;
        let (mut places, mut ways) = match self.rotation.is_upright() {
            false => (
                [Text::Top, Text::High, Text::Middle, Text::Low, Text::Bottom],
                [Text::MoveUp, Text::MoveDown],
            ),
            true => (
                [
                    Text::FarLeft,
                    Text::NearLeft,
                    Text::Middle,
                    Text::NearRight,
                    Text::FarRight,
                ],
                [Text::MoveLeft, Text::MoveRight],
            ),
        };
        if self.rotation.is_mirrored() {
            places.reverse();
            ways.reverse();
        }
        let say = |text, band: usize| {
            let height = places[band];
            let steps = guidance.steps.unsigned_abs().to_string();
            self.about(
                guidance.side,
                text,
                &[("height", &self.strings.get(height)), ("steps", &steps)],
            )
        };
        let order = match guidance.steps {
            ..0 => ways[0],
            0 => Text::LinedUp,
            1.. => ways[1],
        };
        let (in_turn, paused) = (model.presentation.turn.is_some(), model.game.paused());
        let advice = match guidance.steps {
            _ if model.is_over() || !model.controls(guidance.side) => [None, None],
            // The prompt comes again on Resume.
            _ if paused && in_turn => [Some(Text::ResumeFirst), None],
            0 => [Some(order), in_turn.then_some(Text::PlayOn)],
            _ => [paused.then_some(Text::ResumeFirst), Some(order)],
        };
        let [first, second] = advice.map(|text| Some(say(text?, 0)));
        let ball = match guidance.course {
            Course::Still => Text::BallStill,
            Course::Near => Text::BallNear,
            Course::Far => Text::BallFar,
            Course::Leaving => Text::BallLeaving,
            Course::Arriving => Text::BallArrives,
            Course::Behind => Text::BallBehind,
        };
        let places = join([
            Some(say(ball, guidance.ball_band)),
            Some(say(Text::PaddleAt, guidance.paddle_band)),
            guidance.target_band.map(|band| say(Text::TargetAt, band)),
        ]);
        Some(join([(!guidance.brief).then_some(places), first, second]))
    }

    /// How this player moves a paddle.
    pub fn how_to_move(&self, model: &Model) -> String {
        let how = match model.screen.view {
            _ if model.options.one_switch && !model.takes_turns() => Text::HowToSwitch,
            _ if model.moves_in_steps() => Text::HowToStep,
            View::Full if model.screen.touch => Text::HowToSteer,
            View::Full if model.lone_player().is_some() => Text::HowToPoint,
            _ => Text::HowToMove,
        };
        self.strings.fill(how, &[])
    }
}

fn join(sentences: [Option<String>; 3]) -> String {
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

pub(super) fn command_name(command: Command, rotation: Rotation) -> Text {
    if let Some((push, bottom)) = command.push().zip(rotation.bottom()) {
        let names = [
            [Text::TopLeft, Text::TopRight],
            [Text::BottomLeft, Text::BottomRight],
        ];
        return names[usize::from(push.side == bottom)][usize::from(push.down)];
    }
    match command {
        Command::LeftUp => Text::LeftUp,
        Command::LeftDown => Text::LeftDown,
        Command::RightUp => Text::RightUp,
        Command::RightDown => Text::RightDown,
        Command::Pause => Text::Pause,
        Command::Locate => Text::LocateKey,
    }
}
