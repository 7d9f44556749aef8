//! Ties a figure to the browser: its styles, its size, whether it is seen, and the passing of time.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use web_sys::{Element, Node};
use yew::prelude::*;

use super::animation::Animation;
use super::drawing::Viewport;
use super::handle::FigureHandle;
use super::input::listen_to_figure;
use super::model::{Action, Model};
use super::track::Track;
use crate::engine::DVec2;
use crate::ui::{Observer, Sheet, now, use_resource, window_of};

/// The model tells none of it, a little of it and half of it apart.
const IN_VIEW_OPTIONS: &str = r#"{ "threshold": [0.01, 0.5] }"#;

/// The elements that effects need.
#[derive(Clone, Default)]
pub struct Nodes {
    pub root: NodeRef,
    pub picture: NodeRef,
    pub grips: NodeRef,
    /// For each of a section's tracks.
    pub movers: [NodeRef; 3],
    pub playhead: NodeRef,
}

/// Gives `node` the figure's styles.
pub fn adopt_styles(node: &Node) {
    const STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/figure.css"));
    thread_local!(static SHEET: Sheet = Sheet::new(STYLES));
    SHEET.with(|sheet| sheet.adopt(node));
}

/// The figure's model. The component renders again after each action.
#[hook]
pub fn use_model(handle: &FigureHandle) -> Rc<Model> {
    let (model, handle, render) = (handle.model(), handle.clone(), use_force_update());
    let rendered = model.serial;
    let watch = move || {
        let watcher: Rc<dyn Fn()> = Rc::new(move || render.force_update());
        handle.watch(&watcher);
        if handle.model().serial != rendered {
            watcher();
        }
        watcher
    };
    use_resource(0, Box::new(move || Box::new(watch())));
    model
}

/// What lasts as long as the component: its styles, its input, its width and the wish for less motion.
#[hook]
pub fn use_page(handle: &FigureHandle, nodes: &Nodes) {
    let (handle, nodes) = (handle.clone(), nodes.clone());
    let connect = move || {
        let picture: Element = nodes.picture.cast()?;
        adopt_styles(&picture);
        let input = listen_to_figure(&handle, &nodes.root.cast()?, nodes.grips.cast()?);

        let resized = handle.clone();
        let set_width = move |width: f64| {
            let model = resized.model();
            if !model.measured || width.round() != model.width {
                resized.send(Action::SetWidth(width.round()));
            }
        };
        // Measured now, or the observers of all a page's figures would redraw them in one task.
        set_width(picture.client_width().into());
        let size = Observer::of_width(&picture, set_width);

        let query = window_of(&picture)
            .match_media("(prefers-reduced-motion: reduce)")
            .ok()??;
        let asked = query.clone();
        let tell = move || handle.send(Action::SetReducedMotion(asked.matches()));
        tell();
        Some((
            input,
            size,
            EventListener::new(&query, "change", move |_| tell()),
        ))
    };
    use_resource(0, Box::new(move || Box::new(connect())));
}

/// While somebody wants the figure to play, tells it how much of it can be seen.
#[hook]
pub fn use_in_view(handle: &FigureHandle, nodes: &Nodes, wanted: bool) {
    let (handle, picture) = (handle.clone(), nodes.picture.clone());
    let observe = move || {
        let picture: Element = picture.cast().filter(|_| wanted)?;
        let (page, share) = (picture.owner_document()?, Rc::new(Cell::new(0.0)));
        let (tab, measured) = (page.clone(), share.clone());
        let tell = move || {
            handle.send(Action::SetInView(if tab.hidden() {
                0.0
            } else {
                share.get()
            }))
        };
        let tell_too = tell.clone();
        let observer = Observer::of_intersections(&[&picture], IN_VIEW_OPTIONS, move |entry| {
            measured.set(entry.intersection_ratio());
            tell_too();
        });
        Some((
            observer,
            EventListener::new(&page, "visibilitychange", move |_| tell()),
        ))
    };
    use_resource(wanted.into(), Box::new(move || Box::new(observe())));
}

/// Hands each motion to the browser whole, and sets one timer for the next thing that it cannot show.
#[hook]
pub fn use_motion(handle: &FigureHandle, nodes: &Nodes, model: &Rc<Model>) {
    let (nodes, moved) = (nodes.clone(), model.clone());
    let animate = move || {
        let (model, motion) = (&*moved, moved.motion(now())?);
        let size = Viewport::new(model.game.layout().size, model.width).size;
        let start = |node: &NodeRef, track: &Track, size| {
            Animation::start(node, track, size, model, motion)
        };
        let ends = [model.section.ticks.start, model.section.ticks.end].map(f64::from);
        let playhead = Track(ends.map(|tick| (tick, DVec2::X * tick)).into());
        let movers =
            [0, 1, 2].map(|index| start(&nodes.movers[index], &model.section.tracks[index], size));
        Some((
            movers,
            start(
                &nodes.playhead,
                &playhead,
                DVec2::splat(model.run.ticks.into()),
            ),
        ))
    };
    use_resource(model.motions, Box::new(move || Box::new(animate())));

    let (handle, waiting) = (handle.clone(), model.clone());
    let wait = move || {
        let delay = waiting.ms_to_next_change(now())?;
        Some(Timeout::new(delay as u32 + 1, move || {
            handle.send(Action::Wake)
        }))
    };
    use_resource(model.serial, Box::new(move || Box::new(wait())));
}
