//! The trail, the flash and the particles: four layers that are moved by transforms, and never
//! rendered, laid out or repainted for a frame.

use std::cell::Cell;

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::engine::{DVec2, Event, Layout, Phase};
use crate::ui::{Decimal, PongHandle, Scale, Update, now, set_transform};

/// Contacts closer together than this share one burst, so nothing flashes over three times a second.
const BURST_GAP_MS: f64 = 350.0;

#[derive(Clone, PartialEq, Properties)]
pub struct EffectsProps {
    pub handle: PongHandle,
    /// In widths of the ball.
    pub trail: Option<u32>,
    pub flash: bool,
    pub particles: bool,
}

/// A straight piece of the ball's path, from `head` backward.
#[derive(Clone, Copy, Default, PartialEq)]
struct Streak {
    head: DVec2,
    /// A unit vector.
    back: DVec2,
    length: f64,
}

#[derive(Default)]
struct Layers {
    root: NodeRef,
    /// The path since the last bounce, and what is left of the path before it.
    streaks: [(NodeRef, Cell<Streak>); 2],
    burst: NodeRef,
    /// Where the ball last bounced or was put, and the streak that ended there.
    bounce: Cell<Streak>,
    last_burst: Cell<f64>,
    odd_burst: Cell<bool>,
    ball_width: Cell<f64>,
}

#[component]
pub fn Effects(props: &EffectsProps) -> Html {
    let layers = use_memo((), |()| Layers::default());
    use_memo(props.clone(), |props| {
        let (layers, trail) = (layers.clone(), props.trail.unwrap_or(0));
        layers.bounce.set(Streak {
            head: props.handle.game().ball_centre(),
            ..Streak::default()
        });
        let handle = props.handle.clone();
        props
            .handle
            .subscribe(move |update| layers.follow(update, trail.into(), &handle))
    });
    let streak = |(node, _): &(NodeRef, _)| html! { <div class="trail" ref={node} /> };
    html! {
        <div class="effects" ref={&layers.root} aria-hidden="true">
            if let Some(length) = props.trail {
                <div style={format!("--trail:{length}")}>{ for layers.streaks.iter().map(streak) }</div>
            }
            <div class="burst" ref={&layers.burst}>
                <div class={props.flash.then_some("flash")} />
                <div class={props.particles.then_some("particles")} />
            </div>
        </div>
    }
}

impl Layers {
    fn follow(&self, update: &Update, trail: f64, handle: &PongHandle) {
        let layout = update.game.layout();
        let width = 200.0 * layout.ball_radius / layout.size.x;
        if self.root.get().is_some() && self.ball_width.replace(width) != width {
            set_style(&self.root, "--width", &format!("{}cqw", Decimal(width)));
        }
        if update.game.phase() != Phase::Rally
            || update.edited
            || update.events.contains(&Event::Served)
        {
            self.bounce.set(Streak {
                head: update.ball,
                ..Streak::default()
            });
        }
        for event in update.events {
            match event {
                Event::Return { side, .. } => {
                    set_style(&self.root, "color", &format!("var(--{})", side.name()))
                }
                Event::Served => set_style(&self.root, "color", ""),
                _ => {}
            }
        }
        for (at, normal) in update.events.iter().filter_map(Event::contact) {
            self.bounce.set(Streak {
                head: at,
                ..self.streaks[0].1.get()
            });
            self.burst(at - normal * layout.ball_radius, normal, &layout);
        }
        if trail > 0.0 {
            // No frame will follow a resize, so a trail that stops must scale by itself.
            let scale = if update.moving {
                handle.painter().scale(&layout)
            } else {
                Scale::relative(&layout)
            };
            self.draw_trail(update, trail * 2.0 * layout.ball_radius, scale);
        }
    }

    fn draw_trail(&self, update: &Update, full: f64, scale: Scale) {
        let bounce = self.bounce.get();
        let since_bounce = Streak {
            head: update.ball,
            back: -update.game.ball().velocity().normalize_or_zero(),
            length: update.ball.distance(bounce.head).min(full),
        };
        let before = Streak {
            length: bounce.length.min(full - since_bounce.length),
            ..bounce
        };
        let widths = [1.0, before.length / full];
        for (((node, drawn), streak), width) in
            self.streaks.iter().zip([since_bounce, before]).zip(widths)
        {
            let streak = if streak.length > 0.0 {
                streak
            } else {
                Streak::default()
            };
            if drawn.replace(streak) != streak || !update.moving {
                place(
                    node,
                    streak.head,
                    streak.back * streak.length / full,
                    streak.back.perp() * width,
                    scale,
                );
            }
        }
    }

    fn burst(&self, at: DVec2, normal: DVec2, layout: &Layout) {
        let now = now();
        if now - self.last_burst.get() < BURST_GAP_MS {
            return;
        }
        self.last_burst.set(now);
        place(
            &self.burst,
            at,
            normal,
            normal.perp(),
            Scale::relative(layout),
        );
        // Two names for the same animation: changing the name restarts it without a layout.
        let odd = !self.odd_burst.get();
        self.odd_burst.set(odd);
        set_style(
            &self.burst,
            "--burst",
            if odd { "burst-odd" } else { "burst-even" },
        );
    }
}

/// Puts a layer's origin at `at`, with its own x and y axes along `x` and `y`.
fn place(node: &NodeRef, at: DVec2, x: DVec2, y: DVec2, scale: Scale) {
    let (origin, [a, b, c, d]) = (scale.translation(at), [x.x, x.y, y.x, y.y].map(Decimal));
    // Chromium's fast parser knows `matrix3d`, and not `matrix`.
    set_transform(
        node,
        &format!("{origin} matrix3d({a},{b},0,0,{c},{d},0,0,0,0,1,0,0,0,0,1)"),
    );
}

fn set_style(node: &NodeRef, property: &str, value: &str) {
    if let Some(element) = node.cast::<HtmlElement>() {
        let _ = element.style().set_property(property, value);
    }
}
