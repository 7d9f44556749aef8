use std::time::SystemTime;

use yew_pong::daily::api::{Name, Post, RunReplay};
use yew_pong::daily::{Day, Run};
use yew_pong::engine::{Game, Input, Replay, Revision, Setup};

use crate::fuzz::envelope::{contents, seal};
use crate::support::runs::{player, post_of, record};
use crate::support::*;

on_both_databases![
    a_posted_run_is_scored_listed_and_can_be_watched,
    a_run_that_is_not_proved_is_refused_with_the_cause,
    a_day_is_open_once_it_has_begun_anywhere,
    a_run_belongs_to_whoever_posts_it_first,
    anyone_may_post_a_run_in_which_the_paddle_never_moved,
    assisted_runs_have_a_board_of_their_own,
    a_player_redraws_only_their_own_name,
    deleting_a_player_leaves_nothing_of_theirs_and_all_of_the_others,
];

fn serving() -> Input {
    Input {
        serve: true,
        ..Input::default()
    }
}

/// The same play as [`run`], after a first tick of `opening`.
fn run_after(opening: Input, style: u64, effort: u32) -> Post {
    let (mut opening, mut player) = (Some(opening), player(style, effort));
    let input = |game: &Game| opening.take().unwrap_or_else(|| player(game));
    post_of(day(), &record(day().game(), u32::MAX, input))
}

async fn a_posted_run_is_scored_listed_and_can_be_watched(store: &Store) {
    let api = Api::start(store).await;
    let post = run(day(), 1, 900);
    let proved = Run::verify(day(), &Replay::from_link(&post.replay).unwrap()).unwrap();
    let with_words = Post {
        replay: format!("{} And some words.", post.replay),
        ..post.clone()
    };
    let receipt = api.post(ALICE, &with_words).await;
    assert!(proved.score > 0);
    assert_eq!(
        (receipt.score, receipt.best, receipt.rank),
        (proved.score, proved.score, 1)
    );

    let board: yew_pong::daily::api::Board = api.get("/api/boards/2024-02-28").await.json();
    let [row] = &board.rows[..] else {
        panic!("{board:?}");
    };
    assert_eq!((&row.name, row.day, row.own), (&receipt.name, day(), false));
    let watched: RunReplay = api.get(&format!("/api/runs/{}", row.run)).await.json();
    assert_eq!(watched.replay, post.replay);
    let by_hash = "SELECT COUNT(*) FROM players WHERE key_hash = ";
    let hash = <sha2::Sha256 as sha2::Digest>::digest(ALICE.to_be_bytes());
    assert_eq!(store.number(&format!("{by_hash}'{hash:x}'")).await, 1);
}

async fn a_run_that_is_not_proved_is_refused_with_the_cause(store: &Store) {
    let api = Api::start(store).await;
    let (setup, seed) = (day().game().setup(), day().game().seed());
    let briefly = |game| record(game, 60, |_| serving()).to_fragment();
    let whole = record(day().game(), u32::MAX, player(1, 0));
    let edited = |edit: &dyn Fn(&mut Vec<u8>)| {
        let mut contents = contents(&whole);
        edit(&mut contents);
        seal(&contents)
    };
    let hash = crate::fuzz::envelope::varint(whole.final_hash());
    let another_end = |bytes: &mut Vec<u8>| {
        let at = bytes.windows(hash.len()).position(|found| found == hash);
        bytes[at.unwrap()] ^= 1;
    };
    let waiting = Input {
        manual_serve: true,
        ..Input::default()
    };
    let endless = record(day().game(), Run::MAX_TICKS + 1, |_| waiting);
    let earlier = Revision::from_number(2).unwrap();
    for (cause, replay) in [
        ("wrong_seed", run(day().plus(1), 1, 0).replay),
        ("wrong_rules", briefly(Game::new(Setup::default(), seed))),
        (
            "wrong_revision",
            briefly(Game::with_revision(setup, seed, earlier)),
        ),
        ("wrong_revision", edited(&|bytes| bytes[0] = 127)),
        ("unfinished", whole.until(whole.ticks() - 1).to_fragment()),
        ("altered", edited(&another_end)),
        ("altered", edited(&|bytes| bytes.push(0))),
        ("too_long", endless.to_fragment()),
        (
            "too_long",
            edited(&|bytes| bytes.resize(Replay::MAX_BYTES + 1, 0)),
        ),
        ("unreadable", whole.to_fragment()[..40].to_owned()),
        ("unreadable", "1000 points".to_owned()),
    ] {
        let post = Post {
            replay,
            ..post_of(day(), &whole)
        };
        api.try_post(ALICE, &post).await.expect_refusal(422, cause);
    }
    assert_eq!(store.number("SELECT COUNT(*) FROM players").await, 0);
}

async fn a_day_is_open_once_it_has_begun_anywhere(store: &Store) {
    let api = Api::start(store).await;
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    api.post(ALICE, &run(Day::latest(now), 1, 0)).await;
    // Midnight may pass during the test.
    let next = Day::latest(now + 60_000).plus(1);
    let early = api.try_post(ALICE, &run(next, 1, 0)).await;
    early.expect_refusal(422, "future_day");
}

async fn a_run_belongs_to_whoever_posts_it_first(store: &Store) {
    let api = Api::start(store).await;
    let first = run(day(), 1, 0);
    let receipt = api.post(ALICE, &first).await;
    let board = api.board(ALICE, day()).await;
    let declared = Post {
        assisted: true,
        ..first.clone()
    };
    for again in [&first, &declared] {
        assert_eq!(api.post(ALICE, again).await, receipt);
        api.try_post(BOB, again).await.expect_refusal(409, "copy");
    }
    assert_eq!(api.board(ALICE, day()).await, board);

    let waiting = Input {
        manual_serve: true,
        ..Input::default()
    };
    let disguised = run_after(waiting, 1, 0);
    assert_ne!(disguised.replay, first.replay);
    (api.try_post(BOB, &disguised).await).expect_refusal(409, "copy");

    assert!(api.post(ALICE, &run(day(), 2, 900)).await.best > receipt.best);
    let beaten = api.get(&format!("/api/runs/{}", board.rows[0].run)).await;
    beaten.expect_refusal(404, "no_run");
    api.try_post(BOB, &first).await.expect_refusal(409, "copy");
}

async fn anyone_may_post_a_run_in_which_the_paddle_never_moved(store: &Store) {
    let api = Api::start(store).await;
    let parked = post_of(day(), &record(day().game(), u32::MAX, |_| serving()));
    for key in [ALICE, BOB, ALICE] {
        assert_eq!(api.post(key, &parked).await.rank, 1);
    }
    assert_eq!(api.board(ALICE, day()).await.players, 2);
}

async fn assisted_runs_have_a_board_of_their_own(store: &Store) {
    let api = Api::start(store).await;
    let slower = Post {
        assisted: true,
        ..run(day(), 1, 0)
    };
    let turn = Input {
        hold_ball: true,
        ..serving()
    };
    assert!(api.post(ALICE, &slower).await.assisted);
    assert!(api.post(BOB, &run_after(turn, 2, 0)).await.assisted);
    assert!(!api.post(BOB, &run(day(), 3, 0)).await.assisted);
    for board in [day().to_string(), "all".into()] {
        assert_eq!(api.board(BOB, &board).await.players, 1);
        assert_eq!(api.board(BOB, board + "?assisted=true").await.players, 2);
    }
}

async fn a_player_redraws_only_their_own_name(store: &Store) {
    let api = Api::start(store).await;
    let redraw = || api.ask(ALICE, "POST /api/player/name", "");
    redraw().await.expect_refusal(404, "no_player");
    let first = api.post(ALICE, &run(day(), 1, 900)).await.name;
    let other = api.post(BOB, &run(day(), 2, 0)).await.name;
    let Name { name } = redraw().await.json();
    assert_ne!(name, first);
    assert_eq!(name.split(' ').filter(|word| word.len() > 1).count(), 3);
    let rows = api.board(BOB, "all").await.rows;
    assert_eq!([&rows[0].name, &rows[1].name], [&name, &other]);
}

async fn deleting_a_player_leaves_nothing_of_theirs_and_all_of_the_others(store: &Store) {
    let api = Api::start(store).await;
    let contents = async || {
        let mut numbers = vec![store.number("SELECT leaderboard_bytes FROM usage").await];
        for table in ["players", "runs", "entries", "tallies"] {
            numbers.push(store.number(&format!("SELECT COUNT(*) FROM {table}")).await);
        }
        (numbers, api.board(BOB, day()).await)
    };
    api.post(BOB, &run(day(), 1, 0)).await;
    let before = contents().await;
    for (days, style, effort) in [(0, 2, 0), (0, 3, 900), (0, 4, 0), (1, 5, 0)] {
        api.post(ALICE, &run(day().plus(days), style, effort)).await;
    }
    assert_ne!(contents().await, before);
    for _ in 0..2 {
        api.ask(ALICE, "DELETE /api/player", "").await.expect_done();
        assert_eq!(contents().await, before);
    }
}
