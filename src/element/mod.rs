//! The Rust half of `<pong-game>`. `pong-game.js` defines the element and gives each one an [`Embed`].

mod attributes;
mod enlarge;
mod values;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};
use yew::scheduler::{self, Runnable};
use yew::{AppHandle, Renderer};

use self::enlarge::{Enlargeable, EnlargeableProps};
use crate::engine::Event;
use crate::ui::{PauseCause, PongHandle, PongProps, Subscription, adopt_styles};

/// One element's game. It outlives mounting, so an element keeps its match when it is moved.
#[wasm_bindgen]
pub struct Embed {
    handle: PongHandle,
    props: PongProps,
    /// With the element that it is rendered into.
    app: Option<(AppHandle<Enlargeable>, HtmlElement)>,
    _events: Subscription,
}

#[wasm_bindgen]
impl Embed {
    /// `emit` is called with the name and detail of each event for the page.
    #[wasm_bindgen(constructor)]
    pub fn new(emit: Function) -> Self {
        let handle = PongHandle::default();
        let events = handle.subscribe(move |update| {
            for event in update.events {
                let name = match event {
                    Event::Point { .. } => "pong-point",
                    Event::Finished { .. } => "pong-finish",
                    _ => continue,
                };
                let _ = emit.call2(&JsValue::NULL, &name.into(), &values::state(update.game));
            }
        });
        let props = PongProps {
            handle: Some(handle.clone()),
            ..PongProps::default()
        };
        Self {
            handle,
            props,
            app: None,
            _events: events,
        }
    }

    /// Applies the element's attributes and `strings`. Returns a line for each thing it cannot use.
    pub fn configure(&mut self, element: &Element, strings: &JsValue) -> String {
        let mut problems = Vec::new();
        self.props.strings = values::strings(strings, &mut problems);
        let attributes = attributes::read(element, &self.props.strings, &mut problems);
        self.props.names = attributes.names;
        self.props.orientation = attributes.orientation;
        self.handle.configure(attributes.config);
        if let Some((app, root)) = &mut self.app {
            app.update(EnlargeableProps {
                game: self.props.clone(),
                root: root.clone(),
            });
        }
        problems.join("\n")
    }

    /// Renders into `root`, which must be new.
    pub fn mount(&mut self, root: HtmlElement) {
        // Yew may let the browser draw between a render and its effects, which adopt the styles too.
        adopt_styles(&root);
        let props = EnlargeableProps {
            game: self.props.clone(),
            root: root.clone(),
        };
        self.app = Some((
            Renderer::with_root_and_props(root.clone().into(), props).render(),
            root,
        ));
    }

    /// Calls `done` once nothing is left to render.
    #[wasm_bindgen(js_name = whenRendered)]
    pub fn when_rendered(&self, done: Function) {
        after_render(move || drop(done.call0(&JsValue::NULL)));
    }

    /// Stops the game and lets go of the page.
    pub fn unmount(&mut self) {
        if let Some((app, _)) = self.app.take() {
            self.handle.park();
            // Yew would destroy before a pending mount, find nothing, and then mount for ever.
            after_render(move || app.destroy());
        }
    }

    /// The element's `state`.
    pub fn state(&self) -> JsValue {
        values::state(&self.handle.game())
    }

    /// The element's `serve`.
    pub fn serve(&self) {
        self.handle.serve();
    }

    /// The element's `pause`.
    pub fn pause(&self) {
        self.handle.pause(PauseCause::Player);
    }

    /// The element's `resume`.
    pub fn resume(&self) {
        self.handle.resume();
    }

    /// The element's `reset`.
    pub fn reset(&self) {
        self.handle.reset();
    }

    /// The element's `load`.
    pub fn load(&self, position: &JsValue) -> Result<(), JsValue> {
        let position = values::position(position, &self.state())?;
        self.handle
            .load(position)
            .map_err(|error| values::out_of_range(error.message()))
    }

    /// The element's `step`.
    pub fn step(&self, ticks: &JsValue, directions: &JsValue) -> Result<(), JsValue> {
        self.handle
            .step(values::ticks(ticks)?, values::axes(directions)?);
        Ok(())
    }
}

/// Runs `task` once Yew has done every pending mount, render and effect.
fn after_render(task: impl FnOnce() + 'static) {
    struct Task(Box<dyn FnOnce()>);
    impl Runnable for Task {
        fn run(self: Box<Self>) {
            self.0();
        }
    }
    scheduler::push(Box::new(Task(Box::new(task))));
}
