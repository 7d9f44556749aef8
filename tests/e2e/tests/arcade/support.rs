//! Opening the arcade in a known state, and reading it.

pub use pong_e2e::GAMES;
use pong_e2e::{Page, Point, Value, checkout, json};
use yew_pong::engine::{Axis, Game, Input, Level, Player, Recorder, Setup, Side, Variant};

/// Opens the arcade with nothing in storage but these keys. A value that is not text is stored as JSON.
pub fn open_stored(page: &Page, fragment: &str, stored: Value) {
    page.open_html("");
    page.run_with(
        "localStorage.clear();
         for (const [key, value] of Object.entries(args[0]))
             localStorage.setItem(key, typeof value === 'string' ? value : JSON.stringify(value))",
        json!([stored]),
    );
    page.open(&format!("index.html#{fragment}"));
    page.find("main .pong, main .page");
}

/// Opens the arcade with these settings.
pub fn open_with(page: &Page, fragment: &str, mut settings: Value) {
    settings["version"] = json!(1);
    open_stored(page, fragment, json!({ "pong.settings": settings }));
}

pub fn open(page: &Page, fragment: &str) {
    open_with(page, fragment, json!({}));
}

pub fn sample(name: &str) -> String {
    std::fs::read_to_string(checkout("tests/e2e/samples").join(name)).expect("a sample")
}

/// Everything in storage.
pub fn storage(page: &Page) -> Value {
    page.eval("Object.fromEntries(Object.entries(localStorage))")
}

pub fn fill_storage(page: &Page) {
    page.run(
        "for (let size = 1 << 22, index = 0; size >= 1; index++) {
             try { localStorage.setItem(`x${index}`, 'x'.repeat(size)); } catch { size >>= 1; }
         }",
    );
}

pub fn click(page: &Page, names: &[&str]) {
    for name in names {
        page.control(name).click();
    }
}

/// Picks one of the radio buttons under this legend.
pub fn pick(page: &Page, legend: &str, name: &str) {
    page.find("dialog[open] fieldset");
    page.run_with(
        "const group = probe.all('dialog legend').find((legend) => legend.textContent === args[0]).parentElement;
         probe.all('input', group).find((radio) => probe.text(radio.labels[0]).startsWith(args[1])).focus()",
        json!([legend, name]),
    );
    page.focused().click();
}

/// Opens Settings, Help or Stats from any screen: by the pause menu, or else by way of Home.
pub fn open_panel(page: &Page, name: &str) {
    let is_shown =
        |name: &str| page.run_with("return !!probe.named(args[0])", json!([name])) == true;
    if !is_shown(name) && is_shown("Pause") {
        page.button("Pause").click();
    }
    if !is_shown(name) {
        page.button("Home").click();
    }
    page.button(name).click();
    page.find("dialog[open]");
}

pub fn open_tab_of_settings(page: &Page, tab: &str) {
    open_panel(page, "Settings");
    page.control(tab).click();
}

/// Pauses if need be, and discards the match, which takes a second press.
pub fn reset(page: &Page) {
    if page.eval("!!probe.named('Pause')") == true {
        page.button("Pause").click();
    }
    page.button("Reset").click();
    page.wait_to_be_deliberate();
    page.button("Sure?").click();
}

/// The middle of the first match.
pub fn middle(page: &Page, selector: &str) -> Point {
    let [left, top, width, height] = bounds(page, selector);
    Point {
        x: (left + width / 2.0) as i32,
        y: (top + height / 2.0) as i32,
    }
}

/// Waits until a paddle's middle is at this `x` or `y` of the viewport.
#[track_caller]
pub fn wait_for_paddle(page: &Page, side: &str, axis: char, at: i32) {
    let size = if axis == 'x' { "width" } else { "height" };
    page.wait_for(&format!(
        "((box) => Math.abs(box.{axis} + box.{size} / 2 - {at}) < 3)(document.querySelector('[part~={side}-paddle]').getBoundingClientRect())"
    ));
}

pub fn close(page: &Page) {
    page.button("Close").click();
    page.wait_for("!document.querySelector('dialog')");
}

pub fn is_checked(page: &Page, name: &str) -> bool {
    page.control(name).eval("element.checked") == true
}

/// The left, top, width and height of the first match.
pub fn bounds(page: &Page, selector: &str) -> [f64; 4] {
    page.find(selector);
    page.get(&format!(
        "(({{ x, y, width, height }}) => [x, y, width, height])(document.querySelector('{selector}').getBoundingClientRect())"
    ))
}

pub fn style(page: &Page, selector: &str, property: &str) -> String {
    let value = page.find(selector).eval(&format!(
        "getComputedStyle(element).getPropertyValue('{property}')"
    ));
    value.as_str().expect("text").to_owned()
}

/// The cells of the stats table with this caption, a row at a time.
pub fn table(page: &Page, caption: &str) -> Value {
    page.find("dialog.stats[open]");
    page.run_with(
        "const table = probe.all('table').find((table) => table.caption.textContent === args[0]);
         return [...table?.tBodies[0].rows ?? []].map((row) => [...row.cells].map((cell) => cell.textContent))",
        json!([caption]),
    )
}

/// Waits for the instructions, which describe the court whether or not they are on show.
#[track_caller]
pub fn wait_for_aim(page: &Page, words: &str) {
    page.wait_for(&format!(
        "document.querySelector('[part=instructions]')?.textContent.includes('{words}')"
    ));
}

pub fn settle(page: &Page) {
    page.wait_for("document.getAnimations().length === 0");
}

/// A match of one player against the easy CPU, recorded up to its last few ticks.
pub struct MatchPoint {
    pub fragment: String,
    pub stored: Value,
    /// As it will end.
    pub finished: Game,
}

impl MatchPoint {
    pub fn new(variant: Variant, winner: Side) -> Self {
        Self::seeded(variant, winner, 1)
    }

    /// Each seed is another match. The same one counts only once.
    pub fn seeded(variant: Variant, winner: Side, seed: u64) -> Self {
        let players = [Player::Human, Player::Cpu(Level::Easy)];
        let mut game = Game::new(
            Setup {
                variant,
                players,
                ..Setup::default()
            },
            seed,
        );
        let mut recorder = Recorder::new(game.setup(), game.seed());
        let mut inputs = Vec::new();
        while game.winner().is_none() {
            let aim = if winner == Side::Left {
                game.arrival()
            } else {
                Some(0.0)
            };
            let axis = aim.map_or(Axis::STILL, |y| game.axis_toward(Side::Left, y));
            inputs.push(Input {
                axes: [axis, Axis::STILL],
                serve: true,
                ..Input::default()
            });
            game.tick(inputs[inputs.len() - 1]);
        }
        assert_eq!(game.winner(), Some(winner));
        inputs[..inputs.len() - 2]
            .iter()
            .for_each(|input| recorder.record(*input));
        let fragment = format!("{}/1p/easy", variant.name());
        let stored = json!({ "version": 1, "choice": fragment, "recording": recorder });
        Self {
            fragment,
            stored,
            finished: game,
        }
    }

    /// Puts it beside whatever is stored already.
    pub fn store(&self, page: &Page) {
        page.open_html("");
        page.run_with(
            "localStorage.setItem(`pong.match.${args[0].choice}`, JSON.stringify(args[0]))",
            json!([self.stored]),
        );
    }

    pub fn open(&self, page: &Page) {
        self.store(page);
        page.open(&format!("index.html#{}", self.fragment));
        page.button("Resume");
    }

    pub fn play(&self, page: &Page) {
        self.open(page);
        finish(page);
    }
}

/// Plays the end of a [`MatchPoint`] that is open.
pub fn finish(page: &Page) {
    page.button("Resume").click();
    page.find(".victory");
}
