//! The reducer: the match, and everything the component knows around it. No clock, sound or DOM.

mod action;
mod assist;
mod clock;
mod guide;
mod held;
mod play;
mod pose;
mod reduce;
mod scene;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::rc::Rc;

pub(super) use action::Action;
use clock::Clock;
pub(super) use guide::{Course, Guidance};
use held::Held;
pub(super) use held::{MinimumMove, Source};
pub(super) use pose::Pose;
pub(super) use scene::{Scene, Stakes};

use super::keys::{Command, Key, Push};
use super::screen::Screen;
use super::{Options, View};
use crate::engine::{Event, Game, Input, Phase, Player, Score, Setup, Side, Variant};

/// Who advances the game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Drive {
    /// The component itself.
    #[default]
    Local,
    /// A subscriber, which reads this side's [`inputs`](super::Update::inputs) and answers with
    /// [`show`](super::PongHandle::show). Pace, manual serves and turns do not apply.
    Remote(Side),
    /// A subscriber, as above, at this multiple of real time, with nobody playing and no buttons.
    Playback(f64),
}

/// Why the game is paused, which the status line tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PauseCause {
    /// The player asked.
    Player,
    /// A program asked, perhaps to show a position: nothing covers the field.
    Script,
    /// Focus left the game.
    Focus,
    /// The window lost focus.
    Window,
    /// The tab was hidden.
    Hidden,
    /// The court was scrolled out of view.
    Scrolled,
    /// A gamepad was unplugged.
    Gamepad,
    /// The other player of an online match asked.
    Peer,
    /// An online match lost its connection.
    Connection,
}

/// The props that the reducer needs.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Config {
    pub setup: Setup,
    pub seed: Option<u64>,
    pub drive: Drive,
}

/// What the latest action did, for sound and subscribers.
#[derive(Clone, Default)]
pub(super) struct ActionReport {
    pub events: Vec<Event>,
    pub event_ticks: Vec<u64>,
    pub inputs: Vec<Input>,
    /// Of a frame or a step, which further actions must play.
    pub ticks_left: u32,
    pub restarted: bool,
    pub edited: bool,
    pub reset_asked: bool,
    pub pause_changed: bool,
    pub options_changed: bool,
}

/// What text and buttons show beside the game itself.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Presentation {
    pub pause_cause: PauseCause,
    /// Who scored how many, until the next thing happens.
    pub last_point: Option<(Side, u32)>,
    pub guidance: Option<Guidance>,
    /// Counts guidance, so that the same words are spoken again when asked for again.
    pub guidance_serial: u32,
    /// The player for whom the ball is waiting.
    pub turn: Option<Side>,
    pub intro: bool,
    pub options_open: bool,
    /// Reset has been pressed once, and waits for a second press.
    pub confirming_reset: bool,
    /// The game has been served or paused at least once, in any match.
    pub played: bool,
}

#[derive(Clone)]
pub(super) struct Model {
    pub game: Game,
    pub config: Config,
    pub options: Rc<Options>,
    pub screen: Screen,
    pub held: Held,
    pub presentation: Presentation,
    /// Frames requested under another generation are void.
    pub generation: u32,
    pub report: ActionReport,
    pub tick: u64,
    /// The returns of this rally, or of the last until the next serve.
    pub returns: u32,
    /// The ticks that the serve countdown began with.
    countdown_length: u32,
    clock: Clock,
    /// At the previous tick and the latest.
    poses: [Pose; 2],
    /// Serve is an input: the next tick carries it, for recordings and the other player.
    serve_asked: bool,
    /// Whose line the ball was last seen heading for, and where, to notice it turning.
    forecast: Option<(Side, f64)>,
    bots: [bool; 2],
    /// Unknown until the browser has looked.
    in_view: Option<bool>,
}

impl Model {
    pub fn new(game: Game) -> Self {
        Self {
            config: Config {
                setup: game.setup(),
                ..Config::default()
            },
            options: Rc::default(),
            screen: Screen::default(),
            held: Held::default(),
            presentation: Presentation {
                pause_cause: PauseCause::Player,
                last_point: None,
                guidance: None,
                guidance_serial: 0,
                turn: None,
                intro: false,
                options_open: false,
                confirming_reset: false,
                played: false,
            },
            generation: 0,
            report: ActionReport::default(),
            tick: 0,
            returns: game.returns(),
            countdown_length: game.countdown().unwrap_or(0),
            clock: Clock::default(),
            poses: [Pose::of(&game); 2],
            // A game saved between Serve and its first tick has yet to record that serve.
            serve_asked: game.phase() == Phase::Rally,
            forecast: None,
            bots: [false; 2],
            in_view: None,
            game,
        }
    }

    pub fn variant(&self) -> Variant {
        self.game.setup().variant
    }

    pub fn is_solo(&self) -> bool {
        self.variant().is_solo()
    }

    fn is_human(&self, side: Side) -> bool {
        let is_wall = side == Side::Right && self.is_solo();
        self.game.setup().players[side.index()] == Player::Human && !is_wall
    }

    pub fn is_bot(&self, side: Side) -> bool {
        self.bots[side.index()] && self.config.drive == Drive::Local && self.is_human(side)
    }

    fn has_bot(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.is_bot(side))
    }

    /// Whether somebody at this page moves that paddle.
    pub fn controls(&self, side: Side) -> bool {
        match self.config.drive {
            Drive::Local => self.is_human(side) && !self.is_bot(side),
            Drive::Remote(own) => own == side,
            Drive::Playback(_) => false,
        }
    }

    /// The paddle that input meant for `side` moves: a lone player has both sides' keys.
    pub fn paddle_for(&self, side: Side) -> Option<Side> {
        [side, side.other()]
            .into_iter()
            .find(|side| self.controls(*side))
    }

    /// The paddle that speech and sound describe: with two players, the one the ball is heading for.
    pub fn attended(&self) -> Option<Side> {
        let side = self.presentation.turn.or(self.game.approaching());
        self.paddle_for(side.unwrap_or(Side::Left))
    }

    /// The side of the only player at this page.
    pub fn lone_player(&self) -> Option<Side> {
        self.paddle_for(Side::Left)
            .filter(|side| !self.controls(side.other()))
    }

    pub fn keys_in_force(&self) -> Vec<(Command, Key)> {
        self.options
            .keys
            .in_force(self.variant(), self.screen.rotation.is_upright())
    }

    pub fn takes_turns(&self) -> bool {
        self.options.turn_by_turn && self.config.drive == Drive::Local
    }

    pub fn moves_in_steps(&self) -> bool {
        self.options.tap_to_step || self.takes_turns()
    }

    fn serves_manually(&self) -> bool {
        let options = &self.options;
        (options.manual_serve || options.turn_by_turn || options.one_switch)
            && self.config.drive == Drive::Local
    }

    pub fn is_counting_down(&self) -> bool {
        self.game.countdown().is_some() && !self.serves_manually()
    }

    /// 3, 2 and then 1, through the countdown to a serve.
    pub fn countdown_beat(&self) -> Option<u32> {
        let ticks = self.game.countdown().filter(|_| self.is_counting_down())?;
        Some((3 * ticks).div_ceil(self.countdown_length.max(ticks).max(1)))
    }

    /// From the first serve on.
    pub fn has_begun(&self) -> bool {
        self.game.phase() != Phase::Waiting || self.game.score() != Score::default()
    }

    /// In a rally or a serve countdown, and not paused.
    pub fn is_in_play(&self) -> bool {
        !self.game.paused() && (self.game.phase() == Phase::Rally || self.is_counting_down())
    }

    /// Whether a finger on the field moves a paddle. Otherwise it scrolls the page.
    pub fn is_draggable(&self) -> bool {
        let wanted = self.screen.view == View::Full || self.has_begun();
        wanted && self.is_live() && self.attended().is_some()
    }

    pub fn is_live(&self) -> bool {
        !self.game.paused() && !self.is_over()
    }

    pub fn is_over(&self) -> bool {
        self.game.phase() == Phase::Finished
    }

    pub fn is_out_of_view(&self) -> bool {
        self.in_view == Some(false)
    }

    pub fn awaits_resume(&self) -> bool {
        !self.is_over() && (self.game.paused() || self.presentation.turn.is_some())
    }

    pub fn can_reset(&self) -> bool {
        self.config.drive == Drive::Local || self.is_over()
    }

    /// Whether the frame loop should run.
    pub fn is_moving(&self) -> bool {
        let unwatched = self.is_out_of_view() && self.paddle_for(Side::Left).is_none();
        self.is_live()
            && !unwatched
            && (matches!(self.config.drive, Drive::Playback(_))
                || self.serve_asked
                || (self.presentation.turn.is_none()
                    && self.game.is_moving(self.serves_manually()))
                || self.held.is_active(&self.game))
    }

    /// Where to draw the movers now.
    pub fn pose(&self) -> Pose {
        let [previous, latest] = &self.poses;
        if self.game.layout().cells {
            *latest
        } else {
            previous.blend(latest, self.clock.blend())
        }
    }

    /// The speed as Super shows it.
    pub fn shown_speed(&self) -> Option<u32> {
        (self.variant() == Variant::Super).then(|| (self.game.speed() + 0.5) as u32)
    }

    fn rendered(&self) -> impl PartialEq {
        let game = &self.game;
        (
            (game.setup(), game.phase(), game.paused(), game.score()),
            (game.multiplier(), game.seconds_left(), self.shown_speed()),
            game.target_points(),
            (
                self.config.drive,
                self.presentation,
                self.generation,
                Rc::as_ptr(&self.options),
            ),
            (
                self.is_moving(),
                self.is_counting_down(),
                self.screen,
                self.bots,
            ),
            (self.screen.view == View::Full).then(|| (self.returns, self.countdown_beat())),
            Push::ALL.map(|push| self.held.is_held(push)),
        )
    }
}

/// Models are equal when they render alike, which is how an ordinary frame skips Yew's render.
impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        self.rendered() == other.rendered()
    }
}
