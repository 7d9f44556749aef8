//! The one game component.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::HtmlElement;
use yew::prelude::*;

use super::handle::Mounting;
use super::hooks::{adopt_styles, use_animation, use_field_width, use_in_view, use_resource};
use super::input::{Region, listen_to_region};
use super::model::{Action, Config, Model};
use super::speech::Narrator;
use super::view::{self, Field};
use super::{Drive, Options, PongHandle, Sound, Strings, Text};
use crate::engine::Setup;

/// The props of [`Pong`]. With none it is Classic for two players.
#[derive(Clone, Default, PartialEq, Properties)]
pub struct PongProps {
    /// The game, its players and the match options. A change starts a new match.
    #[prop_or_default]
    pub setup: Option<Setup>,
    /// Makes every match the same. Without it each match differs.
    #[prop_or_default]
    pub seed: Option<u64>,
    /// The left and right players' names.
    #[prop_or_default]
    pub names: [Option<AttrValue>; 2],
    /// The texts, for other languages.
    #[prop_or_default]
    pub strings: Strings,
    /// Controls and observes the game. Read once: to change handles, change the component's `key`.
    #[prop_or_default]
    pub handle: Option<PongHandle>,
    /// Who advances the game.
    #[prop_or_default]
    pub drive: Drive,
    /// The reader's options, for a program that holds them. Without it the component holds them.
    #[prop_or_default]
    pub options: Option<Rc<Options>>,
    /// The reader changed an option. If `options` is given, nothing changes until it does.
    #[prop_or_default]
    pub onoptions: Callback<Options>,
    /// What may sound.
    #[prop_or_default]
    pub sound: Sound,
    /// SVG to draw as the ball, within a circle of radius 1 around the origin.
    #[prop_or_default]
    pub ball: Option<Html>,
    /// Laid over the field, inside the region.
    #[prop_or_default]
    pub children: Html,
}

/// What the component keeps from its first render to its last.
struct Instance {
    mounting: Mounting,
    region: NodeRef,
    field: NodeRef,
    help_id: AttrValue,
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
    });
    let handle = &instance.mounting.handle;
    handle.soundtrack().sound.set(props.sound);
    handle.configure(config(props, reducer.config));
    let model: &Model = &reducer;

    use_animation(handle, model);
    use_field_width(handle, &instance.field, model.is_moving());
    use_in_view(handle, &instance.region, model.attended().is_none());
    let mounted = instance.clone();
    use_resource(0, Box::new(move || mounted.attach()));

    let (options, onoptions) = use_options(props, handle, model);

    let narrator = Narrator {
        strings: props.strings.clone(),
        names: props.names.clone(),
    };
    let playable = !matches!(props.drive, Drive::Playback(_));
    html! {
        <section
            ref={&instance.region}
            class="pong"
            part="region"
            tabindex="-1"
            aria-label={narrator.strings.get(Text::Region)}
            data-rules={model.variant().name()}
            data-phase={model.game.phase().name()}
            data-draggable={model.is_draggable().then_some("")}
        >
            <div class="pong-layout">
                { view::scoreboard(model, &narrator) }
                <div class="pong-court" part="court">
                    <div class="pong-pitch">
                        <Field
                            handle={handle.clone()}
                            node={instance.field.clone()}
                            setup={model.game.setup()}
                            strings={props.strings.clone()}
                            help_id={&instance.help_id}
                            has_help={playable}
                            played={model.presentation.played}
                            ball={props.ball.clone()}
                        />
                        { view::overlay(model, &narrator) }
                        { props.children.clone() }
                    </div>
                </div>
                { view::status(model, &narrator) }
                if playable {
                    { view::controls(model, &narrator) }
                    { view::disclosure(model, &narrator, options, onoptions) }
                    { view::guide(model, &narrator) }
                    { view::instructions(model, &narrator, &instance.help_id) }
                }
            </div>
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
    fn attach(&self) -> Box<dyn std::any::Any> {
        let handle = &self.mounting.handle;
        let elements = self.region.cast::<HtmlElement>().zip(self.field.cast());
        Box::new(elements.map(|(region, field)| {
            adopt_styles(&region);
            listen_to_region(Region::new(handle.clone(), region, field))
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
