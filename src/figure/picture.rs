//! The picture in a page: a still drawing, a layer for each body that moves, and the grips.

use yew::prelude::*;

use super::drawing::{Canvas, Viewport};
use super::hooks::Nodes;
use super::model::Model;
use super::plan::Control;
use super::texts::FigureStrings;
use super::track::Body;

pub fn picture(model: &Model, nodes: &Nodes, label: AttrValue, strings: &FigureStrings) -> Html {
    let Model {
        game,
        plan,
        run,
        section,
        ..
    } = model;
    let viewport = Viewport::new(game.layout().size, model.width);
    let mut canvas = Canvas::new(viewport, game.layout(), plan, strings);
    let court = canvas.court();
    let drags = plan.offers(Control::Drag) && run.start().is_some();
    let grips = if drags {
        canvas.grips(&run.first)
    } else {
        Html::default()
    };

    let (mut layers, mut movers) = (vec![court], Vec::new());
    if model.is_animated() {
        layers.extend([canvas.overlay(game), canvas.trace(section)]);
        for (index, body) in Body::ALL.into_iter().enumerate() {
            if section.tracks[index].moves() {
                movers.push(html! {
                    <div key={index} ref={&nodes.movers[index]} class="pong-figure-mover">
                        <svg viewBox={viewport.view_box()}>{ canvas.body(body, game) }</svg>
                    </div>
                });
            } else {
                layers.push(canvas.placed(body, game));
            }
        }
    } else if model.measured {
        // Placing labels is most of a render, and they would have to be placed again.
        layers.push(canvas.still(section, game));
    }
    html! {
        <div class="pong-figure-frame">
            <div ref={&nodes.picture} class="pong-figure-picture" part="picture">
                <div role="img" aria-label={label}>
                    <svg viewBox={viewport.view_box()} aria-hidden="true">{ Html::from_iter(layers) }</svg>
                    { Html::from_iter(movers) }
                </div>
                <svg ref={&nodes.grips} class="pong-figure-grips" viewBox={viewport.view_box()} role="none">{ grips }</svg>
            </div>
        </div>
    }
}
