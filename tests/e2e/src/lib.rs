//! Drives the built site in real browsers.
//!
//! A test is a function of a [`Page`], listed in [`tests!`]. It runs once in each browser that
//! `BROWSERS` names, and fails if the page reports an error.
//!
//! ```ignore
//! fn an_unreturned_serve_scores(page: &Page) {
//!     page.open_game("rules=classic");
//!     page.button("Serve").click();
//!     page.wait_for("game.state.score[0] === 1");
//! }
//!
//! pong_e2e::tests![an_unreturned_serve_scores];
//! ```

mod browser;
mod checks;
mod element;
mod environment;
mod game;
mod input;
mod page;
mod process;
mod relay;
mod runner;
mod script;
mod session;
mod site;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

pub use browser::Browser;
pub use element::Element;
pub use environment::Preference;
pub use game::{BUTTONS, GAMES};
pub use input::{MouseButton, Point};
pub use page::Page;
pub use relay::Relay;
pub use runner::{Test, run};
pub use serde_json::{Value, json};
pub use site::{Site, document};

/// How long a condition may take to come true. Generous, because only a failing test waits it out.
pub const PATIENCE: Duration = Duration::from_secs(20);

static RUNTIME: LazyLock<tokio::runtime::Runtime> =
    LazyLock::new(|| tokio::runtime::Runtime::new().expect("a Tokio runtime"));

/// A path from the top of the checkout.
pub fn checkout(path: &str) -> PathBuf {
    // Cargo also sets this as a program runs, which stays right if the checkout has been moved.
    let manifest = std::env::var("CARGO_MANIFEST_DIR");
    let manifest = manifest.as_deref().unwrap_or(env!("CARGO_MANIFEST_DIR"));
    let top = Path::new(manifest).ancestors().nth(2);
    top.expect("this crate is in tests/e2e").join(path)
}

/// Repeats `attempt` until it gives a value, or until `limit` has passed.
pub fn poll<T>(limit: Duration, mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + limit;
    loop {
        let outcome = attempt();
        if outcome.is_some() || Instant::now() > deadline {
            return outcome;
        }
        std::thread::sleep(Duration::from_millis(15));
    }
}
