//! The rows under a picture. Each has one height, so that a page can keep room for them.

use yew::prelude::*;

use super::hooks::Nodes;
use super::model::Model;
use super::numbers::{pair, plain};
use super::plan::{Control, Mark};
use super::speed::Speed;
use super::texts::{FigureStrings, FigureText as Text};
use crate::engine::{Phase, TICKS_PER_SECOND};
use crate::ui::minutes_and_seconds;

const PLAY: &str = "M8 5.5v13l11-6.5z";
const PAUSE: &str = "M7.5 6h2v12h-2zm7 0h2v12h-2z";
/// More notches than this would run together.
const MAX_NOTCHES: usize = 40;

pub struct Controls<'a> {
    pub model: &'a Model,
    pub nodes: &'a Nodes,
    pub strings: &'a FigureStrings,
}

impl Controls<'_> {
    pub fn rows(&self) -> Html {
        let plan = &self.model.plan;
        html! {
            <>
                if plan.shows(Mark::Readout) {
                    { self.readout() }
                }
                if plan.plays() || plan.offers(Control::Scrub) {
                    <div class="pong-figure-row" part="controls">
                        if plan.plays() {
                            { self.play_button() }
                        }
                        if plan.offers(Control::Scrub) {
                            { self.scrubber() }
                        }
                    </div>
                }
                if plan.offers(Control::Speed) {
                    { self.speed() }
                }
                if !plan.steps.is_empty() {
                    { self.steps() }
                }
            </>
        }
    }

    fn readout(&self) -> Html {
        let (game, words) = (&self.model.game, |text| self.strings.get(text).to_string());
        let motion = match game.phase() {
            Phase::Rally => (Text::Velocity, pair(game.ball().velocity())),
            Phase::Waiting => (Text::Phase, words(Text::Waiting)),
            Phase::Finished => (Text::Phase, words(Text::Finished)),
        };
        let terms = [
            (Text::Tick, self.model.tick.to_string()),
            (Text::Ball, pair(game.ball().position())),
            motion,
        ];
        let term = |(name, value)| html! { <div><dt>{ words(name) }</dt><dd>{ value }</dd></div> };
        html! { <dl class="pong-figure-row" part="readout">{ Html::from_iter(terms.map(term)) }</dl> }
    }

    fn play_button(&self) -> Html {
        let (control, label, icon) = if self.model.is_playing() {
            ("pause", Text::Pause, PAUSE)
        } else {
            ("play", Text::Play, PLAY)
        };
        html! {
            // Safari focuses a clicked button only if it has a `tabindex`.
            <button type="button" tabindex="0" class="pong-figure-play" part="button" data-control={control} aria-label={self.strings.get(label)}>
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d={icon} /></svg>
            </button>
        }
    }

    fn scrubber(&self) -> Html {
        let Model {
            run, section, tick, ..
        } = self.model;
        let along = |tick: u32| percent(tick, run.ticks);
        let clock = |tick| minutes_and_seconds(tick / TICKS_PER_SECOND);
        let (time, length) = (clock(*tick), clock(run.ticks));
        let words = [
            ("tick", &*tick.to_string()),
            ("time", &time),
            ("length", &length),
        ];
        let (spoken, reading) = if run.is_timed() {
            (
                self.strings.fill(Text::AtTime, &words),
                format!("{time} / {length}"),
            )
        } else {
            // Counting ticks as they pass would take a render for each.
            let spoken = self.strings.fill(Text::AtTick, &words);
            (
                spoken.clone(),
                if self.model.is_moving() {
                    String::new()
                } else {
                    spoken
                },
            )
        };

        let mut notches = run.points.clone();
        if section.ticks == (0..run.ticks) {
            notches = section
                .happenings
                .iter()
                .map(|happening| happening.tick)
                .collect();
        }
        if notches.len() > MAX_NOTCHES {
            notches.clear();
        }
        let notch =
            |tick| html! { <circle data-ink="contact" cx={along(tick)} cy="50%" r="2.5" /> };
        let rail = html! {
            <>
                <svg>{ Html::from_iter(notches.into_iter().map(notch)) }</svg>
                if self.model.is_animated() {
                    <div ref={&self.nodes.playhead} class="pong-figure-mover">{ thumb("0".into()) }</div>
                } else {
                    { thumb(along(*tick)) }
                }
            </>
        };
        let last = run.ticks.div_ceil(run.scrub_ticks());
        let stop = if *tick == run.ticks {
            last
        } else {
            tick / run.scrub_ticks()
        };
        self.slider(
            ("scrub", Text::Position),
            [stop, last],
            [spoken, reading],
            rail,
        )
    }

    fn speed(&self) -> Html {
        let speed = Speed::of(self.model);
        let stops @ [stop, last] = [speed.stop(), speed.last_stop()];
        html! {
            <div class="pong-figure-row" part="controls">
                <span aria-hidden="true">{ self.strings.get(Text::Speed) }</span>
                { self.slider(("speed", Text::Speed), stops, [speed.reading(), speed.reading()], thumb(percent(stop, last))) }
            </div>
        }
    }

    /// The real input lies unseen over `rail`, so that an animation can move the thumb.
    fn slider(
        &self,
        (control, label): (&'static str, Text),
        [stop, last]: [u32; 2],
        [spoken, reading]: [String; 2],
        rail: Html,
    ) -> Html {
        html! {
            <>
                <div class="pong-figure-slider" part="slider">
                    <input
                        type="range"
                        data-control={control}
                        aria-label={self.strings.get(label)}
                        aria-valuetext={spoken}
                        max={last.to_string()}
                        value={stop.to_string()}
                    />
                    <div aria-hidden="true">{ rail }</div>
                </div>
                <span class="pong-figure-reading" aria-hidden="true">{ reading }</span>
            </>
        }
    }

    fn steps(&self) -> Html {
        let (step, steps) = (self.model.step + 1, self.model.plan.steps.len());
        // Disabling the button that has focus would drop it.
        let button = |control: &'static str, label, disabled: bool| {
            html! {
                <button type="button" tabindex="0" part="button" data-control={control} aria-disabled={disabled.then_some("true")}>
                    { self.strings.get(label) }
                </button>
            }
        };
        html! {
            <div class="pong-figure-row pong-figure-steps" part="controls">
                { button("back", Text::Back, step == 1) }
                <span>{ self.strings.fill(Text::Step, &[("step", &step.to_string()), ("steps", &steps.to_string())]) }</span>
                { button("next", Text::Next, step == steps) }
            </div>
        }
    }
}

fn thumb(x: String) -> Html {
    html! { <svg><circle class="pong-figure-thumb" cx={x} cy="50%" r="7" /></svg> }
}

fn percent(part: u32, whole: u32) -> String {
    plain(f64::from(part) * 100.0 / f64::from(whole.max(1))) + "%"
}
