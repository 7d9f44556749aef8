//! A court alone, to look at.

use yew::prelude::*;

use super::art::backdrop;
use super::use_movers;
use crate::engine::{DVec2, Game, Setup};
use crate::ui::PongHandle;
use crate::ui::decimal::Decimal;
use crate::ui::hooks::adopt_styles;
use crate::ui::painter::Scale;

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    pub handle: PongHandle,
    pub setup: Setup,
    #[prop_or_default]
    pub ball: Option<Html>,
    #[prop_or_default]
    pub children: Html,
}

/// Draws whatever the handle is [shown](PongHandle::show). It takes no input and asks for no frames.
#[component]
pub fn Picture(props: &PictureProps) -> Html {
    let PictureProps {
        handle,
        setup,
        ball,
        children,
    } = props;
    let movers = use_movers(handle, ball.clone());
    let game = handle.game();
    use_effect_with((), |()| adopt_styles(&gloo::utils::body()));
    html! {
        <div class="pong picture" data-rules={setup.variant.name()} data-colourful="" inert=true aria-hidden="true">
            <div class="pong-court" part="court">
                <div class="pong-pitch">
                    <div class="pong-plane">
                        { backdrop(&game) }
                        <div class="pong-field" style={first_pose(&game)}>{ movers }</div>
                        { children.clone() }
                    </div>
                </div>
            </div>
        </div>
    }
}

/// Where the style sheet puts the movers until the painter does, so that the markup alone is a whole picture.
fn first_pose(game: &Game) -> String {
    let layout = game.layout();
    let paddle = |side: usize| DVec2::new(layout.paddle_x[side], game.paddles()[side]);
    let ball_size = DVec2::splat(2.0 * layout.ball_radius);
    let movers = [
        ("left", paddle(0), layout.paddle_size),
        ("right", paddle(1), layout.paddle_size),
        ("ball", game.ball_centre() - layout.ball_radius, ball_size),
    ];
    let properties = movers.map(|(name, corner, size)| {
        let place = Scale::relative(&layout).translation(corner);
        let [width, height] = (size / layout.size * 100.0).to_array().map(Decimal);
        format!("--{name}-place:{place};--{name}-width:{width}%;--{name}-height:{height}%;")
    });
    properties.concat()
}
