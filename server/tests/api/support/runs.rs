//! Runs, played with the engine.

use yew_pong::daily::Day;
use yew_pong::daily::api::Post;
use yew_pong::engine::{Axis, Game, Input, Recorder, Replay, Side};

pub fn day() -> Day {
    "2024-02-28".parse().unwrap()
}

/// Plays until the game ends, or for at most `ticks`.
pub fn record(mut game: Game, ticks: u32, mut input: impl FnMut(&Game) -> Input) -> Replay {
    let mut recorder = Recorder::for_game(&game);
    while game.winner().is_none() && recorder.ticks() < ticks {
        let input = input(&game);
        game.tick(input);
        recorder.record(input);
    }
    recorder.replay()
}

/// A player who meets the ball for `effort` ticks and then avoids it. Each `style` plays differently.
pub fn player(style: u64, effort: u32) -> impl FnMut(&Game) -> Input {
    let mut random = fastrand::Rng::with_seed(style);
    let (mut tick, mut aim) = (0, 0.0);
    move |game| {
        let height = game.layout().size.y;
        let ball = game.arrival().filter(|_| game.ball().vx < 0.0);
        let ball = ball.unwrap_or(game.ball_centre().y);
        if tick % 15 == 0 {
            aim = (random.f64() - 0.5) * height / 12.0;
        }
        tick += 1;
        let away = height * if ball < height / 2.0 { 0.8 } else { 0.2 };
        let place = if tick <= effort { ball } else { away };
        Input {
            axes: [game.axis_toward(Side::Left, place + aim), Axis::STILL],
            serve: true,
            ..Input::default()
        }
    }
}

pub fn post_of(day: Day, replay: &Replay) -> Post {
    Post {
        day,
        replay: replay.to_fragment(),
        assisted: false,
    }
}

pub fn run(day: Day, style: u64, effort: u32) -> Post {
    post_of(day, &record(day.game(), u32::MAX, player(style, effort)))
}
