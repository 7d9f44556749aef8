//! Reading a game.

use glam::DVec2;

use super::Game;
use crate::engine::{
    Axis, Ball, Layout, Phase, Revision, Score, Setup, Side, TICKS_PER_SECOND, Tally, WinScore,
};

impl Game {
    /// The match's game, players and options, each in its range.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The revision of the rules that the match is played under.
    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// The seed that the match began with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The measurements to draw the match with.
    pub fn layout(&self) -> Layout {
        *self.arena().layout()
    }

    /// Where the match stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether time is stopped.
    pub fn paused(&self) -> bool {
        self.paused
    }

    /// Both players' points.
    pub fn score(&self) -> Score {
        self.score
    }

    /// Who won, once the match is finished. A solo game is always won by the wall, on the right.
    pub fn winner(&self) -> Option<Side> {
        self.decided().filter(|_| self.phase == Phase::Finished)
    }

    /// Whether a serve would start a rally: the game is waiting, and not paused.
    pub fn can_serve(&self) -> bool {
        self.phase == Phase::Waiting && !self.paused
    }

    /// The ball.
    pub fn ball(&self) -> Ball {
        self.bodies.ball
    }

    /// The middle of the ball, on the grid too.
    pub fn ball_centre(&self) -> DVec2 {
        self.arena().ball_centre(self.bodies.ball)
    }

    /// The paddles' tops.
    pub fn paddles(&self) -> [f64; 2] {
        self.bodies.paddles
    }

    /// The ball's speed in units a second (steps a second on the grid). Between rallies, the speed
    /// of the next serve.
    pub fn speed(&self) -> f64 {
        self.bodies.speed
    }

    /// The ticks until the game serves by itself, even while manual serves hold them back.
    pub fn countdown(&self) -> Option<u32> {
        self.countdown
    }

    /// Whether a tick with no input would change anything.
    pub fn is_moving(&self, manual_serve: bool) -> bool {
        let counting = self.countdown.is_some() && !manual_serve;
        let waiting_on_time =
            self.phase == Phase::Waiting && (counting || !self.bodies.stepper.is_idle());
        !self.paused && (self.phase == Phase::Rally || waiting_on_time)
    }

    /// The winning score, unless the match is endless.
    pub fn target(&self) -> Option<u32> {
        match self.setup.win_score {
            WinScore::Standard => Some(self.rules().win_score.into()),
            WinScore::Points(points) => Some(points.into()),
            WinScore::Endless => None,
        }
    }

    /// The returns by both players in this rally.
    pub fn returns(&self) -> u32 {
        self.returns
    }

    /// What this rally is worth, in Rugby.
    pub fn multiplier(&self) -> Option<u32> {
        Some(self.rules().stakes.as_ref()?.multiplier(self.returns))
    }

    /// The rally time that is left, rounded up, in a Rugby match that is not endless.
    pub fn seconds_left(&self) -> Option<u32> {
        self.ticks_left()
            .map(|ticks| ticks.div_ceil(TICKS_PER_SECOND))
    }

    pub(super) fn ticks_left(&self) -> Option<u32> {
        let timed = self.rules().stakes.is_some() && self.setup.win_score != WinScore::Endless;
        let limit = u32::from(self.setup.minutes) * 60 * TICKS_PER_SECOND;
        timed.then(|| limit.saturating_sub(self.tally.rally_ticks))
    }

    /// The match's figures so far.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The input that takes the centre of `side`'s paddle toward `centre_y` without passing it.
    pub fn axis_toward(&self, side: Side, centre_y: f64) -> Axis {
        self.arena()
            .steer(self.bodies.paddles[side.index()], centre_y, 1.0, 0.0)
    }

    /// In a rally, the side whose paddle face the ball is heading for and has not yet passed.
    pub fn approaching(&self) -> Option<Side> {
        self.arena().approaching(self.bodies.ball)
    }

    /// The y at which the ball's centre will meet the face that it is
    /// [approaching](Self::approaching), with walls, spin and wobble included. On the grid, the
    /// middle of the cell that the paddle must cover.
    ///
    /// `None` also for a ball that will turn back first, or meet more than 256 walls.
    pub fn arrival(&self) -> Option<f64> {
        self.trace_arrival(|_| ())
    }

    /// As [`arrival`](Self::arrival), and gives `visit` the ball's path there as a series of
    /// centres. This is the prediction that a CPU makes.
    pub(crate) fn trace_arrival(&self, mut visit: impl FnMut(DVec2)) -> Option<f64> {
        self.arena()
            .forecast(&self.bodies, self.approaching()?, &mut visit)
    }
}
