//! Reading links and files, sound and damaged. `seal` and `body` follow `docs/replays.md`.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use yew_pong::engine::ReplayError::*;
use yew_pong::engine::{Game, Playback, Replay, ReplayError, Revision, Score, Setup};

const LINK: &str = include_str!("../samples/classic.txt");

fn sample() -> Replay {
    Replay::from_link(LINK).unwrap()
}

fn seal(version: u8, body: &[u8]) -> Vec<u8> {
    let rest = [
        &[version],
        &miniz_oxide::deflate::compress_to_vec(body, 1)[..],
    ]
    .concat();
    let (length, checksum) = (rest.len() as u32, crc32fast::hash(&rest));
    [
        b"PONG",
        &length.to_le_bytes(),
        &checksum.to_le_bytes(),
        &rest[..],
    ]
    .concat()
}

fn body(setup: Setup, hash: u64, tracks: [&[u32]; 3]) -> Vec<u8> {
    postcard::to_allocvec(&(setup, 0_u64, hash, tracks)).unwrap()
}

/// The token of a run of this many ticks with the value 0, first in a track or after another value.
fn still(ticks: u32) -> u32 {
    (ticks - 1) * 3
}

fn open(bytes: &[u8]) -> Result<Playback, ReplayError> {
    Playback::open(Replay::from_bytes(bytes)?)
}

#[test]
fn a_replay_written_from_the_documented_format_plays() {
    let (first, latest) = (Revision::FIRST, Revision::LATEST);
    for (version, revision) in [(1, first), (2, first), (2, latest)] {
        let mut game = Game::with_revision(Setup::default(), 0, revision);
        game.serve();
        (0..104).for_each(|_| drop(game.tick(Default::default())));
        let tracks: [&[u32]; 3] = [&[still(104)], &[still(104)], &[1, still(103)]];
        let mut body = body(Setup::default(), game.state_hash(), tracks);
        if version == 2 {
            body.insert(0, revision.number() as u8);
        }
        let mut playback = open(&seal(version, &body)).unwrap();
        playback.seek(104);
        assert_eq!(playback.game().score(), Score::new(1, 0));
    }
}

#[test]
fn a_link_reads_the_same_however_it_was_pasted() {
    let link = LINK.trim();
    let (_, code) = link.split_once("replay=").unwrap();
    let wrapped = |separator| {
        let lines: Vec<_> = link
            .as_bytes()
            .chunks(60)
            .map(String::from_utf8_lossy)
            .collect();
        lines.join(separator)
    };
    for text in [
        format!("  {link}\r\n"),
        format!("\u{feff}{link}"),
        format!("Did you see this? <{link}>. What a match"),
        format!("[replay]({link})"),
        format!("{link}=="),
        link.replace("replay=", "REPLAY%3D"),
        link[link.find('#').unwrap() + 1..].to_owned(),
        link.replace("replay=", "rep\r\nlay="),
        link.replace("replay=", "replay\n> ="),
        code.to_owned(),
        format!("Code: “{code}”"),
        format!("\"{code}\""),
        format!("見て{code}。"),
        wrapped("\r\n"),
        wrapped("\n> "),
        wrapped("%20"),
    ] {
        assert_eq!(Replay::from_link(&text), Ok(sample()), "{text}");
        assert_eq!(Replay::from_bytes(text.as_bytes()), Ok(sample()), "{text}");
    }
}

#[test]
fn a_link_or_a_file_cut_anywhere_is_cut_short() {
    let (fragment, bytes) = (sample().to_fragment(), sample().to_bytes());
    for end in Replay::FRAGMENT_PREFIX.len()..fragment.len() {
        assert_eq!(
            Replay::from_link(&fragment[..end]),
            Err(CutShort),
            "at {end}"
        );
    }
    for end in 4..bytes.len() {
        assert_eq!(Replay::from_bytes(&bytes[..end]), Err(CutShort), "at {end}");
    }
}

#[test]
fn a_link_with_any_character_changed_is_altered() {
    let fragment = sample().to_fragment();
    for index in Replay::FRAGMENT_PREFIX.len()..fragment.len() {
        for other in ["A", "B", "_"]
            .into_iter()
            .filter(|&other| other != &fragment[index..=index])
        {
            let changed = [&fragment[..index], other, &fragment[index + 1..]].concat();
            assert_eq!(
                Replay::from_link(&changed),
                Err(Altered),
                "{other} at {index}"
            );
        }
    }
}

#[test]
fn each_other_refusal_names_its_cause() {
    let with_tracks = |tracks| seal(1, &body(Setup::default(), 0, tracks));
    let too_long = [still(Replay::MAX_TICKS + 1)];
    let too_fast = Setup {
        ball_speed: 9.0,
        ..Setup::default()
    };
    for (bytes, cause) in [
        (vec![], NotAReplay),
        (b"{\"settings\": 1}".to_vec(), NotAReplay),
        (
            format!(r#"{{"recording": "{}"}}"#, sample().to_fragment()).into(),
            NotAReplay,
        ),
        (seal(3, b"anything"), NewerVersion),
        (
            seal(2, &[Revision::LATEST.number() as u8 + 1, 99]),
            NewerVersion,
        ),
        (
            seal(2, &[vec![0], body(Setup::default(), 0, [&[]; 3])].concat()),
            Altered,
        ),
        (with_tracks([&too_long; 3]), TooLong),
        (with_tracks([&[u32::MAX]; 3]), TooLong),
        (vec![0; Replay::MAX_BYTES + 1], TooLarge),
        (seal(1, &vec![0; 2 * Replay::MAX_BYTES]), TooLarge),
        (with_tracks([&[0], &[still(2)], &[0]]), Altered),
        (with_tracks([&[2], &[0], &[0]]), Altered),
        (seal(1, &body(too_fast, 0, [&[]; 3])), Altered),
        (with_tracks([&[0]; 3]), Diverged),
    ] {
        assert_eq!(open(&bytes).err(), Some(cause));
    }
    assert_eq!(
        Replay::from_link(&format!("#replay={}", "A".repeat(1_400_000))),
        Err(TooLarge)
    );
}

proptest! {
    #![proptest_config(Config {
        cases: 500, rng_seed: RngSeed::Fixed(1972), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn arbitrary_bytes_and_text_are_refused(bytes in vec(any::<u8>(), 0..200), text in ".{0,80}") {
        prop_assert!(open(&bytes).is_err());
        prop_assert!(open(&[b"PONG", &bytes[..]].concat()).is_err());
        prop_assert!(open(&seal(1, &bytes)).is_err());
        prop_assert!(open(&seal(2, &bytes)).is_err());
        prop_assert!(Replay::from_link(&["replay=", &text].concat()).is_err());
    }

    #[test]
    fn a_file_with_any_bits_changed_is_refused(index: prop::sample::Index, bits in 1..=u8::MAX) {
        let mut bytes = sample().to_bytes();
        *index.get_mut(&mut bytes) ^= bits;
        prop_assert!(open(&bytes).is_err());
    }

    #[test]
    fn a_body_changed_under_a_fresh_checksum_is_refused_or_plays_a_valid_game(
        changes in vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let mut body = miniz_oxide::inflate::decompress_to_vec(&sample().to_bytes()[13..]).unwrap();
        for (index, byte) in changes {
            *index.get_mut(&mut body) = byte;
        }
        if let Ok(mut playback) = open(&seal(1, &body)) {
            playback.seek(u32::MAX);
            prop_assert!(playback.game().is_valid());
        }
    }
}
