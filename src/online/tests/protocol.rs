use std::time::Instant;

use super::page::Page;
use super::simulation::{LEFT, RIGHT, Simulation, serving, setup};
use crate::engine::{Input, Level, Phase, Player, Revision, Score, Setup, Variant};
use crate::online::progress::Progress;
use crate::online::wire::Message;
use crate::online::{Ending, Interruption, Pause, SocketCommand, SocketEvent, Token, hello};

fn pauses(sim: &Simulation) -> [Option<Pause>; 2] {
    let pause = |page: &Page| page.session.summary().pause;
    sim.pages.each_ref().map(pause)
}

fn is_still(sim: &mut Simulation) -> bool {
    let balls = |sim: &Simulation| sim.pages.each_ref().map(|page| page.game().ball());
    let before = balls(sim);
    sim.idle(10);
    balls(sim) == before
}

#[test]
fn either_player_pauses_both_and_either_resumes() {
    let mut sim = Simulation::in_rally();
    sim.pages[RIGHT].session.set_paused(true);
    sim.idle(10);
    assert_eq!(pauses(&sim), [Some(Pause::There), Some(Pause::Here)]);
    assert!(is_still(&mut sim));

    sim.pages[LEFT].session.set_paused(false);
    sim.idle(10);
    assert_eq!(pauses(&sim), [None; 2]);
    assert!(!is_still(&mut sim));
}

#[test]
fn two_pauses_at_once_need_one_resume() {
    let mut sim = Simulation::in_rally();
    for page in &mut sim.pages {
        page.session.set_paused(true);
    }
    sim.idle(10);
    sim.pages[LEFT].session.set_paused(false);
    sim.idle(10);
    assert_eq!(pauses(&sim), [None; 2]);
}

#[test]
fn a_hidden_tab_pauses_a_rally_for_both_until_it_is_back_and_somebody_resumes() {
    let mut sim = Simulation::in_rally();
    sim.pages[RIGHT].session.set_away(true);
    sim.idle(10);
    let left = &mut sim.pages[LEFT].session;
    assert_eq!(left.summary().interruption, Some(Interruption::FriendAway));
    left.set_paused(false);
    assert!(is_still(&mut sim));

    sim.pages[RIGHT].session.set_away(false);
    sim.idle(10);
    assert!(is_still(&mut sim));
    sim.pages[LEFT].session.set_paused(false);
    assert!(!is_still(&mut sim));
}

#[test]
fn an_inviter_who_was_away_when_the_friend_came_finds_the_match_ready() {
    let mut sim = Simulation::new(Setup::default(), 0);
    sim.pages[LEFT].session.set_away(true);
    sim.until(|page| page.shown.is_some());
    assert_eq!(pauses(&sim)[RIGHT], Some(Pause::There));
    sim.pages[LEFT].session.set_away(false);
    sim.idle(10);
    assert_eq!(pauses(&sim), [None; 2]);
}

#[test]
fn a_pause_just_before_the_end_does_not_keep_a_player_from_it() {
    // The point takes 104 ticks, and is confirmed some ticks later.
    let finishes_though_paused = |ticks| {
        let mut sim = Simulation::side_by_side(setup(Variant::Classic, 1));
        sim.delay = 5;
        sim.step([serving(), Input::default()]);
        sim.idle(ticks);
        sim.pages[RIGHT].session.set_paused(true);
        let unfinished = sim.pages[RIGHT].finishes.is_empty();
        sim.idle(30);
        assert_eq!(sim.pages[LEFT].finishes, sim.pages[RIGHT].finishes);
        unfinished && !sim.pages[RIGHT].finishes.is_empty()
    };
    assert!(
        (100..112)
            .filter(|ticks| finishes_though_paused(*ticks))
            .count()
            > 0
    );
}

#[test]
fn a_rematch_needs_both_and_is_a_new_match() {
    let mut sim = Simulation::started(setup(Variant::Super, 2), 0);
    sim.pages[RIGHT].session.ask_for_rematch();
    sim.play_out();
    sim.pages[LEFT].session.ask_for_rematch();
    sim.idle(30);
    assert!(sim.both(|page| page.game().phase() == Phase::Finished));
    assert_eq!(sim.pages[RIGHT].session.summary().rematch, [false, true]);

    sim.pages[RIGHT].session.ask_for_rematch();
    sim.until(|page| page.game().score() == Score::default());
    sim.play_out();
    let [left, right] = &sim.pages;
    assert_eq!(left.finishes, right.finishes);
    assert_ne!(left.finishes[0].0.seed(), left.finishes[1].0.seed());
}

#[test]
fn another_version_is_named_before_anything_else_is_read() {
    let mut sim = Simulation::new(Setup::default(), 0);
    sim.tamper = Box::new(|message| *message = Message::Hello("yew-pong 9.0.0/9".into()));
    sim.idle(60);
    assert_eq!(sim.pages[RIGHT].ending(), Some(Ending::OtherVersion));
}

/// How each player ends when the other's hello is `text`.
fn endings_on_hello(text: &str) -> [Option<Ending>; 2] {
    Simulation::new(Setup::default(), 0).pages.map(|mut page| {
        page.session.receive(&SocketEvent::Text("together".into()));
        page.session
            .receive(&SocketEvent::Bytes(Message::Hello(text.into()).encode()));
        // The other player needs this hello to reach the same ending.
        let own = SocketCommand::Bytes(Message::Hello(hello::text()).encode());
        assert_eq!(page.session.take_commands()[0], own);
        page.ending()
    })
}

#[test]
fn players_on_different_revisions_are_told_so_whatever_their_versions() {
    let latest = Revision::LATEST.number();
    let own = hello::text();
    let version = own.strip_suffix(&format!(" rules {latest}")).unwrap();
    assert_eq!(endings_on_hello(&own), [None; 2]);
    for (version, revision, ending) in [
        (version, latest + 1, Ending::OtherRevision),
        (version, latest - 1, Ending::OtherRevision),
        ("yew-pong 9.0.0/9", latest + 1, Ending::OtherRevision),
        ("yew-pong 9.0.0/9", latest, Ending::OtherVersion),
    ] {
        let endings = endings_on_hello(&format!("{version} rules {revision}"));
        assert_eq!(endings, [Some(ending); 2]);
    }
}

#[test]
fn a_player_on_the_first_protocol_has_another_version() {
    // That protocol ends with `OtherVersion` on any hello but its own.
    let first = "yew-pong 0.1.0/1";
    assert_ne!(hello::text(), first);
    assert_eq!(endings_on_hello(first), [Some(Ending::OtherVersion); 2]);
}

#[test]
fn the_hello_is_the_same_bytes_in_every_version() {
    assert_eq!(Message::Hello("v".into()).encode(), [0, 1, b'v']);
}

#[test]
fn games_that_differ_end_in_a_desync_for_both() {
    let mut sim = Simulation::new(setup(Variant::Redux, 5), 0);
    sim.tamper = Box::new(|message| {
        if let Message::Progress { bytes, .. } = message {
            let other = Progress::start(setup(Variant::Redux, 5), 1, 0);
            *bytes = postcard::to_allocvec(&other).unwrap();
        }
    });
    sim.until(|page| page.ending().is_some());
    assert!(sim.both(|page| page.ending() == Some(Ending::Desync)));
}

#[test]
fn final_hashes_that_differ_are_a_desync() {
    let mut sim = Simulation::in_rally();
    sim.tamper = Box::new(|message| {
        if let Message::Play { state, .. } = message {
            state.result = state.result.map(|hash| !hash);
        }
    });
    while sim.both(|page| page.finishes.is_empty() && page.ending().is_none()) {
        let inputs = sim.erratic_inputs();
        sim.step(inputs);
    }
    sim.until(|page| page.ending() == Some(Ending::Desync));
}

#[test]
fn an_offer_is_brought_into_range_and_played_by_the_two_humans() {
    let wild = Setup {
        players: [Player::Cpu(Level::Hard); 2],
        ball_speed: f64::NAN,
        paddle_size: 1e9,
        ..Setup::default()
    };
    let setup = Simulation::started(wild, 0).pages[RIGHT].game().setup();
    assert_eq!(setup.players, [Player::Human; 2]);
    assert_eq!((setup.ball_speed, setup.paddle_size), (1.0, 1.5));
}

#[test]
fn the_inviter_may_change_the_game_until_the_friend_comes() {
    let mut sim = Simulation::new(Setup::default(), 0);
    sim.pages[LEFT].session.choose(setup(Variant::Rugby, 5));
    while sim.pages[LEFT].sent.is_empty() {
        sim.idle(1);
    }
    sim.pages[LEFT].session.choose(setup(Variant::Super, 5));
    sim.until(|page| page.shown.is_some());
    assert!(sim.both(|page| page.game().setup().variant == Variant::Rugby));
}

#[test]
fn the_round_trip_time_is_measured() {
    // ggrs measures by the real clock, and gives no figure in its first second.
    let (mut sim, start) = (Simulation::in_rally(), Instant::now());
    while !sim.both(|page| page.session.round_trip().is_some()) {
        assert!(start.elapsed().as_secs() < 20, "it was never measured");
        sim.idle(1);
    }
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
