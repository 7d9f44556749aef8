//! What a challenge link opens on.

use yew::prelude::*;

use crate::arcade::context::use_arcade;
use crate::arcade::game_cards::Poster;
use crate::arcade::games::rules;
use crate::arcade::links::ScreenLink;
use crate::arcade::route::Route;
use crate::arcade::state::Action;
use crate::arcade::widgets::Button;
use crate::daily::Day;
use crate::engine::Variant;

#[derive(PartialEq, Properties)]
pub struct ChallengeCardProps {
    pub day: Day,
    pub score: u32,
    pub took_turns: bool,
    pub replay: String,
}

#[component]
pub fn ChallengeCard(props: &ChallengeCardProps) -> Html {
    let how = if props.took_turns {
        ", turn by turn,"
    } else {
        ""
    };
    let accept = use_arcade().on(|()| Action::AcceptChallenge);
    html! {
        <div class="page narrow challenge">
            <div class="hero"><Poster variant={Variant::Wall} /></div>
            <h2>{ format!("Can you beat {}?", props.score) }</h2>
            <p>{ format!("A friend scored it{how} in the daily run of {}.", props.day.in_words()) }</p>
            <p class="muted">{ rules(Variant::Wall) }</p>
            <Button class="primary" onpress={accept}>{ "Play" }</Button>
            <ScreenLink to={Route::Replay(props.replay.clone())}>{ "Watch their run" }</ScreenLink>
        </div>
    }
}
