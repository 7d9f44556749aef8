//! Running scripts in a page, and waiting on what they say.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::page::Page;
use crate::wait::{PATIENCE, poll};

const SHOWN_TEXT: &str = "probe.text(document.body)";

impl Page {
    /// Runs statements, once any render under way has finished, and gives what they `return`.
    #[track_caller]
    pub fn run(&self, statements: &str) -> Value {
        self.run_with(statements, json!([]))
    }

    /// As [`Self::run`], with a JSON array that the script sees as `args`.
    #[track_caller]
    pub fn run_with(&self, statements: &str, args: Value) -> Value {
        let script = format!(
            "return (async (args, game, probe) => {{ await probe?.rendered(); {statements}\n}})\
             (arguments, document.querySelector('pong-game'), window.probe)"
        );
        self.driver
            .post("execute/sync", json!({ "script": script, "args": args }))
    }

    /// The value of an expression. It compares with Rust's numbers, strings and `json!` values.
    #[track_caller]
    pub fn eval(&self, expression: &str) -> Value {
        self.run(&format!("return ({expression})"))
    }

    /// The value of an expression, as a Rust type.
    #[track_caller]
    pub fn get<T: DeserializeOwned>(&self, expression: &str) -> T {
        let value = self.eval(expression);
        match T::deserialize(&value) {
            Ok(typed) => typed,
            Err(error) => panic!("`{expression}` gave {value}: {error}"),
        }
    }

    /// Waits until an expression is truthy.
    #[track_caller]
    pub fn wait_for(&self, condition: &str) {
        self.wait_up_to(PATIENCE, condition);
    }

    #[track_caller]
    pub fn wait_up_to(&self, limit: Duration, condition: &str) {
        let holds = poll(limit, || {
            (self.eval(&format!("!!({condition})")) == true).then_some(())
        });
        assert!(
            holds.is_some(),
            "`{condition}` did not come true in {limit:?}"
        );
    }

    /// Waits until the page shows `text`, in a shadow tree or not.
    #[track_caller]
    pub fn wait_for_text(&self, text: &str) {
        let shown = poll(PATIENCE, || {
            let shown = self.eval(SHOWN_TEXT);
            shown.as_str()?.contains(text).then_some(())
        });
        assert!(
            shown.is_some(),
            "'{text}' did not appear in: {}",
            self.text()
        );
    }

    /// All rendered text, with single spaces.
    pub fn text(&self) -> String {
        self.get(SHOWN_TEXT)
    }

    /// Runs `steps` while frames come but no time passes in them, so that a rally cannot end.
    pub fn with_clock_stopped(&self, steps: impl FnOnce()) {
        self.run("probe.clockStopped = true");
        steps();
        self.run("probe.clockStopped = false");
    }

    /// Runs `steps` while a silent friend is taken to be out of touch, as outside the tests.
    pub fn with_silence_noticed(&self, steps: impl FnOnce()) {
        self.run("probe.impatient = true");
        steps();
        self.run("probe.impatient = false");
    }

    /// Lets the browser draw `count` frames, to show that something does not happen.
    pub fn wait_frames(&self, count: u32) {
        self.run(&format!("await probe.frames({count})"));
    }
}
