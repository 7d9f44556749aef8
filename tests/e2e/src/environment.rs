//! The viewport, the reader's preferences and the tab's visibility. WebDriver has no standard
//! commands for these, so each browser has its own way.

use serde_json::{Value, json};

use crate::runner::skip;
use crate::session::succeeded;
use crate::{Browser, PATIENCE, Page, RUNTIME, poll};

/// A setting of the reader's system.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preference {
    Dark,
    ReducedMotion,
    ForcedColours,
}

impl Page {
    /// Makes the viewport exactly this size, in CSS pixels. Each test starts at 1280 × 900.
    #[track_caller]
    pub fn set_viewport(&self, width: u32, height: u32) {
        self.customised.set(true);
        match self.browser() {
            Browser::Chromium => {
                let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
                self.devtools("Emulation.setDeviceMetricsOverride", metrics);
            }
            // The window has a minimum width; the box that holds the page has none.
            Browser::Firefox => self.in_firefox(&format!(
                "gBrowser.selectedBrowser.style.cssText =
                    'min-width: {width}px; max-width: {width}px; min-height: {height}px; max-height: {height}px'"
            )),
            Browser::WebKit => self.resize_window(width, height),
        }
        self.wait_for(&format!(
            "innerWidth === {width} && innerHeight === {height}"
        ));
    }

    fn resize_window(&self, width: u32, height: u32) {
        let (frame_width, frame_height): (u32, u32) =
            self.get("[outerWidth - innerWidth, outerHeight - innerHeight]");
        let size = json!({ "width": width + frame_width, "height": height + frame_height });
        if self.session.post("window/rect", size.clone())["width"] != size["width"] {
            skip(&format!("WebKitGTK's window cannot be {width} px wide"));
        }
    }

    /// Turns these preferences on and the others off.
    #[track_caller]
    pub fn prefer(&self, preferences: &[Preference]) {
        self.customised.set(true);
        let on = |preference| preferences.contains(&preference);
        let scheme = if on(Preference::Dark) {
            "dark"
        } else {
            "light"
        };
        let motion = if on(Preference::ReducedMotion) {
            "reduce"
        } else {
            "no-preference"
        };
        let forced = if on(Preference::ForcedColours) {
            "active"
        } else {
            "none"
        };
        let features = [
            ("prefers-color-scheme", scheme),
            ("prefers-reduced-motion", motion),
            ("forced-colors", forced),
        ];
        match self.browser() {
            Browser::Chromium => {
                let features =
                    features.map(|(name, value)| json!({ "name": name, "value": value }));
                self.devtools(
                    "Emulation.setEmulatedMedia",
                    json!({ "features": features }),
                );
            }
            Browser::Firefox => self.in_firefox(&format!(
                "Services.prefs.setIntPref('layout.css.prefers-color-scheme.content-override', {});
                 Services.prefs.setIntPref('ui.prefersReducedMotion', {});
                 Services.prefs.setIntPref('browser.display.document_color_use', {});",
                u8::from(!on(Preference::Dark)),
                u8::from(on(Preference::ReducedMotion)),
                1 + u8::from(on(Preference::ForcedColours)),
            )),
            Browser::WebKit if preferences.is_empty() => return,
            Browser::WebKit => skip("WebKitGTK's driver cannot set the system's preferences"),
        }
        for (name, value) in features {
            self.wait_for(&format!("matchMedia('({name}: {value})').matches"));
        }
    }

    pub(crate) fn restore_environment(&self) {
        if self.customised.get() {
            self.set_viewport(1280, 900);
            self.prefer(&[]);
            self.customised.set(false);
        }
    }

    /// Runs `steps` in a new tab, which hides this one, then closes it and comes back.
    #[track_caller]
    pub fn in_another_tab(&self, steps: impl FnOnce()) {
        let home = self.session.get("window");
        let tab = self.session.post("window/new", json!({ "type": "tab" }));
        self.switch_to(&tab["handle"]);
        steps();
        self.assert_no_errors();
        succeeded(RUNTIME.block_on(self.session.driver.close_window()));
        self.switch_to(&home);
    }

    /// Runs `steps` in the tab that `open` makes the page open. They must end by closing it.
    #[track_caller]
    pub fn in_opened_tab(&self, open: impl FnOnce(), steps: impl FnOnce()) {
        let tabs = || self.session.get("window/handles");
        let (home, before) = (self.session.get("window"), tabs());
        open();
        let opened = poll(PATIENCE, || {
            let (before, now) = (before.as_array()?, tabs());
            now.as_array()?
                .iter()
                .find(|tab| !before.contains(tab))
                .cloned()
        });
        self.switch_to(&opened.expect("a new tab"));
        self.wait_for("location.href !== 'about:blank' && document.readyState === 'complete'");
        // A driver fails if the tab closes in the middle of a click, so the closing is put off.
        self.run("const close = window.close.bind(window); window.close = () => (window.closeNow = close)");
        steps();
        self.wait_for("window.closeNow");
        self.run("setTimeout(window.closeNow)");
        self.switch_to(&home);
        poll(PATIENCE, || (tabs() == before).then_some(())).expect("the new tab to close");
    }

    /// Hides the tab behind another, runs `meanwhile`, and shows it again.
    #[track_caller]
    pub fn hide_tab(&self, meanwhile: impl FnOnce()) {
        self.skip_in(
            Browser::WebKit,
            "WebKitGTK's driver cannot bring another tab to the front",
        );
        let before: u32 = self.get("probe.timesHidden");
        self.in_another_tab(|| {
            // Firefox hides the old tab a moment after the switch, and not at all if it comes back first.
            if self.browser() == Browser::Firefox {
                self.in_firefox(
                    "const { browsers, selectedBrowser } = gBrowser;
                     const hidden = (each) => each === selectedBrowser || !each.docShellIsActive;
                     return new Promise(function check(done) {
                         browsers.every(hidden) ? done() : setTimeout(check, 10, done);
                     })",
                );
            }
            meanwhile();
        });
        self.wait_for(&format!("probe.timesHidden > {before} && !document.hidden"));
    }

    pub(crate) fn replace_tab(&self) {
        let tab = self.session.post("window/new", json!({ "type": "tab" }));
        succeeded(RUNTIME.block_on(self.session.driver.close_window()));
        self.switch_to(&tab["handle"]);
        self.customised.set(true);
    }

    fn switch_to(&self, handle: &Value) {
        self.session.post("window", json!({ "handle": handle }));
    }

    /// Runs a script in Firefox's own window.
    fn in_firefox(&self, script: &str) {
        self.session
            .post("moz/context", json!({ "context": "chrome" }));
        self.session
            .post("execute/sync", json!({ "script": script, "args": [] }));
        self.session
            .post("moz/context", json!({ "context": "content" }));
    }
}
