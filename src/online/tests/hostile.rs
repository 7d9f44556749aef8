//! The left player's messages are forged. The right player must end the match, and never panic.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::simulation::{LEFT, RIGHT, Simulation, serving, setup};
use crate::engine::{Input, Position, Score, Setup, Variant};
use crate::online::progress::Progress;
use crate::online::wire::{Inputs, MAX_PACKETS, Message, Packet, PeerState, Place};
use crate::online::{Ending, SocketEvent};

/// How the right player ends when every packet that carries inputs is changed by `forge`.
fn ending_with(mut sim: Simulation, forge: impl Fn(&mut Packet) + 'static) -> Option<Ending> {
    sim.tamper = Box::new(move |message| {
        if let Message::Play { packets, .. } = message {
            let inputs = |packet: &&mut Packet| matches!(packet, Packet::Input(_));
            packets.iter_mut().filter(inputs).for_each(&forge);
        }
    });
    sim.idle(200);
    sim.pages[RIGHT].ending()
}

fn forged(forge: fn(&mut Inputs)) -> impl Fn(&mut Packet) {
    move |packet| {
        if let Packet::Input(inputs) = packet {
            forge(inputs);
        }
    }
}

#[test]
fn inputs_that_would_crash_or_freeze_ggrs_end_the_match() {
    type Forgery = fn(&mut Inputs);
    let forgeries: [(&str, Forgery); 13] = [
        ("a cut-off number", |to| to.bytes = vec![0x80]),
        ("a vast run", |to| {
            to.bytes = [&[0xff; 8][..], &[0x7f]].concat()
        }),
        ("a literal past the end", |to| to.bytes = vec![100, 1]),
        ("half an input", |to| to.bytes = vec![6, 2, 0, 1]),
        ("inputs of no length", |to| to.bytes = vec![8 << 2 | 1]),
        ("200 inputs", |to| to.bytes = [8, 2, 0, 1, 0].repeat(200)),
        ("the last frame", |to| to.start_frame = i32::MAX),
        ("a negative frame", |to| to.start_frame = i32::MIN),
        ("no acknowledgement", |to| to.ack_frame = -1),
        ("a false acknowledgement", |to| to.ack_frame = i32::MAX),
        ("both disconnected", |to| to.players = vec![(true, -5); 2]),
        ("three players", |to| to.players.push((false, 0))),
        ("a disconnection", |to| to.disconnect = true),
    ];
    for (name, forge) in forgeries {
        let ending = ending_with(Simulation::in_rally(), forged(forge));
        assert_eq!(ending, Some(Ending::BadMessages), "{name}");
    }
}

#[test]
fn a_first_input_that_is_not_frame_0_ends_the_match() {
    let sim = Simulation::new(Setup::default(), 0);
    let ending = ending_with(sim, forged(|inputs| inputs.start_frame += 3));
    assert_eq!(ending, Some(Ending::BadMessages));
}

#[test]
fn other_packets_that_no_honest_player_sends_end_the_match() {
    let (checksum, frame) = (0, i32::MIN);
    for body in [
        Packet::QualityReply { pong: 0 },
        Packet::ChecksumReport { checksum, frame },
        Packet::InputAck(i32::MAX),
        Packet::SyncRequest(0),
    ] {
        let ending = ending_with(Simulation::in_rally(), move |packet| *packet = body.clone());
        assert_eq!(ending, Some(Ending::BadMessages));
    }
}

#[test]
fn a_message_that_cannot_be_read_or_is_out_of_turn_ends_the_match() {
    let play = |round, packets| {
        let state = PeerState {
            round,
            ..PeerState::default()
        };
        let meeting = [1, 1];
        Message::Play {
            meeting,
            state,
            packets,
        }
        .encode()
    };
    for bytes in [
        vec![],
        vec![0xff; 40],
        [play(0, vec![]), vec![0]].concat(),
        play(0, vec![Packet::KeepAlive; MAX_PACKETS + 1]),
        play(1, vec![]),
    ] {
        let page = &mut Simulation::in_rally().pages[LEFT];
        page.session.receive(&SocketEvent::Bytes(bytes));
        assert_eq!(page.ending(), Some(Ending::BadMessages));
    }
}

#[test]
fn a_forged_past_is_refused_when_the_players_meet_again() {
    let play = |seed, ticks: u32, input| {
        let mut progress = Progress::start(Setup::default(), seed, 0);
        (0..ticks).for_each(|_| drop(progress.tick(input)));
        progress
    };
    let honest = play(0, 125, Input::default());
    let mut scored = honest.clone();
    let score = Some(Score::new(4, 0));
    let position = Position {
        score,
        ..Position::default()
    };
    scored.game.load(position).unwrap();
    let forged = Some(Ending::BadMessages);
    for (name, progress, ending) in [
        ("a few ticks more", honest.clone(), None),
        ("a score that its inputs do not give", scored, forged),
        ("other inputs", play(0, 125, serving()), forged),
        ("another seed", play(1, 125, Input::default()), forged),
        (
            "inputs that were never sent",
            play(0, 900, Input::default()),
            forged,
        ),
        (
            "less than was confirmed",
            play(0, 5, Input::default()),
            forged,
        ),
        ("a rematch unasked", honest.rematch(), forged),
    ] {
        let mut sim = Simulation::side_by_side(Setup::default());
        sim.idle(110);
        let session = &mut sim.pages[RIGHT].session;
        let (number, place) = (1, Some(Place { round: 9, ticks: 0 }));
        let piece = Message::Progress {
            meeting: [1, 1],
            bytes: postcard::to_allocvec(&progress).unwrap(),
            last: true,
        };
        for message in [Message::Meet { number, place }, piece] {
            session.receive(&SocketEvent::Bytes(message.encode()));
        }
        assert_eq!(sim.pages[RIGHT].ending(), ending, "{name}");
    }
}

#[test]
fn no_mutation_of_real_messages_panics() {
    let mut endings = Vec::new();
    for seed in 0..400 {
        let mut sim = Simulation::new(setup(Variant::FOR_TWO[seed as usize % 5], 3), seed);
        sim.delay = 1 + seed as u32 % 12;
        let mut random = Pcg32::new(seed, 1);
        sim.tamper = Box::new(move |message| {
            let mut bytes = message.encode();
            let at = random.next_u32() as usize % bytes.len();
            bytes[at] = match random.next_u32() % 60 {
                0 => random.next_u32() as u8,
                1 => bytes[at].wrapping_add(2),
                2 => bytes[at].wrapping_sub(2),
                _ => return,
            };
            // What does not decode never reaches ggrs.
            *message = Message::decode(&bytes).unwrap_or(message.clone());
        });
        for _ in 0..500 {
            let inputs = sim.erratic_inputs();
            sim.step(inputs);
        }
        endings.push(sim.pages[RIGHT].ending());
    }
    for reached in [None, Some(Ending::BadMessages), Some(Ending::Desync)] {
        assert!(endings.contains(&reached), "{reached:?}");
    }
}
