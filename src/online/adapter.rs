//! What ggrs needs of its host: a type of input, a prediction, a game to run, and a socket.

use std::cell::RefCell;
use std::rc::Rc;

use ggrs::{GgrsRequest, InputPredictor, Message, NonBlockingSocket};
use serde::{Deserialize, Serialize};

use super::wire::{Packet, recast};
use crate::engine::{Axis, Game, Input, Side};

/// The size of a [`Move`] as ggrs encodes it.
pub const INPUT_BYTES: usize = 2;

/// One player's part of an [`Input`]. Any two bytes are a valid one.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub axis: Axis,
    pub serve: u8,
}

pub struct Pong;

impl ggrs::Config for Pong {
    type Input = Move;
    type InputPredictor = Self;
    type State = Game;
    type Address = ();
}

/// A key tends to stay held, but a serve is not repeated.
impl InputPredictor<Move> for Pong {
    fn predict(previous: Move) -> Move {
        Move {
            serve: 0,
            ..previous
        }
    }
}

/// Does what ggrs asks of `game`. Returns the input, if that was to play a tick.
pub fn fulfil(request: GgrsRequest<Pong>, game: &mut Game) -> Option<Input> {
    match request {
        GgrsRequest::SaveGameState { cell, frame } => {
            cell.save(frame, Some(game.clone()), Some(game.state_hash().into()));
            None
        }
        GgrsRequest::LoadGameState { cell, .. } => {
            *game = cell.load()?;
            None
        }
        GgrsRequest::AdvanceFrame { inputs } => {
            let moves = Side::BOTH.map(|side| inputs[side.index()].0);
            let input = Input {
                axes: moves.map(|made| made.axis),
                serve: moves.iter().any(|made| made.serve != 0),
                ..Input::default()
            };
            game.tick(input);
            Some(input)
        }
    }
}

/// ggrs owns its socket, so each clone of this one shares the same queues.
#[derive(Clone, Default)]
pub struct Post(Rc<RefCell<Trays>>);

#[derive(Default)]
struct Trays {
    incoming: Vec<((), Message)>,
    outgoing: Vec<Packet>,
}

impl Post {
    pub fn deliver(&self, message: Message) {
        self.0.borrow_mut().incoming.push(((), message));
    }

    pub fn take_outgoing(&self) -> Vec<Packet> {
        std::mem::take(&mut self.0.borrow_mut().outgoing)
    }
}

impl NonBlockingSocket<()> for Post {
    fn send_to(&mut self, message: &Message, (): &()) {
        self.0.borrow_mut().outgoing.extend(recast(message));
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        std::mem::take(&mut self.0.borrow_mut().incoming)
    }
}
