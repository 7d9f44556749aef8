//! Finding elements, through shadow roots, and acting on them.

use serde_json::{Value, json};

use crate::page::Page;
use crate::point::Point;
use crate::wait::{PATIENCE, poll};

/// An element of a [`Page`].
pub struct Element<'a> {
    page: &'a Page,
    reference: Value,
}

impl Page {
    /// Waits for the first element that matches a selector, in the document or any shadow tree.
    #[track_caller]
    pub fn find(&self, selector: &str) -> Element<'_> {
        self.wait_for_element("probe.all(args[0])[0]", json!([selector]))
    }

    /// Waits for a visible button with this accessible name.
    #[track_caller]
    pub fn button(&self, name: &str) -> Element<'_> {
        self.wait_for_element(
            "probe.named(args[0], 'button, [role=button]')",
            json!([name]),
        )
    }

    /// Waits for a visible control of any kind (field, link, tab, summary) with this accessible name.
    #[track_caller]
    pub fn control(&self, name: &str) -> Element<'_> {
        self.wait_for_element("probe.named(args[0])", json!([name]))
    }

    /// Moves the slider with this name by a key.
    #[track_caller]
    pub fn slide(&self, name: &str, key: &str) {
        self.control(name).focus();
        self.press(key);
    }

    /// The element that has focus, inside any shadow tree.
    #[track_caller]
    pub fn focused(&self) -> Element<'_> {
        self.wait_for_element("probe.focused()", json!([]))
    }

    #[track_caller]
    fn wait_for_element(&self, expression: &str, args: Value) -> Element<'_> {
        let script = format!("return {expression}");
        let found = poll(PATIENCE, || {
            Some(self.run_with(&script, args.clone())).filter(Value::is_object)
        });
        let Some(reference) = found else {
            panic!(
                "found no element for {args}; the controls are {}",
                self.eval("probe.names()")
            );
        };
        Element {
            page: self,
            reference,
        }
    }
}

impl<'a> Element<'a> {
    /// As [`Page::find`], inside this element.
    #[track_caller]
    pub fn find(&self, selector: &str) -> Element<'a> {
        self.page.wait_for_element(
            "probe.all(args[0], args[1])[0]",
            json!([selector, self.reference]),
        )
    }

    /// As [`Page::button`], inside this element.
    #[track_caller]
    pub fn button(&self, name: &str) -> Element<'a> {
        let args = json!([name, self.reference]);
        self.page.wait_for_element(
            "probe.named(args[0], 'button, [role=button]', args[1])",
            args,
        )
    }

    /// The value of an expression in which this is `element`.
    #[track_caller]
    pub fn eval(&self, expression: &str) -> Value {
        let script = format!("const element = args[0]; return ({expression})");
        self.page.run_with(&script, json!([self.reference]))
    }

    /// Its rendered text, with single spaces.
    pub fn text(&self) -> String {
        string(self.eval("probe.text(element)"))
    }

    /// Its name in the browser's accessibility tree.
    pub fn name(&self) -> String {
        string(self.page.driver.get(&self.path("computedlabel")))
    }

    /// Its role in the browser's accessibility tree.
    pub fn role(&self) -> String {
        string(self.page.driver.get(&self.path("computedrole")))
    }

    /// Scrolls it into view and gives its middle, once it is still and nothing covers it.
    #[track_caller]
    pub fn centre(&self) -> Point {
        let mut last = Value::Null;
        let reached = poll(PATIENCE, || {
            last = self.eval("probe.reach(element)");
            serde_json::from_value(last.clone()).ok()
        });
        let Some(point) = reached else {
            panic!("a pointer cannot reach the element: {last}")
        };
        point
    }

    /// Clicks it with the mouse.
    #[track_caller]
    pub fn click(&self) {
        self.page.click_at(self.centre());
    }

    /// Taps it with a finger.
    #[track_caller]
    pub fn tap(&self) {
        self.page.tap_at(self.centre());
    }

    /// Focuses it, as a script or a screen reader does.
    pub fn focus(&self) {
        self.eval("element.focus()");
    }

    /// Types into it. For a file input, `text` is the file's path.
    #[track_caller]
    pub fn type_text(&self, text: &str) {
        self.page
            .driver
            .post(&self.path("value"), json!({ "text": text }));
    }

    /// Picks the option with this text from a `<select>`.
    #[track_caller]
    pub fn choose(&self, option: &str) {
        let expression = "[...args[0].options].find((option) => option.text === args[1])";
        let option = self
            .page
            .wait_for_element(expression, json!([self.reference, option]));
        self.page.driver.post(&option.path("click"), json!({}));
    }

    /// Runs `steps` with the page's commands going to this `<iframe>`.
    pub fn inside_frame(&self, steps: impl FnOnce()) {
        self.page
            .driver
            .post("frame", json!({ "id": self.reference }));
        steps();
        self.page.assert_no_errors();
        self.page.driver.post("frame/parent", json!({}));
    }

    fn path(&self, command: &str) -> String {
        let id = string(self.reference["element-6066-11e4-a52e-4f735466cecf"].clone());
        format!("element/{id}/{command}")
    }
}

fn string(value: Value) -> String {
    serde_json::from_value(value).expect("a string")
}
