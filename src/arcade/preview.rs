//! The settings' preview: two CPUs play for a few seconds after each change, and then rest.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::utils::window;
use yew::prelude::*;

use super::choice::{Choice, Players};
use super::context::use_arcade;
use super::look::{self, Look};
use crate::engine::{Game, Input, Level, Setup, TICKS_PER_SECOND, Variant, WinScore};
use crate::ui::{Picture, PongHandle};

const RALLY_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// Classic's paddles and ball are the largest for their court, so a small picture shows them best.
const SHOWN: Choice = Choice {
    variant: Variant::Classic,
    players: Players::Two,
};

/// A game between two CPUs, a little way into its first rally.
pub fn exhibition(setup: Setup) -> Game {
    let players = Players::Watch(Level::Hard).sides();
    let mut game = Game::new(
        Setup {
            players,
            win_score: WinScore::Endless,
            ..setup
        },
        3,
    );
    game.serve();
    for _ in 0..40 {
        game.tick(Input::default());
    }
    game
}

#[component]
pub fn Preview() -> Html {
    let settings = use_arcade().settings.clone();
    let setup = settings.setup(SHOWN);
    let handle = use_memo((), |()| PongHandle::with_game(exhibition(setup)));
    let restarted = handle.clone();
    use_effect_with(setup, move |setup| restarted.replace(exhibition(*setup)));
    let playing = PongHandle::clone(&handle);
    use_effect_with(settings.clone(), move |_| {
        let rally = Rc::new(Rally {
            handle: playing,
            frame: RefCell::default(),
            began: Cell::default(),
            ticks: Cell::default(),
        });
        if !prefers_stillness() {
            rally.ask_for_frame();
        }
        move || drop(rally)
    });
    html! {
        <Look class="preview" variant={SHOWN.variant}>
            <Picture handle={PongHandle::clone(&handle)} {setup} ball={look::ball(&settings)}>
                { look::effects(&settings, &handle) }
            </Picture>
        </Look>
    }
}

fn prefers_stillness() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// Plays until its time is up, or it is dropped.
struct Rally {
    handle: PongHandle,
    frame: RefCell<Option<AnimationFrame>>,
    began: Cell<Option<f64>>,
    ticks: Cell<u32>,
}

impl Rally {
    fn ask_for_frame(self: &Rc<Self>) {
        let rally = Rc::downgrade(self);
        self.frame.replace(Some(request_animation_frame(move |now| {
            rally.upgrade().inspect(|rally| rally.play_until(now));
        })));
    }

    fn play_until(self: &Rc<Self>, now: f64) {
        let began = self.began.get().unwrap_or(now);
        self.began.set(Some(began));
        let due =
            (((now - began) * f64::from(TICKS_PER_SECOND) / 1000.0 + 0.5) as u32).min(RALLY_TICKS);
        let mut game = self.handle.game();
        for _ in self.ticks.replace(due)..due {
            let events = game.tick(Input::default());
            self.handle.show(game.clone(), &events);
        }
        if due < RALLY_TICKS {
            self.ask_for_frame();
        }
    }
}
