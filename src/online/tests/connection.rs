use super::simulation::{KEY, LEFT, RIGHT, Simulation, setup};
use crate::engine::{Score, Setup, Variant};
use crate::online::{Ending, Interruption, Pause, Session, SocketCommand, SocketEvent, Stage};

/// Waits for the players to be in touch again, and resumes.
fn recover(sim: &mut Simulation) {
    sim.until(|seat| seat.session.summary().interruption.is_none());
    sim.idle(15);
    assert!(sim.both(|seat| seat.session.summary().pause.is_some()));
    sim.seats[LEFT].session.set_paused(false);
    sim.until(|seat| seat.session.summary().pause.is_none());
}

/// Redux, in the countdown after its first point.
fn after_a_point() -> Simulation {
    let mut sim = Simulation::started(setup(Variant::Redux, 3), 2);
    while !sim.both(|seat| seat.game().score() != Score::default()) {
        let inputs = sim.erratic_inputs();
        sim.step(inputs);
    }
    sim
}

fn wait(session: &mut Session, seconds: u32) {
    for _ in 0..seconds * 10 {
        session.poll(100.0, false);
    }
}

#[test]
fn a_connection_that_is_back_within_30_seconds_keeps_the_score() {
    for side in [LEFT, RIGHT] {
        let mut sim = after_a_point();
        let score = sim.seats[LEFT].game().score();
        sim.unplug(side);
        sim.idle(27 * 60);
        assert!(sim.both(|seat| seat.session.summary().pause == Some(Pause::Connection)));
        sim.seats[side].unplugged = false;
        recover(&mut sim);
        assert!(sim.both(|seat| seat.game().score() == score));
        sim.play_out();
        assert_eq!(sim.seats[LEFT].finishes, sim.seats[RIGHT].finishes);
    }
}

#[test]
fn after_30_seconds_both_give_up() {
    let mut sim = Simulation::in_rally();
    sim.unplug(RIGHT);
    sim.idle(20 * 60);
    let seconds_left = Some(11);
    let interruption = Some(Interruption::Connection { seconds_left });
    assert!(sim.both(|seat| seat.session.summary().interruption == interruption));
    sim.idle(11 * 60);
    assert!(sim.both(|seat| seat.ending() == Some(Ending::ConnectionLost)));
}

#[test]
fn a_two_second_stall_pauses_and_loses_nothing() {
    let mut sim = after_a_point();
    sim.stalled = true;
    sim.idle(120);
    sim.stalled = false;
    recover(&mut sim);
    sim.play_out();
    assert_eq!(sim.seats[LEFT].events, sim.seats[RIGHT].events);
}

#[test]
fn a_connection_that_goes_silent_is_dialled_again() {
    let mut sim = Simulation::in_rally();
    let session = &mut sim.seats[LEFT].session;
    wait(session, 9);
    assert!(session.take_commands().contains(&SocketCommand::Dial));
}

#[test]
fn before_the_first_serve_a_player_waits_for_as_long_as_it_takes() {
    let mut sim = Simulation::started(Setup::default(), 0);
    sim.unplug(LEFT);
    sim.idle(10);
    wait(&mut sim.seats[RIGHT].session, 600);
    sim.seats[LEFT].unplugged = false;
    sim.until(|seat| seat.session.summary().pause.is_none());
}

#[test]
fn an_inviter_cut_off_while_away_keeps_the_invitation() {
    let mut sim = Simulation::new(Setup::default(), 0);
    sim.idle(12);
    sim.seats[LEFT].session.set_away(true);
    sim.unplug(LEFT);
    sim.idle(120 * 60);
    sim.seats[LEFT].unplugged = false;
    sim.seats[LEFT].session.set_away(false);
    sim.until(|seat| seat.shown.is_some());
}

#[test]
fn a_page_that_slept_does_not_count_its_sleep_as_an_outage() {
    let mut sim = Simulation::in_rally();
    sim.seats[LEFT].session.poll(600_000.0, true);
    assert_eq!(sim.seats[LEFT].session.summary().interruption, None);
}

#[test]
fn leaving_tells_the_other_player() {
    let mut sim = Simulation::in_rally();
    sim.seats[LEFT].session.leave();
    sim.idle(10);
    assert_eq!(sim.seats[RIGHT].ending(), Some(Ending::FriendLeft));
    assert_eq!(sim.seats[RIGHT].session.poll(1.0, false), None);
}

#[test]
fn each_refusal_of_a_first_connection_has_its_own_ending() {
    for (code, ending) in [
        (1006, Ending::NoRelay),
        (4010, Ending::Expired),
        (4011, Ending::RoomFull),
        (4012, Ending::RelayBusy),
        (4013, Ending::RelayBusy),
    ] {
        let mut session = Session::join(KEY);
        session.receive(&SocketEvent::Closed(code));
        assert_eq!(session.summary().stage, Stage::Ended(ending));
    }
}

#[test]
fn a_relay_that_never_answers_is_no_relay() {
    let mut session = Session::join(KEY);
    wait(&mut session, 9);
    assert_eq!(session.summary().stage, Stage::Ended(Ending::NoRelay));
}
