//! How to play, and the way to the page's other screens.

use yew::prelude::*;

use super::court::variant_shown;
use super::dom::article;
use super::games::{rules, title};
use super::store::Settings;
use super::widgets::{element, terms};
use crate::engine::Variant;
use crate::ui::Command;

pub fn help(settings: &Settings) -> Html {
    let key = |command| &settings.options.keys.key(command).label;
    let variant = variant_shown();
    let pause = match key(Command::Pause).as_str() {
        // There P moves the right paddle.
        "P" if variant == Variant::Ts2068 => "Esc".into(),
        pause => format!("Esc or {pause}"),
    };
    let moving = format!(
        "{} and {} move the left paddle, {} and {} the right. Or hold the arrow buttons, or drag on your half of the court.",
        key(Command::LeftUp),
        key(Command::LeftDown),
        key(Command::RightUp),
        key(Command::RightDown),
    );
    let topics = [
        (title(variant), rules(variant).into()),
        ("Serve", "Press Serve, or Space on the court. Get the ball past the other paddle to score.".into()),
        ("Move", moving),
        ("Pause", format!("Press {pause}. Unless it is online, an unfinished match waits for you, even if you close the page or pick another game.")),
        ("Your way", "Options, under the court, has a slower pace, play by ear, turn-by-turn play and your own keys.".into()),
    ];
    let link = |href, label: &'static str| super::widgets::link("button", href, label.into());
    let mut links = vec![
        link("#replay", "Watch a replay"),
        link("#lab", "Collision lab"),
    ];
    links.extend(article().map(|address| link(address, "How a rally works")));
    [terms("topics", topics.into()), element("div", "row", links)]
        .into_iter()
        .collect()
}
