//! The field: three movers that the painter positions.

use yew::prelude::*;

use super::art;
use crate::engine::Side;
use crate::ui::hooks::use_resource;
use crate::ui::input::Control;
use crate::ui::model::Model;
use crate::ui::{Drive, PongHandle, Strings, Text};

/// The paddles and the ball, which is drawn as `ball` if that is given.
#[hook]
pub fn use_movers(handle: &PongHandle, ball: Option<Html>) -> Html {
    let painted = handle.clone();
    use_resource(
        0,
        Box::new(move || {
            painted.painter().forget();
            painted.repaint();
            Box::new(())
        }),
    );

    let (layout, zoned, variant) = handle.read(|model| {
        let game = &model.game;
        (game.layout(), game.zones().is_some(), model.variant())
    });
    let (left, right) = (layout.paddle_size, layout.size_of(Side::Right));
    let is_target = layout.target_height.is_some();
    let ball = ball.unwrap_or_else(|| art::ball(variant));
    let [left_mover, right_mover, ball_mover] = &handle.painter().movers;
    // Chromium restyles a moved `<div>` much faster than a moved `<svg>`.
    html! {
        <>
            <div class="pong-mover" data-side={Side::Left.name()} ref={&left_mover.node}>
                <svg class="pong-paddle pong-left" part="paddle left-paddle" viewBox={art::view_box(left)} aria-hidden="true">{ art::paddle(left, zoned) }</svg>
            </div>
            <div class="pong-mover" data-side={Side::Right.name()} ref={&right_mover.node}>
                <svg class="pong-paddle pong-right" part="paddle right-paddle" viewBox={art::view_box(right)} aria-hidden="true">{ art::paddle(right, zoned && !is_target) }</svg>
            </div>
            <div class="pong-mover" ref={&ball_mover.node}>
                <svg class="pong-ball" part="ball" viewBox="-1 -1 2 2" aria-hidden="true">{ ball }</svg>
            </div>
        </>
    }
}

pub fn field(
    model: &Model,
    strings: &Strings,
    node: &NodeRef,
    help_id: &AttrValue,
    movers: Html,
) -> Html {
    let stand_in = may_have_orca().then(|| format!("{help_id}-court"));
    let help_id = (!matches!(model.config.drive, Drive::Playback(_))).then(|| help_id.clone());
    html! {
        <>
            // Orca 43 takes an application for another document: it neither announces one nor passes
            // it keys, and it skips the control after it. So it is shown a stand-in outside. It passes
            // keys to anything in a toolbar, and only an image is sure to be spoken on a new screen.
            if let Some(id) = stand_in.clone() {
                <span role="toolbar" aria-roledescription={strings.get(Text::Paddles)}>
                    <span
                        {id}
                        role="img"
                        aria-roledescription={strings.get(Text::Paddles)}
                        aria-label={strings.get(Text::Field)}
                        aria-describedby={help_id.clone().filter(|_| !model.presentation.played)}
                    />
                </span>
            }
            // In an application a screen reader passes keys on, so the role covers the field alone.
            <div
                ref={node}
                class="pong-field"
                role="application"
                tabindex="0"
                aria-label={strings.get(Text::Field)}
                aria-describedby={help_id}
                aria-activedescendant={stand_in}
                data-control={Control::Field.name()}
            >
                { movers }
            </div>
        </>
    }
}

/// Every desktop that Orca runs on says X11, under Wayland too.
fn may_have_orca() -> bool {
    let agent = gloo::utils::window().navigator().user_agent();
    agent.is_ok_and(|agent| agent.as_bytes().windows(3).any(|word| word == b"X11"))
}
