//! Text laid over the field: the game's meters and banners.

use yew::prelude::*;

use super::span;
use crate::engine::{Phase, Side, Variant};
use crate::ui::model::Model;
use crate::ui::speech::Voice;
use crate::ui::time::minutes_and_seconds;
use crate::ui::{PauseCause, Text};

pub fn overlay(model: &Model, voice: &Voice) -> Html {
    let telling = &model.telling;
    html! {
        <div class="pong-overlay">
            <div class="pong-meters">{ meters(model, voice) }</div>
            if telling.intro {
                <div class="pong-intro">{ intro(model, voice) }</div>
            }
            // The status line says all of this.
            <div aria-hidden="true">
                { flashing_scores(model) }
                { banner(model, voice) }
            </div>
        </div>
    }
}

fn meters(model: &Model, voice: &Voice) -> Html {
    let clock = model.game.seconds_left().map(minutes_and_seconds);
    let readings = [
        (Text::Clock, "time", clock),
        (
            Text::Multiplier,
            "points",
            model.game.multiplier().map(|points| points.to_string()),
        ),
        (
            Text::Speed,
            "speed",
            model.shown_speed().map(|speed| speed.to_string()),
        ),
    ];
    let meter = |(text, name, value): (Text, &str, Option<String>)| {
        Some(span(
            "pong-meter",
            voice.strings.fill(text, &[(name, &value?)]),
        ))
    };
    readings.into_iter().filter_map(meter).collect()
}

fn intro(model: &Model, voice: &Voice) -> Html {
    let mut lines = vec![
        span("pong-title", voice.strings.get(Text::IntroTitle)),
        span("pong-line", voice.strings.get(Text::Intro)),
    ];
    let keys = super::instructions::paddle_keys(model, voice);
    lines.extend(
        keys.into_iter()
            .map(|(name, keys)| span("pong-line", format!("{name} {}", keys.join(" ")))),
    );
    lines.push(span("pong-line", voice.strings.get(Text::IntroStart)));
    lines.into_iter().collect()
}

fn flashing_scores(model: &Model) -> Html {
    let after_goal = model.variant() == Variant::Ts2068 && model.telling.last_point.is_some();
    let score = |side: Side| span("pong-flash", model.game.score().of(side).to_string());
    Side::BOTH
        .into_iter()
        .filter(|_| after_goal)
        .map(score)
        .collect()
}

fn banner(model: &Model, voice: &Voice) -> Option<Html> {
    let words = if model.game.phase() == Phase::Finished {
        voice.winner(model)?
    } else if model.game.paused() && model.telling.pause_cause != PauseCause::Script {
        voice.strings.fill(Text::Paused, &[])
    } else {
        return None;
    };
    Some(span(
        "pong-banner",
        words.strip_suffix('.').unwrap_or(&words).to_owned(),
    ))
}
