//! Sends the posts that are waiting. The server takes the same run only once, so a post whose
//! answer was lost, or that two tabs send, counts once.

use gloo::net::http::Method;
use gloo::timers::callback::Timeout;
use serde_json::json;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::arcade::context::Arcade;
use crate::arcade::records::{BestRun, PendingPost};
use crate::arcade::server;
use crate::arcade::state::Action;
use crate::daily::api::Post;

/// After these waits, in seconds, it is tried again only when the page wakes.
const RETRIES: [u32; 5] = [3, 10, 30, 120, 600];

#[hook]
pub fn use_sending(arcade: &Arcade, wakings: u32) {
    let waiting = Vec::from_iter(
        arcade
            .records
            .all()
            .into_iter()
            .map(|PendingPost { run }| run),
    );
    let (key, dispatch) = (arcade.player_key(), arcade.dispatch.clone());
    let in_flight = use_mut_ref(Vec::<BestRun>::new);
    let send = Callback::from(move |run: BestRun| {
        if in_flight.borrow().contains(&run) {
            return;
        }
        in_flight.borrow_mut().push(run.clone());
        let (in_flight, dispatch) = (in_flight.clone(), dispatch.clone());
        spawn_local(async move {
            let post = Post {
                day: run.day,
                replay: run.replay.clone(),
                assisted: run.assisted,
            };
            let answer = server::ask(Method::POST, "runs", key, Some(json!(post))).await;
            in_flight.borrow_mut().retain(|other| *other != run);
            dispatch.emit(Action::Posted(run, answer));
        });
    });
    use_effect_with(
        (waiting, wakings, arcade.posts_asked),
        move |(waiting, ..)| {
            let mut timers = Vec::new();
            for run in waiting {
                send.emit(run.clone());
                timers.extend(RETRIES.map(|seconds| {
                    let (send, run) = (send.clone(), run.clone());
                    Timeout::new(seconds * 1000, move || send.emit(run))
                }));
            }
            || drop(timers)
        },
    );
}
