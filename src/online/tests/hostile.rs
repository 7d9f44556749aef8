//! The left player's messages are forged. The right player must end the match, and never panic.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::simulation::{LEFT, RIGHT, Simulation, setup};
use crate::engine::{Setup, Variant};
use crate::online::wire::{Body, Inputs, MAX_PACKETS, Message, Packet, PeerState};
use crate::online::{Ending, SocketEvent};

/// How the right player ends when every packet that carries inputs is changed by `forge`.
fn ending_with(mut sim: Simulation, forge: impl Fn(&mut Packet) + 'static) -> Option<Ending> {
    sim.tamper = Box::new(move |message| {
        if let Message::Play { packets, .. } = message {
            let inputs = |packet: &&mut Packet| matches!(packet.body, Body::Input(_));
            packets.iter_mut().filter(inputs).for_each(&forge);
        }
    });
    sim.idle(200);
    sim.seats[RIGHT].ending()
}

fn forged(forge: fn(&mut Inputs)) -> impl Fn(&mut Packet) {
    move |packet| {
        if let Body::Input(inputs) = &mut packet.body {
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
        Body::QualityReply { pong: 0 },
        Body::ChecksumReport { checksum, frame },
        Body::InputAck(i32::MAX),
    ] {
        let ending = ending_with(Simulation::in_rally(), move |packet| {
            packet.body = body.clone()
        });
        assert_eq!(ending, Some(Ending::BadMessages));
    }
    let ending = ending_with(Simulation::in_rally(), |packet| packet.magic ^= 1);
    assert_eq!(ending, Some(Ending::BadMessages));
}

#[test]
fn a_message_that_cannot_be_read_or_is_out_of_turn_ends_the_match() {
    let play = |round, packets| {
        let state = PeerState {
            round,
            ..PeerState::default()
        };
        Message::Play { state, packets }.encode()
    };
    let filler = Packet {
        magic: 1,
        body: Body::KeepAlive,
    };
    let (setup, seed) = (Setup::default(), 0);
    for bytes in [
        vec![],
        vec![0xff; 40],
        [play(0, vec![]), vec![0]].concat(),
        play(0, vec![filler; MAX_PACKETS + 1]),
        play(1, vec![]),
        Message::Offer { setup, seed }.encode(),
    ] {
        let seat = &mut Simulation::in_rally().seats[LEFT];
        seat.session.receive(&SocketEvent::Bytes(bytes));
        assert_eq!(seat.ending(), Some(Ending::BadMessages));
    }
}

#[test]
fn no_mutation_of_real_messages_panics() {
    let mut endings = Vec::new();
    for seed in 0..400 {
        let mut sim = Simulation::new(setup(Variant::ALL[seed as usize % 5], 3), seed);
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
            let playing = sim.both(|seat| seat.shown.is_some());
            let inputs = playing.then(|| sim.erratic_inputs());
            sim.step(inputs.unwrap_or_default());
        }
        endings.push(sim.seats[RIGHT].ending());
    }
    for reached in [None, Some(Ending::BadMessages), Some(Ending::Desync)] {
        assert!(endings.contains(&reached), "{reached:?}");
    }
}
