//! Opening pages, running scripts in them and waiting on them.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::session::{Session, succeeded};
use crate::{Browser, PATIENCE, Point, RUNTIME, Site, checkout, document, poll, skip};

/// A browser tab, with a site of its own to visit. Any method panics if it cannot do its job.
///
/// Scripts may use `await`, `game` (the first `<pong-game>`) and `probe` (see `src/probe/`).
pub struct Page {
    pub(crate) session: Session,
    /// Whether the viewport or a preference has been changed from its default.
    pub(crate) customised: Cell<bool>,
    /// Where each finger that is down rests.
    pub(crate) fingers: RefCell<HashMap<u32, Point>>,
    /// Where the mouse is, and its `buttons`.
    pub(crate) mouse: Cell<(Point, u8)>,
    /// The keys that are down.
    pub(crate) keys: RefCell<HashSet<String>>,
    site: Site,
}

impl Page {
    /// Starts another browser. Only the test's own page is checked for errors automatically.
    pub fn launch(browser: Browser) -> Self {
        let page = Self {
            session: Session::start(browser),
            customised: Cell::new(true),
            fingers: RefCell::default(),
            keys: RefCell::default(),
            mouse: Cell::default(),
            site: Site::start(),
        };
        page.restore_environment();
        page
    }

    /// The same browser, with nothing left of the last test.
    pub(crate) fn renewed(mut self) -> Self {
        self.release_input();
        self.session.post("url", json!({ "url": "about:blank" }));
        // A Chromium tab keeps DevTools' settings, and can go deaf to touch after several fingers.
        if self.browser() == Browser::Chromium {
            self.replace_tab();
        }
        self.restore_environment();
        self.site = Site::start();
        let _ = std::fs::remove_dir_all(self.downloads());
        self
    }

    pub fn browser(&self) -> Browser {
        self.session.browser
    }

    /// Skips the rest of the test in `browser`.
    pub fn skip_in(&self, browser: Browser, reason: &str) {
        if self.browser() == browser {
            skip(reason);
        }
    }

    /// This test's host for `dist/`.
    pub fn site(&self) -> &Site {
        &self.site
    }

    /// Loads a whole URL, or a path of the site such as `index.html#lab`.
    #[track_caller]
    pub fn open(&self, address: &str) {
        let url = if address.contains("://") {
            address.to_owned()
        } else {
            self.site.url(address)
        };
        self.navigate("url", json!({ "url": url }));
    }

    /// Loads a page with this body, beside the files of `dist/`.
    #[track_caller]
    pub fn open_html(&self, body: &str) {
        // A new name each time, or the browser would use the copy that it has.
        let name = (1..)
            .map(|number| format!("test-{number}.html"))
            .find(|name| !self.site.file(name).exists());
        let name = name.expect("an unused name");
        self.site.add(&name, document(body));
        self.open(&name);
    }

    /// Loads a page with this body and the element's script, and waits for its games.
    #[track_caller]
    pub fn open_with_element(&self, body: &str) {
        self.open_html(&format!(r#"<script src="pong-game.js"></script>{body}"#));
        self.wait_for_games();
    }

    /// Loads a page with one game that has these attributes, and waits for it.
    #[track_caller]
    pub fn open_game(&self, attributes: &str) {
        self.open_with_element(&format!("<pong-game {attributes}></pong-game>"));
    }

    #[track_caller]
    pub fn wait_for_games(&self) {
        self.wait_for("customElements.get('pong-game')");
        self.run("await Promise.all(probe.all('pong-game').map((each) => each.ready))");
    }

    #[track_caller]
    pub fn reload(&self) {
        self.navigate("refresh", json!({}));
    }

    #[track_caller]
    pub fn back(&self) {
        self.navigate("back", json!({}));
    }

    #[track_caller]
    fn navigate(&self, command: &str, body: Value) {
        self.assert_no_errors();
        self.session.post(command, body);
    }

    /// Runs statements, and gives what they `return`.
    #[track_caller]
    pub fn run(&self, statements: &str) -> Value {
        self.run_with(statements, json!([]))
    }

    /// As [`Self::run`], with a JSON array that the script sees as `args`.
    #[track_caller]
    pub fn run_with(&self, statements: &str, args: Value) -> Value {
        let script = format!(
            "return (async (args, game, probe) => {{ {statements}\n}})\
             (arguments, document.querySelector('pong-game'), window.probe)"
        );
        self.session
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
            self.get::<bool>(&format!("!!({condition})")).then_some(())
        });
        assert!(
            holds.is_some(),
            "`{condition}` did not come true in {limit:?}"
        );
    }

    /// Waits until the page shows `text`, in a shadow tree or not.
    #[track_caller]
    pub fn wait_for_text(&self, text: &str) {
        let shown = poll(PATIENCE, || self.text().contains(text).then_some(()));
        assert!(
            shown.is_some(),
            "'{text}' did not appear in: {}",
            self.text()
        );
    }

    /// All rendered text, with single spaces.
    pub fn text(&self) -> String {
        self.get("probe.text(document.body)")
    }

    /// Lets the browser draw `count` frames, to show that something does not happen.
    pub fn wait_frames(&self, count: u32) {
        self.run(&format!("await probe.frames({count})"));
    }

    /// Waits until no frame or timer is pending, then checks that none is asked for.
    #[track_caller]
    pub fn assert_at_rest(&self) {
        self.wait_for("probe.pendingFrames + probe.pendingTimers === 0");
        let asked = "probe.framesRequested + probe.timersSet";
        let before = self.eval(asked);
        self.wait_frames(10);
        assert_eq!(
            self.eval(asked),
            before,
            "the page asked for a frame or a timer"
        );
    }

    /// Removes and returns the errors so far, for a test that expects some.
    pub fn take_errors(&self) -> Vec<String> {
        self.get("probe?.errors.splice(0) ?? []")
    }

    /// Fails on any uncaught exception, rejected promise, failed load, policy violation or `console.error`.
    #[track_caller]
    pub fn assert_no_errors(&self) {
        let errors = self.take_errors();
        assert!(errors.is_empty(), "the page reported errors: {errors:#?}");
    }

    /// Fails on anything that axe finds.
    #[track_caller]
    pub fn assert_accessible(&self) {
        if self.eval("!window.axe") == true {
            let axe = std::fs::read_to_string(checkout("node_modules/axe-core/axe.min.js"));
            self.run(&axe.expect("axe-core, which `./dev test e2e` installs"));
        }
        // Half-way through a fade, text has less contrast than it is meant to.
        self.run("document.getAnimations().forEach((animation) => animation.finish())");
        let violations: Vec<String> = self.get(
            "(await window.axe.run({ rules: { 'target-size': { enabled: true } } })).violations.flatMap(
                ({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`))",
        );
        assert!(
            violations.is_empty(),
            "axe found:\n{}",
            violations.join("\n")
        );
    }

    /// Saves a PNG of the viewport.
    pub fn screenshot(&self, file: impl AsRef<Path>) {
        let file = file.as_ref();
        std::fs::create_dir_all(file.parent().expect("a folder")).expect("a writable folder");
        succeeded(RUNTIME.block_on(self.session.driver.screenshot(file)));
    }

    /// Waits for a download whose name ends with `suffix`, and returns its path.
    #[track_caller]
    pub fn wait_for_download(&self, suffix: &str) -> PathBuf {
        self.skip_in(
            Browser::WebKit,
            "WebKitGTK asks where to save each download",
        );
        let finished = |file: &PathBuf| {
            file.to_string_lossy().ends_with(suffix)
                && file.metadata().is_ok_and(|file| file.len() > 0)
        };
        let files = || {
            std::fs::read_dir(self.downloads())
                .into_iter()
                .flatten()
                .flatten()
        };
        poll(PATIENCE, || {
            files().map(|entry| entry.path()).find(finished)
        })
        .expect("a download")
    }

    fn downloads(&self) -> PathBuf {
        self.session.scratch.path().join("downloads")
    }

    /// Sends any WebDriver command, by its path below the session. With a body it is a POST.
    #[track_caller]
    pub fn command(&self, path: &str, body: Option<Value>) -> Value {
        succeeded(self.session.request(path, body))
    }

    /// Sends a DevTools command. Other browsers than Chromium skip the test.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        if self.browser() != Browser::Chromium {
            skip(&format!("only Chromium has {command}"));
        }
        self.session.post(
            "goog/cdp/execute",
            json!({ "cmd": command, "params": parameters }),
        )
    }

    /// The process group of the browser and its driver.
    pub fn process_group(&self) -> u32 {
        self.session.process.group()
    }
}
