//! The player's name, and deleting what they have posted.

use gloo::net::http::Method;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::arcade::context::use_arcade;
use crate::arcade::failure::Failure;
use crate::arcade::question::AskingButton;
use crate::arcade::records::PlayerKey;
use crate::arcade::server;
use crate::arcade::state::Action;
use crate::arcade::widgets::Button;
use crate::daily::api::Name;

#[derive(PartialEq, Properties)]
pub struct AccountProps {
    /// If it is on the board that is shown.
    pub name: Option<String>,
    pub onchange: Callback<()>,
}

#[component]
pub fn Account(props: &AccountProps) -> Html {
    let (arcade, news) = (use_arcade(), use_state(String::new));
    let (tell, onchange) = (news.setter(), props.onchange.clone());
    let done = Callback::from(move |outcome: Result<String, Failure>| {
        tell.set(outcome.unwrap_or_else(|failure| format!("That did not work. {failure}")));
        onchange.emit(());
    });
    let (key, redrawn) = (arcade.player_key(), done.clone());
    let redraw = move |()| {
        let done = redrawn.clone();
        spawn_local(async move {
            let answer = server::ask(Method::POST, "player/name", key, None).await;
            done.emit(answer.map(|Name { name }| format!("You are now {name}.")));
        });
    };
    let delete = move |()| {
        arcade.dispatch.emit(Action::ForgetPosts);
        let (done, keys) = (done.clone(), arcade.records.all());
        spawn_local(async move { done.emit(delete_all(keys).await) });
    };
    html! {
        <div class="stack account">
            <p class="muted">{ "The server plays each replay to find its score. There is no account: a name is drawn for you when you first post." }</p>
            if key.is_some() {
                <div class="row">
                    if props.name.is_some() {
                        <Button onpress={redraw}>{ "Draw another name" }</Button>
                    }
                    <AskingButton
                        label="Delete my scores"
                        question="Delete your name and every run that you have posted? Your own best scores and streak stay."
                        yes="Yes, delete"
                        onconfirm={delete}
                    />
                </div>
            }
            <p role="status">{ &*news }</p>
        </div>
    }
}

/// Devices that posted before they were synced each had a key.
async fn delete_all(keys: Vec<PlayerKey>) -> Result<String, Failure> {
    for PlayerKey { key, .. } in keys {
        server::ask::<()>(Method::DELETE, "player", Some(key), None).await?;
    }
    Ok("All that you posted has been deleted.".into())
}
