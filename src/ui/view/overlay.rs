//! Text laid over the field: the game's meters and banners.

use yew::prelude::*;

use super::callout::headline;
use crate::engine::{Phase, Side, Variant};
use crate::ui::model::{Model, Stakes};
use crate::ui::speech::Narrator;
use crate::ui::time::minutes_and_seconds;
use crate::ui::{PauseCause, Text, View};

pub fn meters(model: &Model, narrator: &Narrator) -> Html {
    let clock = model.game.seconds_left().map(minutes_and_seconds);
    let readings = [
        (Text::Clock, "time", clock),
        (
            Text::Multiplier,
            "points",
            model.game.multiplier().map(|points| points.to_string()),
        ),
        (
            Text::NextTarget,
            "points",
            model.game.target_points().map(|points| points.to_string()),
        ),
        (
            Text::Speed,
            "speed",
            model.shown_speed().map(|speed| speed.to_string()),
        ),
    ];
    let meter = |(text, name, value): (Text, &str, Option<String>)| {
        let reading = narrator.strings.fill(text, &[(name, &value?)]);
        Some(html! { <span class="pong-meter">{ reading }</span> })
    };
    let in_full_rally = model.screen.view == View::Full && model.game.phase() == Phase::Rally;
    html! {
        <div class="pong-meters">
            { for readings.into_iter().filter_map(meter) }
            if in_full_rally {
                if let Some(rally) = narrator.rally(model) {
                    <span class="pong-meter">{ rally }</span>
                }
                if let Some(stakes) = Stakes::of(model) {
                    <strong class="pong-meter">{ headline(&narrator.stakes(stakes)) }</strong>
                }
            }
        </div>
    }
}

pub fn intro(model: &Model, narrator: &Narrator) -> Html {
    let strings = &narrator.strings;
    html! {
        <>
            <span class="pong-title">{ strings.get(Text::IntroTitle) }</span>
            <span class="pong-line">{ strings.get(Text::Intro) }</span>
            for (name, keys) in super::instructions::paddle_keys(model, narrator) {
                <span class="pong-line">{ format!("{name} {}", keys.join(" ")) }</span>
            }
            if model.screen.touch {
                <span class="pong-line">{ narrator.how_to_move(model) }</span>
            }
            <span class="pong-line">{ strings.get(if model.screen.touch { Text::IntroTap } else { Text::IntroStart }) }</span>
        </>
    }
}

pub fn flashing_scores(model: &Model) -> Html {
    let after_goal = model.variant() == Variant::Ts2068 && model.presentation.last_point.is_some();
    let score = |side: Side| html! { <span class="pong-flash" data-edge={model.screen.rotation.edge_of(side)}>{ model.game.score().of(side) }</span> };
    Side::BOTH
        .into_iter()
        .filter(|_| after_goal)
        .map(score)
        .collect()
}

pub fn banner(model: &Model, narrator: &Narrator) -> Option<Html> {
    let words = if model.game.phase() == Phase::Finished {
        narrator.winner(model)?
    } else if model.game.paused() && model.presentation.pause_cause != PauseCause::Script {
        narrator.strings.fill(Text::Paused, &[])
    } else {
        return None;
    };
    Some(html! { <span class="pong-banner">{ headline(&words) }</span> })
}
