//! The game as a Yew component.
//!
//! [`Pong`] is all that most programs need. A [`PongHandle`] controls and observes it from outside.

mod bots;
mod decimal;
mod handle;
mod hooks;
mod input;
mod keys;
mod model;
mod options;
mod owner;
mod painter;
mod pong;
mod props;
mod screen;
mod sound;
mod speech;
mod strings;
mod time;
mod update;
mod view;

pub use bots::Bot;
pub use handle::PongHandle;
pub use keys::{Command, Key, KeyMap, KeyRefusal};
pub use model::{Drive, PauseCause};
pub use options::Options;
pub use pong::Pong;
pub use props::PongProps;
pub use screen::{Orientation, View};
pub use sound::Sound;
pub(crate) use strings::line;
pub use strings::{Strings, Text, Texts};
pub use update::{Subscription, Update};

#[cfg(feature = "figure")]
pub(crate) use {
    decimal::Decimal,
    hooks::{Handler, Observer, Sheet, listen, use_resource},
    input::focus_in_place,
    owner::window_of,
    strings::texts,
    time::{minutes_and_seconds, now},
};
#[cfg(feature = "element")]
pub(crate) use {hooks::adopt_styles, model::Config};
#[cfg(feature = "arcade")]
pub(crate) use {
    hooks::is_touch_screen,
    input::{Pad, PadListener, PadWatcher, scroll_into_view},
    painter::{Scale, set_transform},
    sound::{Effect, Speaker},
    view::{OptionsPanel, Picture},
};
