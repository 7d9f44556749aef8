//! One replay, with the controls that move through it.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::arcade::court::Court;
use crate::arcade::games::{clock, title};
use crate::arcade::inputs::Slider;
use crate::arcade::playback::{
    STEP_FORWARD, TO_START, announcement, drive, is_playing, jump, play_button,
};
use crate::arcade::widgets::{chip, element, fieldset, icon_button, text};
use crate::engine::{Playback, TICKS_PER_SECOND};
use crate::ui::{Drive, PongHandle};

const STEP_BACK: &str = "M15 5l-7 7l7 7";
const TO_END: &str = "M19 5v14M5 5l10 7l-10 7z";
const SPEEDS: [(&str, f64); 5] = [
    ("0.25×", 0.25),
    ("0.5×", 0.5),
    ("1×", 1.0),
    ("2×", 2.0),
    ("4×", 4.0),
];

/// A replay, and the game component that shows it.
struct Projector {
    playback: RefCell<Playback>,
    handle: PongHandle,
}

impl Projector {
    fn seek(&self, to: impl Fn(&Playback) -> u32, playing: bool) {
        let position = to(&self.playback.borrow());
        self.playback.borrow_mut().seek(position);
        jump(&self.handle, self.playback.borrow().game(), playing);
    }

    fn set_playing(&self, playing: bool) {
        let rewinds = playing && self.playback.borrow().is_at_end();
        self.seek(
            |playback| if rewinds { 0 } else { playback.position() },
            playing,
        );
    }

    fn is_playing(&self) -> bool {
        is_playing(&self.handle.game())
    }
}

#[derive(Properties)]
pub struct ScreenProps {
    /// Read once: to change it, change the `key`.
    pub playback: Rc<Playback>,
}

impl PartialEq for ScreenProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.playback, &other.playback)
    }
}

#[component]
pub fn Screen(props: &ScreenProps) -> Html {
    let projector = use_memo((), |()| {
        let playback = Playback::clone(&props.playback);
        let handle = PongHandle::with_game(playback.game().clone());
        jump(&handle, playback.game(), false);
        Projector {
            playback: playback.into(),
            handle,
        }
    });
    let shown = use_state_eq(|| (false, 0));
    use_memo((), |()| {
        let (ticking, watched, shown) = (projector.clone(), projector.clone(), shown.setter());
        drive(
            &projector.handle,
            move || {
                let mut playback = ticking.playback.borrow_mut();
                let events = (!playback.is_at_end()).then(|| playback.step())?;
                Some((playback.game().clone(), events))
            },
            move |game| {
                let (playing, position) = (is_playing(game), watched.playback.borrow().position());
                shown.set((playing, position - position % grain(playing)));
            },
        )
    });
    let speed = use_state(|| 1.0);
    let told = use_mut_ref(|| None);

    let (playing, position) = *shown;
    // Where a button went is told only for as long as it is true.
    told.borrow_mut()
        .take_if(|at: &mut u32| *at / grain(playing) != position / grain(playing));
    let words = told.borrow().map(|at| format!("{}, tick {at}", clock(at)));
    let go = |outline, label, to: fn(&Playback) -> u32, pauses: bool| {
        let (projector, told) = (projector.clone(), told.clone());
        let press = move |()| {
            projector.seek(to, !pauses && projector.is_playing());
            told.replace(Some(projector.playback.borrow().position()));
        };
        icon_button("button", outline, label, press.into())
    };
    let toggled = projector.clone();
    let buttons = [
        go(TO_START, "Previous point", Playback::previous_point, false),
        go(
            STEP_BACK,
            "Step back",
            |playback| playback.position().saturating_sub(1),
            true,
        ),
        play_button(
            playing,
            &Callback::from(move |playing| toggled.set_playing(playing)),
        ),
        go(
            STEP_FORWARD,
            "Step forward",
            |playback| playback.position() + 1,
            true,
        ),
        go(TO_END, "Next point", Playback::next_point, false),
    ];
    let speeds = SPEEDS.map(|(label, rate)| {
        let chosen = speed.setter();
        chip(
            "speed",
            *speed == rate,
            label,
            (move |()| chosen.set(rate)).into(),
        )
    });
    let controls = [
        position_slider(&projector, position, playing),
        element("div", "transport", buttons),
        fieldset("chips", "Speed", speeds.into()),
        announcement(&words.unwrap_or_default()),
    ];
    html! {
        <>
            { text("h2", "unseen", format!("{} replay", title(props.playback.replay().setup().variant))) }
            <Court handle={projector.handle.clone()} drive={Drive::Playback(*speed)} />
            { element("div", "replay-controls", controls) }
        </>
    }
}

/// The ticks that the position on show moves by: a second in play, so that most frames render nothing.
fn grain(playing: bool) -> u32 {
    if playing { TICKS_PER_SECOND } else { 1 }
}

/// In seconds, so that an arrow key goes a useful way. The last one may be short.
fn position_slider(projector: &Rc<Projector>, position: u32, playing: bool) -> Html {
    let length = projector.playback.borrow().replay().ticks();
    let seconds = length.div_ceil(TICKS_PER_SECOND);
    let tick = if playing {
        String::new()
    } else {
        format!(", tick {position}")
    };
    let projector = projector.clone();
    // Moving it pauses: a screen reader would otherwise read out every second that passes.
    let seek = move |second: i32| projector.seek(|_| second as u32 * TICKS_PER_SECOND, false);
    Html::from(Slider {
        label: "Position",
        range: 0..=seconds as i32,
        step: 1,
        value: if position == length {
            seconds
        } else {
            position / TICKS_PER_SECOND
        } as i32,
        reading: format!("{} of {}{tick}", clock(position), clock(length)),
        change: seek.into(),
    })
}
