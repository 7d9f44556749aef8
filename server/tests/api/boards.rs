use tokio::task::JoinSet;
use yew_pong::daily::Day;
use yew_pong::daily::api::Post;

use crate::support::*;

on_both_databases![
    two_servers_agree_with_a_list_of_the_posts,
    of_copies_posted_at_once_to_two_servers_one_is_taken,
];

struct Posted {
    key: u128,
    name: String,
    day: Day,
    assisted: bool,
    score: u32,
}

/// Each player's first post of their best score, in order.
fn model(posts: &[Posted], day: Option<Day>, assisted: bool) -> Vec<&Posted> {
    let belongs =
        |post: &&Posted| post.assisted == assisted && day.is_none_or(|day| day == post.day);
    let mut board = Vec::from_iter(posts.iter().filter(belongs));
    board.sort_by_key(|post| std::cmp::Reverse(post.score));
    let mut seen = std::collections::HashSet::new();
    board.retain(|post| seen.insert(post.key));
    board
}

fn rank(board: &[&Posted], score: u32) -> u32 {
    1 + board.iter().filter(|post| post.score > score).count() as u32
}

async fn expect_board(api: Api, path: &str, model: &[&Posted], key: u128) {
    let own = model.iter().position(|post| post.key == key);
    let shown = (model.iter().enumerate())
        .filter(|(place, _)| *place < 50 || own.is_some_and(|own| own.abs_diff(*place) <= 2))
        .map(|(_, post)| {
            (
                rank(model, post.score),
                &post.name,
                post.score,
                post.day,
                post.key == key,
            )
        });
    let board = api.board(key, path).await;
    let rows = (board.rows.iter()).map(|row| (row.rank, &row.name, row.score, row.day, row.own));
    assert_eq!(
        Vec::from_iter(rows),
        Vec::from_iter(shown),
        "{path} {own:?}"
    );
    assert_eq!(board.players as usize, model.len());
}

async fn two_servers_agree_with_a_list_of_the_posts(store: &Store) {
    const PLAYERS: u128 = 64;
    let servers: [Api; 2] = tokio::join!(Api::start(store), Api::start(store)).into();
    let mut random = fastrand::Rng::with_seed(1);
    let mut posts = Vec::new();
    for number in 0..110 {
        let (api, again) = (servers[number as usize % 2], number >= PLAYERS);
        let key = if again {
            random.u128(..PLAYERS)
        } else {
            number
        };
        let day = day().plus((again && random.bool()).into());
        let post = Post {
            assisted: again && random.u8(..4) == 0,
            ..run(day, number as u64, random.u32(..500))
        };
        let receipt = api.post(key, &post).await;
        posts.push(Posted {
            key,
            name: receipt.name,
            day,
            assisted: post.assisted,
            score: receipt.score,
        });
        let board = model(&posts, Some(day), post.assisted);
        let best = board.iter().find(|post| post.key == key).unwrap().score;
        assert_eq!((receipt.best, receipt.rank), (best, rank(&board, best)));
        if number % 40 == 39 {
            api.ask(key, "DELETE /api/player", "").await.expect_done();
            posts.retain(|post| post.key != key);
        }
    }

    let busiest = model(&posts, Some(day()), false);
    let last = rank(&busiest, busiest.last().unwrap().score) as usize;
    assert!(
        busiest.len() > 58 && last > 1 && last < busiest.len(),
        "no ties, or only ties"
    );
    for day in [Some(day()), Some(day().plus(1)), Some(day().plus(2)), None] {
        for assisted in [false, true] {
            let name = day.map_or("all".into(), String::from);
            let (path, model) = (
                format!("{name}?assisted={assisted}"),
                model(&posts, day, assisted),
            );
            let around_the_cut = model.iter().skip(46);
            let askers = model
                .iter()
                .take(1)
                .chain(around_the_cut)
                .map(|post| post.key);
            for key in askers.chain([PLAYERS]) {
                expect_board(servers[key as usize % 2], &path, &model, key).await;
            }
        }
    }
}

async fn of_copies_posted_at_once_to_two_servers_one_is_taken(store: &Store) {
    let servers: [Api; 2] = tokio::join!(Api::start(store), Api::start(store)).into();
    let mut posting = JoinSet::new();
    for style in 0..6 {
        let post = run(day(), style, 0);
        for copy in 0..4 {
            let (api, post) = (servers[copy as usize % 2], post.clone());
            posting.spawn(async move { api.try_post((style * 4 + copy).into(), &post).await });
        }
    }
    let mut answers = posting.join_all().await;
    answers.retain(|answer| answer.status != 200);
    assert_eq!(answers.len(), 18);
    for answer in answers {
        answer.expect_refusal(409, "copy");
    }
    assert_eq!(servers[0].board(ALICE, day()).await.players, 6);
}
