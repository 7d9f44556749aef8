use ggrs::SessionBuilder;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::page::TICK_MS;
use super::simulation::{LEFT, RIGHT, Simulation, erratic_axis, moving, serving, setup};
use crate::engine::{Axis, Event, Game, Input, Phase, Score, Setup, Side, Variant};
use crate::online::adapter::{Move, Pong, WINDOW, handle_request};

#[test]
fn every_game_passes_the_ggrs_sync_test() {
    for variant in Variant::FOR_TWO {
        let mut ggrs = SessionBuilder::<Pong>::new()
            .with_max_prediction_window(WINDOW as usize)
            .with_check_distance(7)
            .start_synctest_session()
            .unwrap();
        let mut game = Game::new(setup(variant, 999), 1);
        let mut random = Pcg32::new(1, 0);
        for _ in 0..5000 {
            for side in Side::BOTH {
                let axis = erratic_axis(&game, side, &mut random);
                let serve = random.next_u32().is_multiple_of(30).into();
                let made = Move { axis, serve };
                ggrs.add_local_input(side.index(), made).unwrap();
            }
            for request in ggrs.advance_frame().unwrap() {
                handle_request(request, &mut game);
            }
        }
        assert!(game.tally().returns > 0 && game.score() != Score::default());
    }
}

#[test]
fn every_game_ends_alike_for_both_with_each_event_told_once() {
    for (seed, variant) in (0..).zip(Variant::FOR_TWO) {
        let mut sim = Simulation::started(setup(variant, 5), seed);
        sim.play_out();
        let [left, right] = &sim.pages;
        assert_eq!(left.finishes, right.finishes, "{variant:?}");
        assert_eq!(left.events, right.events, "{variant:?}");

        let (end, recorder) = &left.finishes[0];
        assert_eq!(end.setup().variant, variant);
        assert_eq!((left.game(), right.game()), (end, end));
        assert_eq!(recorder.replay().final_hash(), end.state_hash());
        let returns = |event: &&Event| matches!(event, Event::Return { .. });
        let told = left.events.iter().filter(returns).count();
        assert_eq!(told, end.tally().returns as usize);
    }
}

#[test]
fn the_score_on_show_is_always_the_sum_of_the_confirmed_points() {
    for variant in Variant::FOR_TWO {
        let mut sim = Simulation::started(setup(variant, 999), 3);
        sim.delay = 12;
        // ggrs paces the players by the real clock, so no number of ticks is sure to hold a point.
        let points = |score: Score| score.left + score.right;
        while !sim.both(|page| points(page.game().score()) >= 2) {
            assert!(
                sim.now < 60_000,
                "{variant:?} is stuck at {:?}",
                sim.pages[LEFT].game()
            );
            let inputs = sim.erratic_inputs();
            sim.step(inputs);
            for page in &sim.pages {
                let mut told = [0; 2];
                for event in &page.events {
                    if let Event::Point { side, points } = event {
                        told[side.index()] += points;
                    }
                }
                assert_eq!(page.game().score(), Score::new(told[0], told[1]));
            }
        }
    }
}

#[test]
fn a_players_own_paddle_moves_on_the_very_tick_of_the_input() {
    let mut sim = Simulation::in_rally();
    sim.step([moving(Axis::UP), moving(Axis::DOWN)]);
    assert_eq!(sim.pages[LEFT].game().paddles(), [86.0, 90.0]);
    assert_eq!(sim.pages[RIGHT].game().paddles(), [90.0, 94.0]);
}

#[test]
fn either_player_may_serve() {
    for side in [LEFT, RIGHT] {
        let mut sim = Simulation::started(Setup::default(), 0);
        let mut inputs = [Input::default(); 2];
        inputs[side] = serving();
        sim.step(inputs);
        sim.idle(20);
        assert!(sim.both(|page| page.events == [Event::Served]));
    }
}

#[test]
fn a_serve_made_while_waiting_for_the_other_players_inputs_is_not_lost() {
    let mut sim = Simulation::started(Setup::default(), 0);
    sim.stalled = true;
    sim.idle(WINDOW as u32 + 10);
    sim.step([serving(), Input::default()]);
    assert_eq!(sim.pages[LEFT].game().phase(), Phase::Waiting);
    sim.stalled = false;
    sim.until(|page| page.events == [Event::Served]);
}

#[test]
fn polls_play_the_ticks_that_no_frame_does() {
    let mut sim = Simulation::in_rally();
    let before = sim.pages[LEFT].game().tally().rally_ticks;
    sim.pages[LEFT].session.poll(TICK_MS * 3.5, false);
    sim.idle(1);
    assert_eq!(sim.pages[LEFT].game().tally().rally_ticks, before + 4);
}

#[test]
fn play_stays_well_inside_the_relays_limits() {
    let mut sim = Simulation::started(setup(Variant::Redux, 999), 0);
    sim.delay = 20;
    for _ in 0..600 {
        let inputs = sim.erratic_inputs();
        sim.step(inputs);
    }
    let sent = &sim.pages[LEFT].sent;
    assert!(sent.len() < 10 * 120, "{} in ten seconds", sent.len());
    assert!(sent.iter().all(|message| message.len() < 512));
}
