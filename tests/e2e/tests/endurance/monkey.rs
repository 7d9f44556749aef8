use pong_e2e::{BUTTONS, Browser, MouseButton, Page, Point, json};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::scaled;

const ACTIONS_BETWEEN_CHECKS: u32 = 20;
const KEYS: [&str; 10] = [
    "w",
    "s",
    "ArrowUp",
    "ArrowDown",
    "Space",
    "Enter",
    "p",
    "Escape",
    "Tab",
    "b",
];
const CALLS: [&str; 9] = [
    "game.serve()",
    "game.resume().then(() => game.serve())",
    "game.resume()",
    "game.pause()",
    "game.reset()",
    "game.serve().then(() => game.step(60, { left: 1 }))",
    "game.load({ ball: { x: 390, y: 20, vx: 240, vy: 0 } }).then(() => game.resume())",
    "game.parentNode.append(game)",
    "probe.all('input, [role=application]').at(-1).focus({ preventScroll: true })",
];

/// In Classic each point adds one, to the last score or to that of a new match.
const SCORE_KEEPER: &str = "
    window.points = 0;
    window.lastTotal = 0;
    document.addEventListener('pong-point', ({ detail: { score: [left, right] } }) => {
        if (![1, window.lastTotal + 1].includes(left + right)) throw new Error(`${left}-${right} after ${window.lastTotal} points`);
        window.lastTotal = left + right;
        window.points++;
    })";

struct Monkey<'a> {
    page: &'a Page,
    random: Pcg32,
    targets: Vec<Point>,
    /// The mouse button, then two fingers.
    pressing: [bool; 3],
}

impl Monkey<'_> {
    fn below(&mut self, limit: usize) -> usize {
        self.random.next_u32() as usize % limit
    }

    fn act(&mut self) {
        let page = self.page;
        let (key, target) = (KEYS[self.below(KEYS.len())], self.below(self.targets.len()));
        // WebKitGTK's driver can neither touch nor hide a tab.
        let limited = page.browser() == Browser::WebKit;
        match self.below(40) {
            0..10 => page.key_down(key),
            10..14 => page.key_up(key),
            14..18 => page.press(key),
            18..22 => self.toggle_pointer(0, self.targets[target]),
            22..30 if !limited => self.toggle_pointer(1 + target % 2, self.targets[target]),
            30 if !limited => page.hide_tab(|| ()),
            31 => page.control("Comment").focus(),
            _ => drop(page.run(&format!("await {}", CALLS[self.below(CALLS.len())]))),
        }
    }

    fn toggle_pointer(&mut self, pointer: usize, at: Point) {
        self.pressing[pointer] ^= true;
        match (pointer as u32, self.pressing[pointer]) {
            (0, true) => self.page.mouse_down(at, MouseButton::Left),
            (0, false) => self.page.mouse_up(MouseButton::Left),
            (finger, true) => self.page.finger_down(finger, at),
            (finger, false) => self.page.finger_up(finger),
        }
    }

    fn let_go_and_check(&mut self) {
        let page = self.page;
        page.release_input();
        self.pressing = [false; 3];
        // A held button is lit, whichever key or pointer holds it.
        page.wait_for("!probe.all('[part~=hold-button][data-lit]').length");
        let consistent = "[[0, window.lastTotal].includes(game.state.score[0] + game.state.score[1]), probe.mostPendingFrames <= 1]";
        assert_eq!(
            page.eval(consistent),
            json!([true, true]),
            "[the score is as announced, one loop]"
        );
        page.assert_no_errors();
    }
}

/// `PONG_SEED` chooses another sequence.
pub fn random_use_strands_no_input_scores_once_and_keeps_one_loop(page: &Page) {
    let seed = std::env::var("PONG_SEED").map_or(1, |seed| {
        seed.trim().parse().expect("PONG_SEED is a whole number")
    });
    // The last stop keeps Tab inside the page, and without Options the layout never changes.
    page.open_with_element(
        "<style>pong-game::part(options) { display: none }</style>
         <input aria-label=Comment>
         <div><pong-game ball-speed=2 style='width: 600px'></pong-game></div>
         <span tabindex=0 onfocus=\"document.querySelector('input').focus()\"></span>",
    );
    page.run(SCORE_KEEPER);
    let mut targets = Vec::from(BUTTONS.map(|name| page.button(name).centre()));
    targets.extend([-100, 100].map(|x| page.find("[role=application]").centre().offset(x, x)));
    let mut monkey = Monkey {
        page,
        random: Pcg32::new(seed, 0),
        targets,
        pressing: [false; 3],
    };
    for _ in 0..scaled(2_000) / ACTIONS_BETWEEN_CHECKS {
        (0..ACTIONS_BETWEEN_CHECKS).for_each(|_| monkey.act());
        monkey.let_go_and_check();
    }
    assert_eq!(page.eval("window.points > 0"), true, "no point was played");
    page.run("await game.reset()");
    page.assert_at_rest();
}
