use super::table::{KEY, LEFT, RIGHT, Table, setup};
use crate::engine::{Score, Setup, Variant};
use crate::online::{Ending, Hitch, Order, Pause, Report, Session, Stage};

/// Waits for the players to be in touch again, and resumes.
fn recover(table: &mut Table) {
    table.until(|seat| seat.session.summary().hitch.is_none());
    table.idle(15);
    assert!(table.both(|seat| seat.session.summary().pause.is_some()));
    table.seats[LEFT].session.set_paused(false);
    table.until(|seat| seat.session.summary().pause.is_none());
}

/// Redux, in the countdown after its first point.
fn after_a_point() -> Table {
    let mut table = Table::started(setup(Variant::Redux, 3), 2);
    while !table.both(|seat| seat.game().score() != Score::default()) {
        let inputs = table.erratic_inputs();
        table.step(inputs);
    }
    table
}

fn wait(session: &mut Session, seconds: u32) {
    for _ in 0..seconds * 10 {
        session.poll(100.0, false);
    }
}

#[test]
fn a_connection_that_is_back_within_30_seconds_keeps_the_score() {
    for side in [LEFT, RIGHT] {
        let mut table = after_a_point();
        let score = table.seats[LEFT].game().score();
        table.unplug(side);
        table.idle(27 * 60);
        assert!(table.both(|seat| seat.session.summary().pause == Some(Pause::Connection)));
        table.seats[side].unplugged = false;
        recover(&mut table);
        assert!(table.both(|seat| seat.game().score() == score));
        table.play_out();
        assert_eq!(table.seats[LEFT].finishes, table.seats[RIGHT].finishes);
    }
}

#[test]
fn after_30_seconds_both_give_up() {
    let mut table = Table::in_rally();
    table.unplug(RIGHT);
    table.idle(20 * 60);
    let seconds_left = Some(11);
    let hitch = Some(Hitch::Connection { seconds_left });
    assert!(table.both(|seat| seat.session.summary().hitch == hitch));
    table.idle(11 * 60);
    assert!(table.both(|seat| seat.ending() == Some(Ending::ConnectionLost)));
}

#[test]
fn a_two_second_stall_pauses_and_loses_nothing() {
    let mut table = after_a_point();
    table.stalled = true;
    table.idle(120);
    table.stalled = false;
    recover(&mut table);
    table.play_out();
    assert_eq!(table.seats[LEFT].events, table.seats[RIGHT].events);
}

#[test]
fn a_connection_that_goes_silent_is_dialled_again() {
    let mut table = Table::in_rally();
    let session = &mut table.seats[LEFT].session;
    wait(session, 9);
    assert!(session.take_orders().contains(&Order::Dial));
}

#[test]
fn before_the_first_serve_a_player_waits_for_as_long_as_it_takes() {
    let mut table = Table::started(Setup::default(), 0);
    table.unplug(LEFT);
    table.idle(10);
    wait(&mut table.seats[RIGHT].session, 600);
    table.seats[LEFT].unplugged = false;
    table.until(|seat| seat.session.summary().pause.is_none());
}

#[test]
fn an_inviter_cut_off_while_away_keeps_the_invitation() {
    let mut table = Table::new(Setup::default(), 0);
    table.idle(12);
    table.seats[LEFT].session.set_away(true);
    table.unplug(LEFT);
    table.idle(120 * 60);
    table.seats[LEFT].unplugged = false;
    table.seats[LEFT].session.set_away(false);
    table.until(|seat| seat.shown.is_some());
}

#[test]
fn a_page_that_slept_does_not_count_its_sleep_as_an_outage() {
    let mut table = Table::in_rally();
    table.seats[LEFT].session.poll(600_000.0, true);
    assert_eq!(table.seats[LEFT].session.summary().hitch, None);
}

#[test]
fn leaving_tells_the_other_player() {
    let mut table = Table::in_rally();
    table.seats[LEFT].session.leave();
    table.idle(10);
    assert_eq!(table.seats[RIGHT].ending(), Some(Ending::FriendLeft));
    assert_eq!(table.seats[RIGHT].session.poll(1.0, false), None);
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
        session.hear(&Report::Closed(code));
        assert_eq!(session.summary().stage, Stage::Ended(ending));
    }
}

#[test]
fn a_relay_that_never_answers_is_no_relay() {
    let mut session = Session::join(KEY);
    wait(&mut session, 9);
    assert_eq!(session.summary().stage, Stage::Ended(Ending::NoRelay));
}
