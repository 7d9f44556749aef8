//! The Rust half of `<pong-figure>`. `src/bin/figure.rs` exports it, so that `pong-game.js` is
//! without it.

use std::rc::Rc;

use js_sys::{Array, Function, Object};
use wasm_bindgen::JsValue;
use web_sys::Element;
use yew::prelude::*;
use yew::{AppHandle, Renderer};

use super::{after_render, values};
use crate::engine::Playback;
use crate::figure::{Figure, FigureHandle, FigureProps, Reader, adopt_styles, open_replay};

/// One element's figure. It outlives mounting, so an element keeps its place when it is moved.
#[derive(Default)]
pub struct FigureCore {
    handle: FigureHandle,
    props: FigureProps,
    /// The `replay` attribute as it was last opened, since checking one plays it through.
    replay: Option<(String, Rc<Playback>)>,
    app: Option<AppHandle<Figure>>,
}

impl FigureCore {
    /// Applies the element's attributes, steps and `strings`. Returns a line for each thing it
    /// cannot use.
    pub fn configure(&mut self, element: &Element, strings: &Object) -> String {
        let mut problems = Vec::new();
        let strings = values::strings(strings, &mut problems);
        let text = filled(element, "replay");
        if text.as_ref() != self.replay.as_ref().map(|(text, _)| text) {
            self.replay = text.and_then(|text| {
                let opened = open_replay(&text, &strings).map_err(|problem| problems.push(problem));
                Some((text, opened.ok()?))
            });
        }

        let children =
            std::iter::successors(element.first_element_child(), Element::next_element_sibling);
        let steps: Vec<_> = children
            .filter(|child| child.local_name() == "pong-step")
            .map(|step| step.get_attribute("at").unwrap_or_default())
            .collect();
        let mut reader = Reader {
            get: &|name| element.get_attribute(name),
            strings: &strings,
            problems: &mut problems,
        };
        let plan = reader.plan(
            self.replay.as_ref().map(|(_, playback)| playback.clone()),
            &steps,
        );

        let slot = |step| html! { <slot name={format!("step-{step}")} /> };
        let image = element
            .query_selector(":scope > img, :scope > picture > img")
            .ok()
            .flatten();
        self.props = FigureProps {
            plan: None,
            handle: Some(self.handle.clone()),
            captions: (0..plan.steps.len()).map(slot).collect(),
            label: filled(element, "aria-label")
                .or_else(|| filled(&image?, "alt"))
                .map(AttrValue::from),
            strings,
        };
        self.handle.configure(plan);
        if let Some(app) = &mut self.app {
            app.update(self.props.clone());
        }
        problems.join("\n")
    }

    /// Goes to the tick of the `at` attribute, if there is one.
    pub fn rewind(&self) {
        if let Some(tick) = self.handle.model().plan.at {
            self.handle.seek(tick);
        }
    }

    /// Renders into `root`, which must be new.
    pub fn mount(&mut self, root: Element) {
        // Yew may let the browser draw between a render and its effects, which adopt the styles too.
        adopt_styles(&root);
        self.app = Some(Renderer::with_root_and_props(root, self.props.clone()).render());
    }

    /// Calls `done` once nothing is left to render.
    pub fn when_rendered(done: Function) {
        after_render(move || drop(done.call0(&JsValue::NULL)));
    }

    /// Lets go of the page.
    pub fn unmount(&mut self) {
        if let Some(app) = self.app.take() {
            self.handle.park();
            after_render(move || app.destroy());
        }
    }

    /// The element's `state`.
    pub fn state(&self) -> JsValue {
        let mut model = self.handle.current();
        if !model.is_moving() {
            model.game.pause();
        }
        values::state(&model.game, model.tick.into())
    }

    /// The element's `contacts`.
    pub fn contacts(&self) -> Array {
        let (model, contacts) = (self.handle.model(), Array::new());
        model
            .run
            .play(0..model.run.ticks, &mut |tick, _, _, events| {
                for contact in events
                    .iter()
                    .filter_map(|event| values::contact(event, tick.into()))
                {
                    contacts.push(&contact);
                }
            });
        contacts
    }

    /// The element's `svg`.
    pub fn svg(&self) -> String {
        self.handle
            .plan()
            .to_svg(self.props.label.as_deref(), &self.props.strings)
    }
}

/// A blank attribute, as templates often leave, counts as absent.
fn filled(element: &Element, name: &str) -> Option<String> {
    element
        .get_attribute(name)
        .filter(|value| !value.trim_ascii().is_empty())
}
