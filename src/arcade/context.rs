//! How components read the arcade's state and send it actions.

use std::cell::Cell;
use std::ops::Deref;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use yew::prelude::*;

use super::address;
use super::profile::Settings;
use super::route::Route;
use super::state::{Action, State};
use super::storage::LocalStorage;
use super::store::Store;

/// Whether this is the build, which renders the home screen with no browser and runs no effects.
pub const PRERENDERING: bool = cfg!(not(target_arch = "wasm32"));

/// The state as of this render, and the way to change it.
#[derive(Clone)]
pub struct Arcade {
    state: Rc<State>,
    pub dispatch: Callback<Action>,
}

impl PartialEq for Arcade {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl Deref for Arcade {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl Arcade {
    /// A callback that dispatches the action made from its argument.
    pub fn on<T: 'static>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        self.dispatch.reform(action)
    }

    /// A callback that puts its argument into the settings.
    pub fn on_setting<T: 'static>(&self, set: fn(&mut Settings, T)) -> Callback<T> {
        self.on(move |value| Action::change_settings(move |settings| set(settings, value)))
    }
}

#[hook]
pub fn use_arcade() -> Arcade {
    use_context().expect("every component is inside an ArcadeProvider")
}

#[derive(PartialEq, Properties)]
pub struct ArcadeProviderProps {
    pub children: Html,
}

/// Holds the store, and connects it to the browser's storage, clock and address bar.
#[component]
pub fn ArcadeProvider(props: &ArcadeProviderProps) -> Html {
    let store = use_mut_ref(open_store);
    let render = use_force_update();
    let dispatch = use_callback((), {
        let store = store.clone();
        move |action, ()| {
            store.borrow_mut().dispatch(action, now());
            render.force_update();
        }
    });
    let state = store.borrow().state().clone();

    use_effect_with(dispatch.clone(), |dispatch| {
        let listeners = listen(dispatch);
        // The address may have changed since the first render.
        dispatch.emit(Action::Navigate(address::current()));
        // For `prerendered.js`, whose clicks that action would have undone.
        let _ = Event::new("arcade-live").and_then(|live| window().dispatch_event(&live));
        move || drop(listeners)
    });
    use_effect_with(state.address().clone(), move |_| {
        address::show(store.borrow().state().address())
    });

    use_back_button(&state, &dispatch);

    html! {
        <ContextProvider<Arcade> context={Arcade { state, dispatch }}>
            { props.children.clone() }
        </ContextProvider<Arcade>>
    }
}

fn open_store() -> Store<LocalStorage> {
    if PRERENDERING {
        return Store::open(LocalStorage::default(), Route::Home, 0, 0);
    }
    address::restore_fragment();
    Store::open(LocalStorage::open(), address::current(), now(), zone())
}

/// Back closes an open panel.
///
/// The panel's spare entry stays when it is closed another way, because taking it off would race
/// with whatever the player does next. Back from it then goes on to the screen before.
#[hook]
fn use_back_button(state: &State, dispatch: &Callback<Action>) {
    let dispatch = dispatch.clone();
    use_effect_with(
        (state.panel.is_some(), state.address().clone()),
        move |(open, route)| {
            let (open, route) = (*open, route.clone());
            if open {
                address::add_spare_entry();
            }
            let was_spare = Cell::new(address::is_on_spare_entry());
            let listener = EventListener::new(&window(), "popstate", move |_| {
                let is_spare = address::is_on_spare_entry();
                if was_spare.replace(is_spare) && !is_spare && address::current() == route {
                    match open {
                        true => dispatch.emit(Action::ShowPanel(None)),
                        false => address::go_back(),
                    }
                }
            });
            || drop(listener)
        },
    );
}

fn listen(dispatch: &Callback<Action>) -> [EventListener; 6] {
    let on = |target: &web_sys::EventTarget, name, action: fn() -> Action| {
        let dispatch = dispatch.clone();
        EventListener::new(target, name, move |_| dispatch.emit(action()))
    };
    [
        on(&window(), "hashchange", || {
            Action::Navigate(address::current())
        }),
        on(&window(), "storage", || Action::Refresh),
        // A page that was frozen, or kept for Back, has missed its storage events.
        on(&window(), "pageshow", || Action::Refresh),
        on(&window(), "focus", || Action::Refresh),
        on(&document(), "visibilitychange", || Action::Refresh),
        // The last chance for what had no room.
        on(&window(), "pagehide", || Action::Refresh),
    ]
}

fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// In minutes ahead of UTC.
pub fn zone() -> i32 {
    -js_sys::Date::new_0().get_timezone_offset() as i32
}
