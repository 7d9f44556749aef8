//! The field: a backdrop, and three movers that the painter positions.

use yew::prelude::*;

use super::art;
use crate::engine::{DVec2, Setup, Side};
use crate::ui::hooks::use_resource;
use crate::ui::input::Control;
use crate::ui::painter::{Decimal, Placer};
use crate::ui::{PongHandle, Strings, Text};

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub handle: PongHandle,
    pub node: NodeRef,
    pub setup: Setup,
    #[prop_or_default]
    pub strings: Strings,
    #[prop_or_default]
    pub help_id: AttrValue,
    #[prop_or_default]
    pub has_help: bool,
    /// The instructions need not be spoken again with each Serve.
    #[prop_or_default]
    pub played: bool,
    pub ball: Option<Html>,
}

#[component]
pub fn Field(props: &FieldProps) -> Html {
    let handle = props.handle.clone();
    use_resource(
        0,
        Box::new(move || {
            handle.read(|model| {
                handle
                    .painter()
                    .repaint(&model.pose(), &model.game.layout())
            });
            Box::new(())
        }),
    );

    let (layout, zones) = props
        .handle
        .read(|model| (model.game.layout(), model.game.zones().is_some()));
    let layer = |class: &'static str,
                 part: &'static str,
                 placer: Option<&Placer>,
                 size: DVec2,
                 view: String,
                 art: Html| {
        let percent = size / layout.size * 100.0;
        html! {
            <svg
                ref={placer.map(|placer| placer.node.clone()).unwrap_or_default()}
                {class}
                {part}
                width={format!("{}%", Decimal(percent.x))}
                height={format!("{}%", Decimal(percent.y))}
                viewBox={view}
                aria-hidden="true"
            >
                { art }
            </svg>
        }
    };
    let view_of = |size: DVec2| format!("0 0 {} {}", Decimal(size.x), Decimal(size.y));
    let (variant, painter) = (props.setup.variant, props.handle.painter());
    let paddle = |side: Side| {
        let (class, part) = match side {
            Side::Left => ("pong-paddle pong-left", "paddle left-paddle"),
            Side::Right => ("pong-paddle pong-right", "paddle right-paddle"),
        };
        let size = layout.paddle_size;
        layer(
            class,
            part,
            Some(&painter.paddles[side.index()]),
            size,
            view_of(size),
            art::paddle(size, zones),
        )
    };
    let ball = props.ball.clone().unwrap_or_else(|| art::ball(variant));
    let help_id = props.has_help.then(|| props.help_id.clone());
    let inner_id = format!("{}-paddles", props.help_id);
    html! {
        // In an application a screen reader passes keys on, so the role covers the field alone.
        <div
            ref={&props.node}
            class="pong-field"
            role="application"
            tabindex="0"
            aria-label={props.strings.get(Text::Field)}
            aria-describedby={help_id.clone()}
            aria-activedescendant={inner_id.clone()}
            data-control={Control::Field.name()}
        >
            // Orca 43 neither announces a focused application nor passes it keys. It does both for a
            // toolbar inside one.
            <span
                id={inner_id}
                role="toolbar"
                aria-label={props.strings.get(Text::Paddles)}
                aria-describedby={help_id.filter(|_| !props.played)}
            />
            { layer("pong-backdrop", "markings", None, layout.size, view_of(layout.size), art::backdrop(variant)) }
            { paddle(Side::Left) }
            { paddle(Side::Right) }
            { layer("pong-ball", "ball", Some(&painter.ball), DVec2::splat(2.0 * layout.ball_radius), "-1 -1 2 2".into(), ball) }
        </div>
    }
}
