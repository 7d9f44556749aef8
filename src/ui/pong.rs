//! The one game component.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use web_sys::HtmlElement;
use yew::prelude::*;

use super::handle::Mounting;
use super::hooks::{
    Resource, adopt_styles, is_touch_screen, use_animation, use_field_width, use_focus_rescue,
    use_in_view, use_resource, use_rotation,
};
use super::input::{Region, listen_to_region};
use super::model::{Action, Config, Model, Scene};
use super::screen::Screen;
use super::speech::Narrator;
use super::view::{self, Parts, Slots, use_movers};
use super::{Options, PongHandle, PongProps, Text, View};

/// What the component keeps from its first render to its last.
struct Instance {
    mounting: Mounting,
    region: NodeRef,
    field: NodeRef,
    help_id: AttrValue,
    /// The latest `onenlarge` or `onexit`, for listeners that outlive a render.
    onleave: Rc<RefCell<Option<Callback<()>>>>,
}

/// A playable game of Pong, styles included.
///
/// ```no_run
/// use yew::prelude::*;
/// use yew_pong::engine::{Level, Player, Setup, Variant};
/// use yew_pong::ui::Pong;
///
/// #[component]
/// fn App() -> Html {
///     let setup = Setup {
///         variant: Variant::Super,
///         players: [Player::Human, Player::Cpu(Level::Medium)],
///         ..Setup::default()
///     };
///     html! { <Pong {setup} /> }
/// }
/// ```
#[component]
pub fn Pong(props: &PongProps) -> Html {
    let mut first_handle = None;
    let reducer = use_reducer_eq(|| {
        let handle = first_handle.insert(props.handle.clone().unwrap_or_default());
        let mut model = handle.read(Model::clone);
        model.options = props.options.clone().unwrap_or(model.options);
        model
    });
    let instance = use_memo((), |()| Instance {
        mounting: first_handle.unwrap_or_default().mount(reducer.clone()),
        region: NodeRef::default(),
        field: NodeRef::default(),
        help_id: unique_id(),
        onleave: Rc::default(),
    });
    let handle = &instance.mounting.handle;
    handle.soundtrack().sound.set(props.sound);
    handle.configure(config(props, reducer.config));
    let rotation = use_rotation(
        handle,
        &instance.region,
        props.orientation,
        handle.read(Model::lone_player),
    );
    handle.set_screen(Screen {
        view: props.view,
        rotation,
        touch: is_touch_screen(),
    });
    let model: &Model = &reducer;
    let is_full = props.view == View::Full;
    instance.onleave.replace(
        if is_full {
            &props.onexit
        } else {
            &props.onenlarge
        }
        .clone(),
    );

    use_animation(handle, &instance.region, model);
    use_field_width(handle, &instance.field, model.is_moving());
    use_in_view(handle, &instance.region, &instance.field, !is_full);
    use_focus_rescue(
        &instance.region,
        &instance.field,
        is_full.then(|| Scene::of(model)),
    );
    let (mounted, page_keys) = (instance.clone(), props.page_keys);
    use_resource(
        page_keys.into(),
        Box::new(move || mounted.attach(page_keys)),
    );

    let (options, onoptions) = use_options(props, handle, model);

    let narrator = &Narrator::new(props.strings.clone(), &props.names, model);
    let movers = use_movers(handle, props.ball.clone());
    let field = html! {
        <>
            { view::field(model, &props.strings, &instance.field, &instance.help_id, movers) }
            { props.children.clone() }
        </>
    };
    let parts = Parts {
        model,
        narrator,
        field,
        help_id: &instance.help_id,
        options,
        onoptions,
        sound: props.sound,
    };
    let slots = Slots {
        exits: props.onexit.is_some(),
        heading: &props.heading,
        menu: &props.menu,
        result: props.result.as_ref(),
    };
    html! {
        <section
            ref={&instance.region}
            class="pong"
            part="region"
            tabindex="-1"
            aria-label={narrator.strings.get(Text::Region)}
            data-rules={model.variant().name()}
            data-phase={model.game.phase().name()}
            data-full={is_full.then_some("")}
            data-bottom={rotation.bottom().map(|side| side.name())}
            data-colourful={(is_full || props.colourful).then_some("")}
            data-draggable={model.is_draggable().then_some("")}
        >
            if is_full {
                { view::full(&parts, &slots) }
            } else {
                { view::inline(&parts, props.onenlarge.is_some()) }
            }
        </section>
    }
}

/// The options to show, and where the reader's changes go: to the program if it holds them.
#[hook]
fn use_options(
    props: &PongProps,
    handle: &PongHandle,
    model: &Model,
) -> (Rc<Options>, Callback<Options>) {
    let given = handle.clone();
    use_effect_with(props.options.clone(), move |options| {
        if let Some(options) = options {
            given.send(Action::SetOptions(options.clone()));
        }
    });
    let holder = props.options.is_none().then(|| handle.clone());
    let onchange = props.onoptions.reform(move |options: Options| {
        if let Some(handle) = &holder {
            handle.set_options(options.clone());
        }
        options
    });
    let options = props.options.as_ref().unwrap_or(&model.options);
    (options.clone(), onchange)
}

impl Instance {
    fn attach(&self, page_keys: bool) -> Box<dyn Resource> {
        let handle = &self.mounting.handle;
        let elements = self.region.cast::<HtmlElement>().zip(self.field.cast());
        let latest = self.onleave.clone();
        let onleave = Callback::from(move |()| {
            let onleave = latest.borrow().clone();
            onleave.inspect(|onleave| onleave.emit(()));
        });
        Box::new(elements.map(|(region, field)| {
            adopt_styles(&region);
            listen_to_region(&Region::new(
                handle.clone(),
                region,
                field,
                onleave,
                page_keys,
            ))
        }))
    }
}

/// Without a `setup`, the rules and seed are whatever the handle has.
fn config(props: &PongProps, current: Config) -> Config {
    match props.setup {
        Some(setup) => Config {
            setup,
            seed: props.seed,
            drive: props.drive,
        },
        None => Config {
            seed: props.seed.or(current.seed),
            drive: props.drive,
            ..current
        },
    }
}

fn unique_id() -> AttrValue {
    thread_local!(static MOUNTED: Cell<u32> = const { Cell::new(0) });
    MOUNTED.set(MOUNTED.get().wrapping_add(1));
    format!("pong-help-{}", MOUNTED.get()).into()
}
