//! Saved games as codes, sound and damaged. `seal` follows `docs/replays.md`.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use yew_pong::engine::CodeError::{Damaged, NewerVersion};
use yew_pong::engine::{Ball, DVec2, Game, Input, Physics, Revision, Setup};

fn seal(body: &[u8]) -> String {
    BASE64.encode([body, &crc32fast::hash(body).to_le_bytes()].concat())
}

fn game() -> Game {
    let mut game = Game::new(Setup::default(), u64::MAX);
    game.serve();
    game
}

#[test]
fn a_code_reads_back_with_space_around_it() {
    assert_eq!(
        Game::from_code(&format!(" {}\n", game().to_code())),
        Ok(game())
    );
}

#[test]
fn a_code_cut_or_changed_anywhere_is_damaged() {
    let code = game().to_code();
    for index in 0..code.len() {
        let other = if &code[index..=index] == "A" {
            "B"
        } else {
            "A"
        };
        let changed = [&code[..index], other, &code[index + 1..]].concat();
        assert_eq!(Game::from_code(&changed), Err(Damaged), "at {index}");
        assert_eq!(Game::from_code(&code[..index]), Err(Damaged), "at {index}");
    }
}

#[test]
fn an_intact_code_of_a_later_format_or_revision_is_from_a_newer_version() {
    let next = Revision::LATEST.number() as u8 + 1;
    assert_eq!(Game::from_code(&seal(&[7, 1, 2, 3])), Err(NewerVersion));
    assert_eq!(Game::from_code(&seal(&[5, next, 99])), Err(NewerVersion));
}

#[test]
fn an_intact_code_that_is_not_a_playable_game_is_damaged() {
    let body = postcard::to_allocvec(&game()).unwrap();
    let revision_0 = [&[5, 0], &body[2..]].concat();
    let with_more = [&body[..], &[0]].concat();
    let inside_a_paddle = Ball::new(DVec2::new(20.0, 120.0), DVec2::X);
    let invalid = Game::experiment(
        Setup::default(),
        Physics::default(),
        inside_a_paddle,
        [90.0; 2],
    );
    for code in [
        seal(&revision_0),
        seal(&with_more),
        invalid.unwrap().to_code(),
    ] {
        assert_eq!(Game::from_code(&code), Err(Damaged));
    }
}

#[test]
fn any_byte_changed_under_a_fresh_checksum_is_refused_or_plays() {
    let body = postcard::to_allocvec(&game()).unwrap();
    for index in 0..body.len() {
        for byte in [0, 1, 4, 0x7f, 0xff] {
            let mut body = body.clone();
            body[index] = byte;
            if let Ok(mut game) = Game::from_code(&seal(&body)) {
                (0..120).for_each(|_| drop(game.tick(Input::default())));
            }
        }
    }
}
