//! What this crate's own controls and drawing need of a game, beyond its public interface.

use super::Game;
use crate::engine::arena::Arena;
use crate::engine::rules::{Bounce, CourtRules, Field};
use crate::engine::{Ball, Physics, Side, Stride};

#[allow(dead_code, reason = "the callers are behind features")]
impl Game {
    /// Whether held keys and buttons are to be let go after each point, as in Classic.
    pub(crate) fn clears_input_after_point(&self) -> bool {
        self.rules().rests_after_point
    }

    /// The fewest ticks of full input, from now, that move a paddle by this share of its height.
    /// On the grid that is one cell, at the next step.
    pub(crate) fn stride(&self, share_of_paddle_height: f64) -> Stride {
        self.arena().stride(&self.bodies, share_of_paddle_height)
    }

    /// On the grid a serve starts behind a paddle, which can knock it back into its own goal. This
    /// is the middle of the cell that the ball will come out through, if it is behind `side`'s.
    pub(crate) fn exit_behind(&self, side: Side) -> Option<f64> {
        let (arena, ball) = (self.arena(), self.bodies.ball);
        let layout = arena.layout();
        let is_behind = (ball.x - layout.paddle_x[side.index()]) * side.inward() < 0.0;
        (layout.cells && is_behind && ball.vx == side.inward())
            .then(|| arena.forecast(&self.bodies, side, &mut |_| ()))?
    }

    /// In Super, the return angle of each zone of a paddle from the top, in degrees downward.
    pub(crate) fn zones(&self) -> Option<&'static [f64]> {
        match &self.rules().field {
            Field::Court(CourtRules {
                bounce: Bounce::Zoned { angles, .. },
                ..
            }) => Some(angles),
            _ => None,
        }
    }

    /// Those of its rules, unless it is an experiment.
    pub(crate) fn physics(&self) -> Physics {
        self.physics
    }

    /// How deep the ball is in a wall or a paddle. In a match this is zero after every tick.
    pub(crate) fn overlap(&self) -> f64 {
        match self.arena() {
            Arena::Court(court) => court.overlap(&self.bodies),
            Arena::Grid(_) => 0.0,
        }
    }

    /// Whether the ball meets a paddle's corners as a circle does, and not as a square.
    pub(crate) fn has_round_corners(&self) -> bool {
        matches!(&self.rules().field, Field::Court(court) if court.round_corners)
    }

    /// A copy with its movers displaced, to draw and never to play.
    pub(crate) fn drawn_at(&self, ball: Ball, paddles: [f64; 2]) -> Self {
        let mut game = self.clone();
        game.bodies.ball = ball;
        game.bodies.paddles = paddles;
        game
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec2;

    use super::*;
    use crate::engine::{Axis, Input, Position, Setup, Variant};

    fn new_game(variant: Variant, paddle_size: f64) -> Game {
        Game::new(
            Setup {
                variant,
                paddle_size,
                ..Setup::default()
            },
            0,
        )
    }

    fn hold(game: &mut Game, ticks: u32, axis: Axis) {
        for _ in 0..ticks {
            game.tick(Input {
                axes: [axis; 2],
                ..Input::default()
            });
        }
    }

    #[test]
    fn a_stride_is_the_fewest_ticks_that_cover_the_share_and_moves_what_it_says() {
        let Stride { ticks, distance } = new_game(Variant::Classic, 1.0).stride(0.2);
        assert_eq!((ticks, distance), (3, 12.0));
        for variant in Variant::FOR_TWO {
            for (paddle_size, ticks_before) in [(0.5, 0), (1.0, 2), (1.5, 5)] {
                let mut game = new_game(variant, paddle_size);
                game.serve();
                hold(&mut game, ticks_before, Axis::STILL);
                let (stride, start) = (game.stride(0.2), game.paddles()[0]);
                let fifth = game.layout().paddle_size.y / 5.0;
                hold(&mut game, stride.ticks - 1, Axis::DOWN);
                assert!(game.paddles()[0] - start < fifth);
                hold(&mut game, 1, Axis::DOWN);
                hold(&mut game, 12, Axis::STILL);
                assert!((game.paddles()[0] - start - stride.distance).abs() < 1e-6);
                assert!(stride.distance >= fifth);
            }
        }
    }

    #[test]
    fn only_classic_lets_go_of_held_input_after_a_point() {
        for variant in Variant::FOR_TWO {
            let clears = new_game(variant, 1.0).clears_input_after_point();
            assert_eq!(clears, variant == Variant::Classic);
        }
    }

    #[test]
    fn the_traced_path_turns_at_each_wall_and_ends_at_the_face() {
        let (mut game, mut path) = (new_game(Variant::Classic, 1.0), Vec::new());
        let ball = Some(Ball::new(DVec2::new(300.0, 26.0), DVec2::new(60.0, -60.0)));
        game.load(Position {
            ball,
            ..Position::default()
        })
        .unwrap();
        assert_eq!(game.trace_arrival(|point| path.push(point)), Some(54.0));
        assert_eq!(path, [DVec2::new(320.0, 6.0), DVec2::new(368.0, 54.0)]);
    }
}
