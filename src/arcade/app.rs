//! The page: the bar, the screen that the address names, and any panel over it.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use yew::prelude::*;

use super::dialog::modal;
use super::focus::{focus_field, focus_heading, nothing_has_focus, pass_keys_to_field};
use super::games::{line_up, title};
use super::header::{Panel, header};
use super::help::help;
use super::lab::Lab;
use super::online::{Online, ask_before_leaving, has_company};
use super::picker::Picker;
use super::play::play;
use super::replay::Viewer;
use super::route::{self, Choice, Route};
use super::session::Session;
use super::settings::SettingsPanel;
use super::sounds;
use super::stats::stats;
use super::store::{self, Settings, use_settings};
use super::widgets::{alert, button, element};

/// The arcade.
#[component]
pub fn App() -> Html {
    let settings = use_settings();
    let panel = use_state(|| None);
    let show = Callback::from({
        let panel = panel.setter();
        move |shown| panel.set(shown)
    });
    use_memo((), |()| listen(show.clone()));

    let shown = use_mut_ref(Route::current);
    let wanted = Route::current();
    let moved = wanted != *shown.borrow();
    let question = match &*shown.borrow() {
        Route::Online(room) if moved && has_company() => Some(ask_before_leaving(room.clone())),
        _ => None,
    };
    if question.is_none() {
        shown.replace(wanted);
    }
    let route = shown.borrow().clone();
    let covered = panel.is_some() || question.is_some();
    let choice = match route {
        Route::Play(choice) => Some(choice),
        _ => None,
    };
    let session = use_memo((choice, store::imports()), |(choice, _)| {
        choice
            .inspect(|choice| store::set_choice(*choice))
            .map(Session::open)
    });
    let session = Option::clone(&session);

    // Focus moves only after the player has picked a game or gone to another screen, never on load.
    let picked = use_mut_ref(|| false);
    let travelled = use_mut_ref(|| false);
    *travelled.borrow_mut() |= moved;
    let (just_picked, page_title) = (picked.clone(), page_title(&route));
    use_effect(move || {
        document().set_title(&page_title);
        let stranded = travelled.take() && nothing_has_focus();
        if just_picked.take() || (stranded && choice.is_some()) {
            focus_field();
        } else if stranded {
            focus_heading();
        }
    });

    let playing = session.clone();
    let open = show.reform(move |panel| {
        playing.as_deref().map(Session::pause);
        Some(panel)
    });
    let playing = session.clone();
    let choose = show.reform(move |choice: Choice| {
        match playing.as_ref().filter(|session| session.choice == choice) {
            Some(session) if session.ending().is_some() => session.handle.reset(),
            Some(_) => {}
            None => route::go(&choice.fragment()),
        }
        picked.replace(true);
        None
    });

    let notice = store::notice().map(|words| {
        let dismiss = |()| {
            focus_field();
            store::dismiss_notice();
        };
        element(
            "div",
            "notice",
            [alert(words), button("button", "Dismiss", dismiss.into())],
        )
    });
    let page = [
        header(&route, &settings, &open),
        element(
            "main",
            "",
            [
                notice.unwrap_or_default(),
                screen(&route, &session, &open, &choose, covered),
            ],
        ),
        panel
            .map(|panel| dialog(panel, &settings, &session, &choose, show.reform(|()| None)))
            .unwrap_or_default(),
        question.unwrap_or_default(),
    ];
    page.into_iter().collect()
}

fn listen(show: Callback<Option<Panel>>) -> [EventListener; 4] {
    pass_keys_to_field();
    let window = window();
    [
        EventListener::new(&window, "hashchange", move |_| show.emit(None)),
        EventListener::new(&window, "storage", |_| store::reload()),
        EventListener::new(&window, "fullscreenchange", |_| store::render_watchers()),
        EventListener::new(&window, "click", sounds::answer_click),
    ]
}

fn screen(
    route: &Route,
    session: &Option<Rc<Session>>,
    open: &Callback<Panel>,
    choose: &Callback<Choice>,
    covered: bool,
) -> Html {
    if let Some(session) = session {
        return play(session, open, choose);
    }
    match route {
        Route::Replay(fragment) => {
            html! { <Viewer key={&**fragment} fragment={fragment.clone()} /> }
        }
        Route::Lab => html! { <Lab /> },
        Route::Play(_) | Route::Unknown => nothing_here(open),
        Route::Online(fragment) => html! { <Online fragment={fragment.clone()} {covered} /> },
    }
}

fn nothing_here(open: &Callback<Panel>) -> Html {
    let way_on = button(
        "button primary",
        "Choose a game",
        open.reform(|()| Panel::Picker),
    );
    let parts = [
        alert("This address names no game. The link may be mistyped or cut short."),
        element("div", "row", [way_on]),
    ];
    element("div", "page", parts)
}

fn dialog(
    panel: Panel,
    settings: &Settings,
    session: &Option<Rc<Session>>,
    choose: &Callback<Choice>,
    onclose: Callback<()>,
) -> Html {
    let (title, class, body) = match panel {
        Panel::Picker => ("Choose a game", "picking", html! { <Picker {choose} /> }),
        Panel::Settings => (
            "Settings",
            "settings",
            html! { <SettingsPanel session={session.clone()} /> },
        ),
        Panel::Stats => ("Stats", "stats", stats()),
        Panel::Help => ("How to play", "help", help(settings)),
    };
    modal(title, class, body, onclose)
}

/// What the tab and the history list call this screen.
fn page_title(route: &Route) -> String {
    match route {
        Route::Play(choice) => format!("Pong: {}. {}", title(choice.variant), line_up(*choice)),
        Route::Replay(_) => "Pong: Replay".into(),
        Route::Lab => "Pong: Collision lab".into(),
        Route::Online(_) => "Pong: Online".into(),
        Route::Unknown => "Pong".into(),
    }
}
