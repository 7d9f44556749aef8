//! The real program.

use std::fs;
use std::path::Path;

use tempfile::TempDir;
use tokio::process::{Child, Command};
use tokio::task::JoinSet;

use crate::support::client::Client;
use crate::support::process::{command, listen};
use crate::support::*;

on_both_databases![
    what_was_acknowledged_survives_sigkill,
    the_operator_lists_a_board_and_removes_a_run,
];

async fn start(command: &mut Command) -> (Child, Api) {
    let (child, address) = listen(command).await;
    (child, Api(address))
}

/// Its output, or else its complaint.
async fn finish(command: &mut Command) -> Result<String, String> {
    let output = command.output().await.unwrap();
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

async fn what_was_acknowledged_survives_sigkill(store: &Store) {
    let mut server = command(&["--database", &store.url]);
    let (mut child, api) = start(&mut server).await;
    let posts = Vec::from_iter((0..20).map(|style| (style, run(day(), style, 0))));
    let mut writes = JoinSet::new();
    for (key, post) in posts {
        writes.spawn(async move { drop(api.post(key.into(), &post).await) });
    }
    writes.spawn(async move { api.put_sync(ALICE, 0, "kept").await.expect_done() });
    writes.join_all().await;
    child.kill().await.unwrap();

    let (_child, api) = start(&mut command(&["--database", &store.url])).await;
    assert_eq!(api.board(ALICE, day()).await.rows.len(), 20);
    assert_eq!(api.get_sync(ALICE).await.status, 200);
}

async fn the_operator_lists_a_board_and_removes_a_run(store: &Store) {
    let operate =
        async |words: &[&str]| finish(command(words).args(["--database", &store.url])).await;
    let api = Api::start(store).await;
    let (beaten, best) = (run(day(), 1, 0), run(day(), 2, 1200));
    let lowest = api.post(ALICE, &beaten).await.score;
    let receipt = api.post(ALICE, &best).await;
    let next_day = api.post(ALICE, &run(day().plus(1), 3, 300)).await.score;
    api.post(BOB, &run(day(), 4, 0)).await;
    assert!(receipt.score > next_day && next_day > lowest);

    let listing = operate(&["board", "2024-02-28", "--rows", "1"])
        .await
        .unwrap();
    let [_, row, "1 of 2 players"] = Vec::from_iter(listing.lines())[..] else {
        panic!("{listing}");
    };
    assert!(row.ends_with(&receipt.name));
    let id = row.split_whitespace().nth(3).unwrap();
    operate(&["remove", id]).await.unwrap();

    assert_eq!(api.board(ALICE, day()).await.players, 1);
    let ever = &api.board(ALICE, "all").await.rows[0];
    assert_eq!(
        (ever.own, ever.score, ever.day),
        (true, next_day, day().plus(1))
    );
    (api.get(&format!("/api/runs/{id}")).await).expect_refusal(404, "no_run");
    assert_eq!(api.post(ALICE, &beaten).await.best, lowest);
    for row in api.board(ALICE, day()).await.rows {
        assert_eq!(api.get(&format!("/api/runs/{}", row.run)).await.status, 200);
    }
    api.ask(ALICE, "DELETE /api/player", "").await.expect_done();
    for key in [ALICE, BOB] {
        api.try_post(key, &best)
            .await
            .expect_refusal(409, "removed");
    }
    assert!(
        operate(&["remove", id])
            .await
            .unwrap_err()
            .contains("already")
    );
    assert!(
        operate(&["remove", "abc"])
            .await
            .unwrap_err()
            .contains("no run")
    );
}

#[tokio::test]
async fn two_servers_started_together_in_one_folder_share_the_default_database() {
    let folder = TempDir::new().unwrap();
    let complaint = finish(command(&["board", "all"]).current_dir(&folder)).await;
    assert!(complaint.unwrap_err().contains("pong.db does not exist"));

    let in_folder = async || start(command(&[]).current_dir(&folder)).await;
    let ((_first, one), (_second, other)) = tokio::join!(in_folder(), in_folder());
    one.post(ALICE, &run(day(), 1, 0)).await;
    assert_eq!(other.board(ALICE, day()).await.players, 1);
    #[cfg(unix)]
    for file in ["pong.db", "pong.db-wal"] {
        use std::os::unix::fs::MetadataExt;
        let mode = folder.path().join(file).metadata().unwrap().mode();
        assert_eq!(mode & 0o777, 0o600);
    }
}

/// Checks that it relays and has no database, and returns its log.
async fn expect_a_relay_alone(mut child: Child, api: Api) -> String {
    let (mut host, mut guest) = Client::pair(api.0, 1).await;
    host.expect_to_reach(&mut guest).await;
    for line in ["GET /api/boards/all", "PUT /api/sync", "GET /api/other"] {
        (api.ask(ALICE, line, "{}").await).expect_refusal(503, "no_database");
    }
    child.start_kill().unwrap();
    String::from_utf8(child.wait_with_output().await.unwrap().stderr).unwrap()
}

#[cfg(unix)]
#[tokio::test]
async fn in_a_read_only_folder_it_is_still_a_relay() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    const NOBODY: u32 = 65534;
    let folder = TempDir::new().unwrap();
    let program = folder.path().join("pong-server");
    // Another user may not reach the checkout. A copy made by this process could still be open
    // for writing, in a child of another test, when it is run.
    let mut copy = Command::new("cp");
    finish(copy.arg(env!("CARGO_BIN_EXE_pong-server")).arg(&program))
        .await
        .unwrap();
    let set_mode =
        |path: &Path, mode| fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
    set_mode(&program, 0o555);
    set_mode(folder.path(), 0o555);
    let server = || {
        let mut server = Command::new(&program);
        // Root can write anywhere.
        if program.metadata().unwrap().uid() == 0 {
            server.uid(NOBODY).gid(NOBODY);
        }
        server.current_dir(&folder).kill_on_drop(true);
        server
    };

    let (child, api) = start(&mut server()).await;
    let log = expect_a_relay_alone(child, api).await;
    assert!(log.contains("no leaderboard or sync: cannot open"), "{log}");
    let named = ["--listen", "127.0.0.1:0", "--database", "sqlite:pong.db"];
    let complaint = finish(server().args(named)).await.unwrap_err();
    assert!(complaint.contains("Permission denied"), "{complaint}");
    set_mode(folder.path(), 0o700);
}

#[tokio::test]
async fn a_database_is_never_served() {
    let site = TempDir::new().unwrap();
    let (child, api) = start(command(&["--site", "."]).current_dir(&site)).await;
    assert_eq!(fs::read_dir(&site).unwrap().count(), 0);
    let put = |name: &str| fs::write(site.path().join(name), "contents").unwrap();
    put("pong.js");
    assert_eq!(api.get("/pong.js").await.status, 200);
    for name in ["pong.db", "pong.db-wal", "pong.db-shm", "pong.db-journal"] {
        put(name);
        for path in [name, &name.replace('.', "%2e"), &format!("./{name}")] {
            assert_eq!(api.get(&format!("/{path}")).await.status, 404, "{path}");
        }
    }
    assert!(
        expect_a_relay_alone(child, api)
            .await
            .contains("is inside the site")
    );
}

#[cfg(unix)]
#[tokio::test]
async fn a_named_database_that_cannot_be_used_stops_the_start_and_shows_no_password() {
    let folder = TempDir::new().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir(path("site")).unwrap();
    std::os::unix::fs::symlink("site", path("link")).unwrap();
    std::os::unix::fs::symlink("site/new.db", path("dangling.db")).unwrap();
    fs::write(path("notes.txt"), "These are not tables. ".repeat(100)).unwrap();
    let no_socket = format!(
        "postgres://pong:hunter2@localhost/pong?pasword=hunter2&host={}",
        path("site").display()
    );
    for (database, cause) in [
        ("sqlite:site/scores.db", "is inside the site"),
        ("sqlite:link/scores.db", "is inside the site"),
        ("sqlite:dangling.db", "cannot open"),
        ("sqlite:missing/scores.db", "cannot open"),
        ("sqlite:notes.txt", "not a database"),
        ("sqlite::memory:", "the path of a file"),
        (&no_socket, "cannot open the PostgreSQL database"),
        (
            "postgres://pong:hunter2@[",
            "cannot open the PostgreSQL database",
        ),
        (
            "mysql://pong:hunter2@localhost",
            "sqlite:PATH or postgres://",
        ),
    ] {
        let mut server = command(&["--listen", "127.0.0.1:0", "--site", "site"]);
        let complaint = finish(server.args(["--database", database]).current_dir(&folder)).await;
        let complaint = complaint.unwrap_err();
        assert!(
            complaint.contains(cause) && !complaint.contains("hunter2"),
            "{complaint}"
        );
    }
    assert_eq!(fs::read_dir(path("site")).unwrap().count(), 0);
}

#[tokio::test]
async fn the_options_set_the_limits() {
    let store = Store::sqlite();
    let limits = ["--max-leaderboard-mb=0", "--max-sync-mb=1", "--proxies=1"];
    let (_child, api) = start(command(&limits).current_dir(&store.folder)).await;
    (api.try_post(ALICE, &run(day(), 1, 0)).await).expect_refusal(507, "full");
    api.put_sync(ALICE, 0, "small").await.expect_done();
    (api.put_sync(BOB, 0, &"x".repeat(1_000_000)).await).expect_refusal(507, "full");

    let mut connection = Connection::open(api.0).await;
    let mut is_limited = async |address, bytes| {
        let headers = [("x-forwarded-for", address)];
        connection
            .send("PUT /api/sync", &headers, vec![0; bytes])
            .await
            .status
            == 429
    };
    let mut uploads = 0;
    while !is_limited("192.0.2.1", 6_000_000).await {
        uploads += 1;
        assert!(uploads < 100);
    }
    assert!(!is_limited("192.0.2.2", 0).await);
}
