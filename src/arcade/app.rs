//! The page: the bar, the screen that the address names, and any panel over it.

use gloo::utils::document;
use yew::prelude::*;

use super::background::Background;
use super::context::{Arcade, ArcadeProvider, use_arcade};
use super::daily::Daily;
use super::dialog::Dialog;
use super::focus::{focus_field, focus_heading, nothing_has_focus};
use super::games::{line_up, title};
use super::header::Header;
use super::help::Help;
use super::home::Home;
use super::lab::Lab;
use super::leaderboard::Leaderboard;
use super::links::HomeButton;
use super::online::{LeavingQuestion, Online};
use super::pad_menus::use_pad_menus;
use super::play::Play;
use super::replay::Viewer;
use super::route::Route;
use super::settings::SettingsPanel;
use super::sounds::use_click_sound;
use super::state::{Action, Notice, Panel};
use super::stats::Stats;
use super::sync::SyncScreen;
use super::widgets::{Alert, Button};

/// The arcade.
#[component]
pub fn App() -> Html {
    html! { <ArcadeProvider><Background /><Page /></ArcadeProvider> }
}

#[component]
fn Page() -> Html {
    let arcade = use_arcade();
    use_click_sound(arcade.settings.sound());
    use_effect_with(page_title(&arcade.route), |title| {
        document().set_title(title)
    });
    use_focus_after_travel(&arcade);
    use_pad_menus();

    let dismiss = arcade.on(|()| {
        focus_field();
        Action::DismissNotice
    });
    html! {
        <>
            if !arcade.is_playing() {
                <Header />
            }
            <main>
                if arcade.is_playing() {
                    <h1 class="unseen">{ "Pong" }</h1>
                }
                if let Some(notice) = &arcade.notice {
                    <div class="notice">
                        <Alert>{ notice_text(notice) }</Alert>
                        <Button onpress={dismiss}>{ "Dismiss" }</Button>
                    </div>
                }
                // In a list of its own, where a change of key replaces it.
                <>{ screen(&arcade) }</>
            </main>
            if let Some(panel) = arcade.panel {
                { dialog(panel, &arcade) }
            }
            if arcade.leaving_for.is_some() {
                <LeavingQuestion />
            }
        </>
    }
}

/// If going to another screen, or closing a panel, has left nothing with focus, gives it to the
/// court or the heading. Never on load.
#[hook]
fn use_focus_after_travel(arcade: &Arcade) {
    let (place, is_run) = ((arcade.route.clone(), arcade.panel), arcade.run.is_some());
    let first = use_mut_ref(|| true);
    use_effect_with((place, is_run), move |((route, _), is_run)| {
        if !first.take() && nothing_has_focus() {
            match *is_run || matches!(route, Route::Play(_)) {
                true => focus_field(),
                false => focus_heading(),
            }
        }
    });
}

fn screen(arcade: &Arcade) -> Html {
    match &arcade.route {
        Route::Home => html! { <Home /> },
        Route::Play(_) => html! { <Play key={arcade.loads} /> },
        Route::Replay(fragment) => html! { <Viewer fragment={fragment.clone()} /> },
        Route::Daily(page) => html! { <Daily page={page.clone()} /> },
        Route::Leaderboard(page) => html! { <Leaderboard page={*page} /> },
        Route::Sync(offered) => html! { <SyncScreen offered={*offered} /> },
        Route::Lab => html! { <Lab /> },
        Route::Invite | Route::Join(_) => html! { <Online /> },
        Route::Unknown(_) => html! {
            <div class="page">
                <Alert>{ "This address names no game. The link may be mistyped or cut short." }</Alert>
                <div class="row"><HomeButton /></div>
            </div>
        },
    }
}

fn dialog(panel: Panel, arcade: &Arcade) -> Html {
    let (title, class, body) = match panel {
        Panel::Settings => ("Settings", "settings", html! { <SettingsPanel /> }),
        Panel::Stats => ("Stats", "stats", html! { <Stats /> }),
        Panel::Help => ("How to play", "help", html! { <Help /> }),
    };
    html! { <Dialog {title} {class} onclose={arcade.on(|()| Action::ShowPanel(None))}>{ body }</Dialog> }
}

fn notice_text(notice: &Notice) -> String {
    match notice {
        Notice::CannotSave => "Cannot save: this browser’s storage is blocked or full. You can play on, and export from Stats.".into(),
        Notice::Damaged => "Some saved data is damaged or comes from a newer version. It has been kept, unused.".into(),
        Notice::PostRefused(failure) => format!("A score was not posted. {failure}"),
        Notice::SyncErased => "Sync has stopped, because the server’s copy was erased. This device keeps all that it has.".into(),
    }
}

/// What the tab and the history list call this screen.
fn page_title(route: &Route) -> String {
    match route {
        Route::Play(choice) => format!("Pong: {}. {}", title(choice.variant), line_up(*choice)),
        Route::Replay(_) => "Pong: Replay".into(),
        Route::Daily(_) => "Pong: Daily run".into(),
        Route::Leaderboard(_) => "Pong: Leaderboard".into(),
        Route::Sync(_) => "Pong: Sync".into(),
        Route::Lab => "Pong: Collision lab".into(),
        Route::Invite | Route::Join(_) => "Pong: Online".into(),
        Route::Home | Route::Unknown(_) => "Pong".into(),
    }
}
