use crate::process::command;
use crate::relay;

async fn complaint(arguments: &[&str]) -> String {
    let output = command(arguments).output().await.unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[tokio::test]
async fn it_listens_on_loopback_unless_told_otherwise() {
    let help = command(&["--help"]).output().await.unwrap().stdout;
    let help = String::from_utf8(help).unwrap();
    assert!(help.contains("[default: 127.0.0.1:8080]"));
}

#[tokio::test]
async fn a_bad_argument_is_named() {
    let taken = relay().await.to_string();
    for (arguments, cause) in [
        (["--listen", &taken], format!("cannot listen on {taken}")),
        (["--listen", "8080"], "cannot listen on 8080".into()),
        (["--site", "no-such"], "cannot serve no-such".into()),
        (["--max-rooms", "0"], "--max-rooms".into()),
    ] {
        assert!(complaint(&arguments).await.contains(&cause), "{cause}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_tells_the_players_and_exits_cleanly_having_logged_no_secret() {
    use pong_server::CloseReason;

    use crate::client::{Client, GUEST_KEY, HOST_KEY};

    const ROOM: u128 = 0xfeed_5eed;
    for signal in ["-TERM", "-INT"] {
        let (child, relay, _folder) = crate::process::start(&[]).await;
        let (host, guest) = Client::pair(relay, ROOM).await;
        let mut kill = tokio::process::Command::new("kill");
        kill.args([signal, &child.id().unwrap().to_string()]);
        assert!(kill.status().await.unwrap().success());
        for mut player in [host, guest] {
            player.expect_close(CloseReason::ShuttingDown).await;
        }

        let output = child.wait_with_output().await.unwrap();
        assert!(output.status.success());
        let log = String::from_utf8(output.stderr).unwrap();
        assert!(log.contains(CloseReason::ShuttingDown.text()));
        for secret in [ROOM, HOST_KEY, GUEST_KEY] {
            assert!(!log.contains(&format!("{secret:x}")), "{log}");
        }
    }
}
