//! The viewport and the reader's preferences. WebDriver has no standard
//! commands for these, so each browser has its own way.

use serde_json::json;

use crate::browser::Browser;
use crate::page::Page;
use crate::skip::skip;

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
        if self.driver.post("window/rect", size.clone())["width"] != size["width"] {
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

    /// Runs a script in Firefox's own window.
    pub(crate) fn in_firefox(&self, script: &str) {
        self.driver
            .post("moz/context", json!({ "context": "chrome" }));
        self.driver
            .post("execute/sync", json!({ "script": script, "args": [] }));
        self.driver
            .post("moz/context", json!({ "context": "content" }));
    }
}
