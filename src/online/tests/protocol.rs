use super::table::{LEFT, RIGHT, Seat, Table, serving, setup};
use crate::engine::{Input, Level, Phase, Player, Score, Setup, Variant};
use crate::online::wire::Letter;
use crate::online::{Ending, Hitch, Pause, Token};

fn pauses(table: &Table) -> [Option<Pause>; 2] {
    let pause = |seat: &Seat| seat.session.summary().pause;
    table.seats.each_ref().map(pause)
}

fn is_still(table: &mut Table) -> bool {
    let balls = |table: &Table| table.seats.each_ref().map(|seat| seat.game().ball());
    let before = balls(table);
    table.idle(10);
    balls(table) == before
}

#[test]
fn either_player_pauses_both_and_either_resumes() {
    let mut table = Table::in_rally();
    table.seats[RIGHT].session.set_paused(true);
    table.idle(10);
    assert_eq!(pauses(&table), [Some(Pause::There), Some(Pause::Here)]);
    assert!(is_still(&mut table));

    table.seats[LEFT].session.set_paused(false);
    table.idle(10);
    assert_eq!(pauses(&table), [None; 2]);
    assert!(!is_still(&mut table));
}

#[test]
fn two_pauses_at_once_need_one_resume() {
    let mut table = Table::in_rally();
    for seat in &mut table.seats {
        seat.session.set_paused(true);
    }
    table.idle(10);
    table.seats[LEFT].session.set_paused(false);
    table.idle(10);
    assert_eq!(pauses(&table), [None; 2]);
}

#[test]
fn a_hidden_tab_pauses_a_rally_for_both_until_it_is_back_and_somebody_resumes() {
    let mut table = Table::in_rally();
    table.seats[RIGHT].session.set_away(true);
    table.idle(10);
    let left = &mut table.seats[LEFT].session;
    assert_eq!(left.summary().hitch, Some(Hitch::FriendAway));
    left.set_paused(false);
    assert!(is_still(&mut table));

    table.seats[RIGHT].session.set_away(false);
    table.idle(10);
    assert!(is_still(&mut table));
    table.seats[LEFT].session.set_paused(false);
    assert!(!is_still(&mut table));
}

#[test]
fn an_inviter_who_was_away_when_the_friend_came_finds_the_match_ready() {
    let mut table = Table::new(Setup::default(), 0);
    table.seats[LEFT].session.set_away(true);
    table.until(|seat| seat.shown.is_some());
    assert_eq!(pauses(&table)[RIGHT], Some(Pause::There));
    table.seats[LEFT].session.set_away(false);
    table.idle(10);
    assert_eq!(pauses(&table), [None; 2]);
}

#[test]
fn a_pause_just_before_the_end_does_not_keep_a_player_from_it() {
    let mut table = Table::side_by_side(setup(Variant::Classic, 1));
    table.delay = 5;
    table.step([serving(), Input::default()]);
    // The right player stops when the ball is out, before the point is confirmed there.
    while table.seats[RIGHT].game().ball().x < 406.0 {
        table.idle(1);
    }
    table.idle(1);
    table.seats[RIGHT].session.set_paused(true);
    assert!(table.seats[RIGHT].finishes.is_empty());
    table.until(|seat| seat.finishes.len() == 1);
}

#[test]
fn a_rematch_needs_both_and_is_a_new_match() {
    let mut table = Table::started(setup(Variant::Super, 2), 0);
    table.seats[RIGHT].session.ask_for_rematch();
    table.play_out();
    table.seats[LEFT].session.ask_for_rematch();
    table.idle(30);
    assert!(table.both(|seat| seat.game().phase() == Phase::Finished));
    assert_eq!(table.seats[RIGHT].session.summary().rematch, [false, true]);

    table.seats[RIGHT].session.ask_for_rematch();
    table.until(|seat| seat.game().score() == Score::default());
    table.play_out();
    let [left, right] = &table.seats;
    assert_eq!(left.finishes, right.finishes);
    assert_ne!(left.finishes[0].0.seed(), left.finishes[1].0.seed());
}

#[test]
fn another_version_is_named_before_anything_else_is_read() {
    let mut table = Table::new(Setup::default(), 0);
    table.tamper = Box::new(|letter| *letter = Letter::Hello("yew-pong 9.0.0/9".into()));
    table.until(|seat| seat.ending().is_some());
    assert_eq!(table.seats[RIGHT].ending(), Some(Ending::OtherVersion));
}

#[test]
fn the_hello_is_the_same_bytes_in_every_version() {
    assert_eq!(Letter::Hello("v".into()).encode(), [0, 1, b'v']);
}

#[test]
fn games_that_differ_end_in_a_desync_for_both() {
    let mut table = Table::new(setup(Variant::Redux, 5), 0);
    table.tamper = Box::new(|letter| {
        if let Letter::Offer { seed, .. } = letter {
            *seed += 1;
        }
    });
    table.until(|seat| seat.ending().is_some());
    assert!(table.both(|seat| seat.ending() == Some(Ending::Desync)));
}

#[test]
fn final_hashes_that_differ_are_a_desync() {
    let mut table = Table::in_rally();
    table.tamper = Box::new(|letter| {
        if let Letter::Play { stance, .. } = letter {
            stance.result = stance.result.map(|hash| !hash);
        }
    });
    while table.both(|seat| seat.finishes.is_empty() && seat.ending().is_none()) {
        let inputs = table.erratic_inputs();
        table.step(inputs);
    }
    table.until(|seat| seat.ending() == Some(Ending::Desync));
}

#[test]
fn an_offer_is_brought_into_range_and_played_by_the_two_humans() {
    let wild = Setup {
        players: [Player::Cpu(Level::Hard); 2],
        ball_speed: f64::NAN,
        paddle_size: 1e9,
        ..Setup::default()
    };
    let setup = Table::started(wild, 0).seats[RIGHT].game().setup();
    assert_eq!(setup.players, [Player::Human; 2]);
    assert_eq!((setup.ball_speed, setup.paddle_size), (1.0, 1.5));
}

#[test]
fn the_inviter_may_change_the_game_until_the_friend_comes() {
    let mut table = Table::new(Setup::default(), 0);
    table.seats[LEFT].session.choose(setup(Variant::Rugby, 5));
    while table.seats[LEFT].sent.is_empty() {
        table.idle(1);
    }
    table.seats[LEFT].session.choose(setup(Variant::Super, 5));
    table.until(|seat| seat.shown.is_some());
    assert!(table.both(|seat| seat.game().setup().variant == Variant::Rugby));
}

#[test]
fn the_round_trip_time_is_measured() {
    let mut table = Table::in_rally();
    table.until(|seat| seat.session.round_trip().is_some());
}

#[test]
fn a_room_id_is_read_as_messages_pass_it_on() {
    let token = Token(std::array::from_fn(|index| index as u8 * 17));
    let text = token.to_string();
    for passed in [
        text.to_uppercase(),
        format!(" {text} "),
        format!("{text})."),
    ] {
        assert_eq!(Token::parse(&passed), Some(token));
    }
    for damaged in ["", &text[1..], &format!("{text}0"), &text.replace('5', "é")] {
        assert_eq!(Token::parse(damaged), None);
    }
}
