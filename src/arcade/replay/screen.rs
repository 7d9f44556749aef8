//! One replay, with the controls that move through it.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::arcade::game_view::GameView;
use crate::arcade::games::{clock, title};
use crate::arcade::inputs::Slider;
use crate::arcade::playback::{PlayButton, STEP_FORWARD, TO_START, drive, is_playing, jump};
use crate::arcade::widgets::{Button, Fieldset, Radio};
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
struct ReplayPlayer {
    playback: RefCell<Playback>,
    handle: PongHandle,
}

impl ReplayPlayer {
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
    let player = use_memo((), |()| {
        let playback = Playback::clone(&props.playback);
        let handle = PongHandle::with_game(playback.game().clone());
        jump(&handle, playback.game(), false);
        ReplayPlayer {
            playback: playback.into(),
            handle,
        }
    });
    let shown = use_state_eq(|| (false, 0));
    use_memo((), |()| {
        let (ticking, watched, shown) = (player.clone(), player.clone(), shown.setter());
        drive(
            &player.handle,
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
    let told = use_state_eq(|| None::<u32>);

    let (playing, position) = *shown;
    // Where a button went is told only for as long as it is true.
    let still_true = told.filter(|at| at / grain(playing) == position / grain(playing));
    let forget = told.setter();
    use_effect_with((*told, still_true), move |(told, still_true)| {
        if told != still_true {
            forget.set(None);
        }
    });
    let go = |to: fn(&Playback) -> u32, pauses: bool| {
        let (player, told) = (player.clone(), told.setter());
        move |()| {
            player.seek(to, !pauses && player.is_playing());
            told.set(Some(player.playback.borrow().position()));
        }
    };
    let (toggled, chosen) = (player.clone(), speed.setter());
    let set_speed = Callback::from(move |rate| chosen.set(rate));
    html! {
        <>
            <h2 class="unseen">{ format!("{} replay", title(props.playback.replay().setup().variant)) }</h2>
            <GameView handle={player.handle.clone()} drive={Drive::Playback(*speed)} dressed=true />
            <div class="replay-controls">
                { position_slider(&player, position, playing) }
                <div class="transport">
                    <Button icon={TO_START} onpress={go(Playback::previous_point, false)}>{ "Previous point" }</Button>
                    <Button icon={STEP_BACK} onpress={go(|at| at.position().saturating_sub(1), true)}>{ "Step back" }</Button>
                    <PlayButton {playing} onchange={move |playing| toggled.set_playing(playing)} />
                    <Button icon={STEP_FORWARD} onpress={go(|at| at.position() + 1, true)}>{ "Step forward" }</Button>
                    <Button icon={TO_END} onpress={go(Playback::next_point, false)}>{ "Next point" }</Button>
                </div>
                <Fieldset legend="Speed">
                    for (label, rate) in SPEEDS {
                        <Radio group="speed" checked={*speed == rate} onpick={set_speed.reform(move |()| rate)}>{ label }</Radio>
                    }
                </Fieldset>
                <p class="unseen" aria-live="polite">{ still_true.map(|at| format!("{}, tick {at}", clock(at))) }</p>
            </div>
        </>
    }
}

/// The ticks that the position on show moves by: a second in play, so that most frames render nothing.
fn grain(playing: bool) -> u32 {
    if playing { TICKS_PER_SECOND } else { 1 }
}

/// In seconds, so that an arrow key goes a useful way. The last one may be short.
fn position_slider(player: &Rc<ReplayPlayer>, position: u32, playing: bool) -> Html {
    let length = player.playback.borrow().replay().ticks();
    let seconds = length.div_ceil(TICKS_PER_SECOND);
    let tick = if playing {
        String::new()
    } else {
        format!(", tick {position}")
    };
    let player = player.clone();
    // Moving it pauses: a screen reader would otherwise read out every second that passes.
    let seek = move |second: i32| player.seek(|_| second as u32 * TICKS_PER_SECOND, false);
    let second = if position == length {
        seconds
    } else {
        position / TICKS_PER_SECOND
    };
    html! {
        <Slider
            label="Position"
            range={0..=seconds as i32}
            value={second as i32}
            reading={format!("{} of {}{tick}", clock(position), clock(length))}
            onchange={seek}
        />
    }
}
