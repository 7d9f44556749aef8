use pong_server::CloseReason;
use tungstenite::Message;
use tungstenite::protocol::CloseFrame;

use crate::client::{Client, GUEST_KEY, HOST_KEY};
use crate::relay;

fn close(code: u16) -> Message {
    Message::Close(Some(CloseFrame {
        code: code.into(),
        reason: "".into(),
    }))
}

#[tokio::test]
async fn messages_reach_the_other_player_in_order_and_nobody_else() {
    let relay = relay().await;
    let (mut host, mut guest) = Client::pair(relay, 1).await;
    let (mut third, mut fourth) = Client::pair(relay, 2).await;
    for n in 0..=255 {
        host.send(vec![n]).await;
    }
    for n in 0..=255 {
        guest.expect(vec![n]).await;
    }
    guest.expect_to_reach(&mut host).await;
    third.expect_to_reach(&mut fourth).await;
}

#[tokio::test]
async fn joining_opens_no_room() {
    let mut guest = Client::join(relay().await, 1).await;
    guest.expect_close(CloseReason::NoSuchRoom).await;
}

#[tokio::test]
async fn a_room_id_short_enough_to_guess_is_refused() {
    let relay = relay().await;
    for id in ["1", "lobby", &format!("+{:031x}", 1), &"f".repeat(33)] {
        let mut host = Client::connect(relay, id).await;
        host.expect_close(CloseReason::NoSuchRoom).await;
    }
}

#[tokio::test]
async fn what_follows_the_id_in_the_path_is_ignored() {
    let relay = relay().await;
    let _host = Client::host(relay, 1).await;
    let mut guest = Client::connect(relay, &format!("{:032x}/17", 1)).await;
    guest.send(format!("join {GUEST_KEY:032x}")).await;
    guest.expect("together").await;
}

#[tokio::test]
async fn a_third_player_is_refused_and_the_two_notice_nothing() {
    let relay = relay().await;
    let (mut host, mut guest) = Client::pair(relay, 1).await;
    for verb in ["join", "host"] {
        let mut third = Client::claim(relay, 1, verb, 3).await;
        third.expect_close(CloseReason::RoomFull).await;
    }
    host.expect_to_reach(&mut guest).await;
}

#[tokio::test]
async fn only_its_own_player_takes_a_seat_back() {
    let relay = relay().await;
    let (mut host, guest) = Client::pair(relay, 1).await;
    drop(guest);
    host.expect("alone").await;

    let mut stranger = Client::claim(relay, 1, "join", GUEST_KEY + 1).await;
    stranger.expect_close(CloseReason::RoomFull).await;

    let mut guest = Client::join(relay, 1).await;
    guest.expect("together").await;
    host.expect("together").await;
    host.expect_to_reach(&mut guest).await;
}

#[tokio::test]
async fn a_new_connection_replaces_its_players_old_one() {
    let relay = relay().await;
    let (mut stale, mut guest) = Client::pair(relay, 1).await;
    let mut host = Client::claim(relay, 1, "host", HOST_KEY).await;
    stale.expect_close(CloseReason::Replaced).await;
    drop(stale);
    host.expect("together").await;
    guest.expect("together").await;
    host.expect_to_reach(&mut guest).await;
}

#[tokio::test]
async fn an_invitation_outlives_its_hosts_connection() {
    let relay = relay().await;
    let mut host = Client::host(relay, 1).await;
    host.send(close(1001)).await;
    host.expect(close(1001)).await;

    let mut guest = Client::join(relay, 1).await;
    guest.expect("alone").await;
    let mut host = Client::claim(relay, 1, "host", HOST_KEY).await;
    host.expect("together").await;
    guest.expect("together").await;
}

#[tokio::test]
async fn leaving_closes_the_room_after_the_last_message_is_delivered() {
    let relay = relay().await;
    let (mut host, mut guest) = Client::pair(relay, 1).await;
    host.send(&b"goodbye"[..]).await;
    host.send(close(1000)).await;
    guest.expect(&b"goodbye"[..]).await;
    guest.expect_close(CloseReason::OtherLeft).await;

    let mut late = Client::join(relay, 1).await;
    late.expect_close(CloseReason::NoSuchRoom).await;
}

#[tokio::test]
async fn a_first_message_that_claims_no_seat_is_malformed() {
    let relay = relay().await;
    let claims = ["", "host", "host 1", &format!("steal {:032x}", 1)].map(Message::text);
    for claim in claims.into_iter().chain([Message::binary(vec![0])]) {
        let mut client = Client::connect(relay, &format!("{:032x}", 1)).await;
        client.send(claim).await;
        client.expect_close(CloseReason::Malformed).await;
    }
}
