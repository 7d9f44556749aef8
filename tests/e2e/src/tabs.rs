//! Several tabs of one browser. A page's commands go to one of them at a time.

use serde::Deserialize;
use serde_json::json;

use crate::browser::Browser;
use crate::page::Page;
use crate::wait::{PATIENCE, poll};

/// One of a browser's tabs.
#[derive(Debug, PartialEq, Deserialize)]
pub struct Tab(String);

impl Page {
    /// The tab that commands go to.
    pub fn tab(&self) -> Tab {
        Tab::deserialize(self.driver.get("window")).expect("a handle")
    }

    /// Loads `address`, as [`Self::open`] does, in a new tab, and switches to that. It shares the
    /// other tabs' storage, but not their viewport or preferences.
    #[track_caller]
    pub fn open_tab(&self, address: &str) -> Tab {
        let tab = self.new_tab();
        self.switch_to(&tab);
        self.open(address);
        tab
    }

    /// Brings `tab` to the front and sends commands to it. WebKitGTK leaves the others visible.
    #[track_caller]
    pub fn switch_to(&self, tab: &Tab) {
        self.driver.post("window", json!({ "handle": tab.0 }));
    }

    /// Switches to `tab`, checks it for errors and closes it. Commands then go to the tab that had
    /// them, or else to any other. The last tab cannot be closed.
    #[track_caller]
    pub fn close_tab(&self, tab: Tab) {
        let next = [self.tab()]
            .into_iter()
            .chain(self.tabs())
            .find(|other| *other != tab);
        let next = next.expect("another tab, to keep the browser open");
        self.switch_to(&tab);
        self.assert_no_errors();
        self.driver.close_tab();
        self.switch_to(&next);
    }

    /// Runs `steps` in a new tab, which hides this one, then closes it and comes back.
    #[track_caller]
    pub fn in_another_tab(&self, steps: impl FnOnce()) {
        let home = self.tab();
        self.switch_to(&self.new_tab());
        steps();
        self.assert_no_errors();
        self.driver.close_tab();
        self.switch_to(&home);
    }

    /// Runs `steps` in the tab that `open` makes the page open. They must end by closing it.
    #[track_caller]
    pub fn in_opened_tab(&self, open: impl FnOnce(), steps: impl FnOnce()) {
        let (home, before) = (self.tab(), self.tabs());
        open();
        let opened = poll(PATIENCE, || {
            self.tabs().into_iter().find(|tab| !before.contains(tab))
        });
        self.switch_to(&opened.expect("a new tab"));
        // It starts at about:blank.
        self.wait_for_address("://");
        // A driver fails if the tab closes in the middle of a click, so the closing is put off.
        self.run("const close = window.close.bind(window); window.close = () => (window.closeNow = close)");
        steps();
        self.wait_for("window.closeNow");
        self.run("setTimeout(window.closeNow)");
        self.switch_to(&home);
        poll(PATIENCE, || {
            (self.tabs().len() == before.len()).then_some(())
        })
        .expect("the new tab to close");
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

    pub(crate) fn close_other_tabs(&self) {
        let current = self.tab();
        for tab in self.tabs().into_iter().filter(|tab| *tab != current) {
            self.close_tab(tab);
        }
    }

    pub(crate) fn replace_tab(&self) {
        let tab = self.new_tab();
        self.driver.close_tab();
        self.switch_to(&tab);
    }

    fn tabs(&self) -> Vec<Tab> {
        Vec::deserialize(self.driver.get("window/handles")).expect("handles")
    }

    fn new_tab(&self) -> Tab {
        // The next test may inherit this tab, whose viewport has not been set.
        self.customised.set(true);
        let opened = self.driver.post("window/new", json!({ "type": "tab" }));
        Tab::deserialize(&opened["handle"]).expect("a handle")
    }
}
