//! What is drawn at a round trip of 300 ms.

use rand_pcg::rand_core::Rng;

use super::simulation::{LEFT, RIGHT, Simulation, moving, serving, setup};
use crate::engine::{Axis, Event, Game, Input, Phase, Score, Setup, Side, Variant};

fn far_apart(setup: Setup, seed: u64) -> Simulation {
    let mut sim = Simulation::new(setup, seed);
    sim.delay = 8;
    sim.until(|page| page.shown.is_some());
    sim
}

/// Sets off as late as it can, give or take `spare` ticks. That is the hardest play to predict.
fn last_moment_axis(game: &Game, side: Side, spare: f64) -> Axis {
    let Some(arrival) = game.arrival().filter(|_| game.approaching() == Some(side)) else {
        return Axis::STILL;
    };
    let axis = game.axis_toward(side, arrival);
    let layout = game.layout();
    let mut moved = game.clone();
    moved.tick(moving(axis));
    let top = game.paddles()[side.index()];
    let step = (moved.paddles()[side.index()] - top).abs();
    let distance = (arrival - top - layout.paddle_size.y / 2.0).abs();
    let ticks_left = (layout.face_x(side) - game.ball().x) / game.ball().vx * 60.0;
    match layout.cells || ticks_left < distance / step + spare {
        true => axis,
        false => Axis::STILL,
    }
}

/// Counts the friend's returns, and those before which the ball was drawn beyond the contact.
fn returns_and_overshoots(variant: Variant, seed: u64) -> (u32, u32) {
    let mut sim = far_apart(setup(variant, 999), seed);
    let (mut returns, mut overshoots) = (0, 0);
    let (mut furthest, mut spare) = ([f64::NEG_INFINITY; 2], 0.0);
    while returns < 20 {
        let inputs = Side::BOTH.map(|side| Input {
            serve: true,
            ..moving(last_moment_axis(
                sim.pages[side.index()].game(),
                side,
                spare,
            ))
        });
        sim.step(inputs);
        for (page, own) in sim.pages.iter_mut().zip(Side::BOTH) {
            let (game, furthest) = (page.game().clone(), &mut furthest[own.index()]);
            let outward = [1.0, -1.0][own.index()];
            let beyond = |x: f64| (x - game.layout().face_x(own.other())) * outward;
            *furthest = furthest.max(beyond(game.ball_centre().x));
            for event in page.events.drain(..) {
                match event {
                    Event::Return { side, at, .. } if side != own => {
                        returns += 1;
                        overshoots += u32::from(*furthest > beyond(at.x).max(0.0) + 0.5);
                        spare = f64::from(sim.random.next_u32() % 16) - 4.0;
                    }
                    // On the grid a ball may go behind a paddle and come back from the wall.
                    Event::Return { .. } | Event::Point { .. } | Event::Served => {}
                    _ => continue,
                }
                *furthest = f64::NEG_INFINITY;
            }
        }
    }
    (returns, overshoots)
}

#[test]
fn the_ball_is_hardly_ever_drawn_past_a_paddle_that_returns_it() {
    let counts = Variant::FOR_TWO.map(|variant| returns_and_overshoots(variant, variant as u64));
    let returns: u32 = counts.iter().map(|count| count.0).sum();
    let overshoots: u32 = counts.iter().map(|count| count.1).sum();
    assert!(overshoots * 50 < returns, "{counts:?}");
}

#[test]
fn the_ball_moves_smoothly_and_is_in_the_present_at_the_players_own_paddle() {
    for server in [LEFT, RIGHT] {
        let mut sim = far_apart(Setup::default(), 0);
        (0..20).for_each(|_| sim.step([Input::default(), moving(Axis::DOWN)]));
        let mut inputs = [Input::default(); 2];
        inputs[server] = serving();
        sim.step(inputs);
        // The first serve goes right at 2 units a tick, and comes back from x = 368 after 84.
        let mut last = 200.0;
        while last > 50.0 {
            sim.idle(1);
            let x = sim.pages[LEFT].game().ball().x;
            assert!((x - last).abs() <= 2.5, "from {last} to {x}");
            last = x;
        }
        let ticks = f64::from(sim.pages[LEFT].game().tally().rally_ticks);
        assert_eq!(last, 368.0 - 2.0 * (ticks - 84.0));
    }
}

#[test]
fn the_friends_paddle_is_drawn_only_where_it_has_been() {
    let mut sim = far_apart(Setup::default(), 0);
    sim.idle(20);
    let mut tops = vec![90.0];
    for tick in 0..80 {
        let axis = if tick < 15 { Axis::DOWN } else { Axis::STILL };
        sim.step([Input::default(), moving(axis)]);
        tops.push(sim.pages[LEFT].game().paddles()[RIGHT]);
    }
    let smooth = |pair: &[f64]| (0.0..=4.5).contains(&(pair[1] - pair[0]));
    assert!(tops.windows(2).all(smooth), "{tops:?}");
    let truth = sim.pages[RIGHT].game().paddles()[RIGHT];
    assert!(truth > 130.0 && tops.last() == Some(&truth));
}

#[test]
fn in_a_stall_the_ball_waits_at_the_friends_paddle_and_no_guessed_point_shows() {
    let mut sim = Simulation::side_by_side(Setup {
        ball_speed: 2.0,
        ..Setup::default()
    });
    // The right paddle waits just short of where the serve will arrive.
    (0..17).for_each(|_| sim.step([Input::default(), moving(Axis::DOWN)]));
    sim.step([serving(), Input::default()]);
    while sim.pages[RIGHT].game().ball().x < 352.0 {
        sim.idle(1);
    }
    sim.stalled = true;
    (0..20).for_each(|_| sim.step([Input::default(), moving(Axis::DOWN)]));
    let left = sim.pages[LEFT].game();
    assert!(
        (360.0..=368.0).contains(&left.ball().x),
        "{:?}",
        left.ball()
    );
    assert_eq!(
        (left.phase(), left.score()),
        (Phase::Rally, Score::default())
    );

    sim.stalled = false;
    sim.idle(10);
    assert!(sim.both(|page| page.game().ball().vx < 0.0));
    assert!(sim.both(|page| page.game().score() == Score::default()));
}
