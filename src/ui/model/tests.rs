//! Players who have only the guide's words, or only a switch.

use std::rc::Rc;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use yew::Reducible;

use super::{Action, Guidance, MinimumMove, Model, PauseCause};
use crate::engine::{Event, Game, Level, Phase, Player, Setup, Side, Variant, WinScore};
use crate::ui::keys::Push;
use crate::ui::speech::Narrator;
use crate::ui::{Options, Strings};

struct Table(Rc<Model>);

impl Table {
    fn new(setup: Setup, seed: u64, choose: fn(&mut Options)) -> Self {
        let mut table = Self(Rc::new(Model::new(Game::new(setup, seed))));
        table.choose(choose);
        table
    }

    /// Classic against the easy CPU, stopped at the first turn.
    fn at_a_turn() -> Self {
        let mut table = Self::new(solo(Variant::Classic), 1, |options| {
            options.turn_by_turn = true
        });
        while table.guide().is_empty() {
            table.send(Action::Serve);
            table.tick();
        }
        table
    }

    fn send(&mut self, action: Action) {
        self.0 = self.0.clone().reduce(action);
    }

    fn choose(&mut self, choose: fn(&mut Options)) {
        let mut options = Options::clone(&self.0.options);
        choose(&mut options);
        self.send(Action::SetOptions(Rc::new(options)));
    }

    fn tick(&mut self) {
        let (generation, bots) = (self.0.generation, Default::default());
        self.send(Action::Tick { generation, bots });
    }

    fn press(&mut self, side: Side, down: bool) {
        let (push, minimum) = (Push::new(side, down), MinimumMove::Step);
        self.send(Action::Press {
            source: None,
            push,
            minimum,
        });
        while self.0.held.is_active(&self.0.game) {
            self.tick();
        }
    }

    fn narrator(&self) -> Narrator {
        Narrator::new(Strings::default(), &[None, None], &self.0)
    }

    fn guide(&self) -> String {
        self.narrator().guidance(&self.0).unwrap_or_default()
    }

    fn status(&self) -> String {
        self.narrator().state(&self.0)
    }

    /// Does as told for so many prompts and ticks, and gives each side's points.
    fn obey(&mut self, moments: u32) -> [u32; 2] {
        for _ in 0..moments {
            let (status, guide) = (self.status(), self.guide());
            let side = if status.contains("Right to") {
                Side::Right
            } else {
                Side::Left
            };
            if status.contains("Ready to serve") {
                self.send(Action::Serve);
            } else if guide.contains("Move") {
                self.press(side, guide.contains("Move down"));
            } else if guide.contains("Resume") {
                self.send(Action::Resume);
            } else {
                let moving = |model: &Model| model.is_moving() && model.presentation.turn.is_none();
                for _ in 0..2000 {
                    if !moving(&self.0) {
                        break;
                    }
                    self.tick();
                }
            }
        }
        Side::BOTH.map(|side| self.0.game.score().of(side))
    }
}

fn solo(variant: Variant) -> Setup {
    Setup {
        variant,
        players: [Player::Human, Player::Cpu(Level::Easy)],
        ..Setup::default()
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_player_who_obeys_every_prompt_never_concedes(
        variant in select(&Variant::ALL[..]),
        rival in select(&[Player::Human, Player::Cpu(Level::Easy), Player::Cpu(Level::Hard)][..]),
        side in select(&Side::BOTH[..]),
        ball_speed in 0.5..=2.0,
        paddle_size in 0.5..=1.5,
        seed: u64,
    ) {
        let side = if variant.is_solo() { Side::Left } else { side };
        let mut players = [rival; 2];
        players[side.index()] = Player::Human;
        let setup = Setup { variant, players, ball_speed, paddle_size, win_score: WinScore::Endless, ..Setup::default() };
        let mut table = Table::new(setup, seed, |options| options.turn_by_turn = true);
        prop_assert_eq!(table.obey(80)[side.other().index()], 0);
        prop_assert!(table.0.game.tally().returns > 1);
    }
}

#[test]
fn a_serve_from_behind_the_paddle_gets_a_turn() {
    let setup = Setup {
        win_score: WinScore::Points(5),
        ..solo(Variant::Ts2068)
    };
    for seed in 20..40 {
        let mut table = Table::new(setup, seed, |options| options.turn_by_turn = true);
        assert_eq!(table.obey(1000), [5, 0], "seed {seed}");
    }
}

#[test]
fn a_turn_is_named_and_gives_no_orders_while_it_is_paused() {
    let mut table = Table::at_a_turn();
    let prompt = table.guide();
    assert_eq!(table.status(), "Left to move.");
    table.send(Action::Pause(PauseCause::Player));
    table.send(Action::Locate);
    let paused = table.guide();
    assert!(
        paused.ends_with(". Resume first.") && !paused.contains("Move"),
        "{paused}"
    );
    table.send(Action::Resume);
    assert_eq!(table.guide(), prompt);
}

#[test]
fn a_turn_survives_switching_turns_off_and_on() {
    let mut table = Table::at_a_turn();
    let (prompt, ball) = (table.guide(), table.0.game.ball());
    table.choose(|options| options.turn_by_turn = false);
    table.choose(|options| options.turn_by_turn = true);
    table.send(Action::Resume);
    table.tick();
    assert_eq!((table.guide(), table.0.game.ball()), (prompt, ball));
}

#[test]
fn presses_that_outrun_the_prompt_stop_at_lined_up_and_each_step_is_told() {
    let mut table = Table::at_a_turn();
    let steps = table.0.presentation.guidance.expect("a prompt").steps;
    assert!(steps.abs() > 1);
    for _ in 0..20 {
        let (push, minimum) = (Push::new(Side::Left, steps > 0), MinimumMove::Step);
        table.send(Action::Press {
            source: None,
            push,
            minimum,
        });
    }
    let mut prompts = vec![table.guide()];
    while table.0.is_moving() {
        table.tick();
        prompts.push(table.guide());
    }
    prompts.dedup();
    assert_eq!(prompts.len(), 1 + steps.unsigned_abs() as usize);
    assert_eq!(table.guide(), "Lined up. Resume to play on.");
}

#[test]
fn an_answer_about_a_ball_that_is_going_away_is_given_once() {
    let mut table = Table::new(solo(Variant::Classic), 1, |_| ());
    table.send(Action::Serve);
    table.send(Action::Locate);
    let answer = table.guide();
    assert!(answer.contains("going away"), "{answer}");
    for _ in 0..60 {
        table.tick();
        assert_eq!(table.guide(), answer);
    }
}

#[test]
fn an_answer_between_points_follows_the_paddle() {
    let mut table = Table::new(Setup::default(), 1, |_| ());
    table.send(Action::Locate);
    assert!(table.guide().ends_with("Lined up."));
    table.press(Side::Left, true);
    assert_eq!(table.guide(), "Move up 1.");
}

/// Stops the paddle when it looks lined up, late by up to `slip` ticks.
fn share_returned_by_switch(variant: Variant, slip: Option<u64>) -> f64 {
    let setup = Setup {
        win_score: WinScore::Endless,
        ..solo(variant)
    };
    let mut table = Table::new(setup, 3, |options| options.one_switch = true);
    let (mut balls, mut returned, mut lined_up_for) = (0, 0, 0);
    while balls < 40 {
        if table.0.game.phase() == Phase::Waiting {
            table.send(Action::Serve);
        }
        let sweeping = table.0.held.is_active(&table.0.game);
        let lined_up = Guidance::of(&table.0.game, Side::Left, false).steps == 0;
        lined_up_for = if sweeping && (lined_up || lined_up_for > 0) {
            lined_up_for + 1
        } else {
            0
        };
        if slip.is_some_and(|slip| lined_up_for > balls % slip) {
            table.send(Action::Switch);
        }
        table.tick();
        for event in &table.0.report.events {
            match event {
                Event::Return {
                    side: Side::Left, ..
                } => (balls, returned) = (balls + 1, returned + 1),
                Event::Point {
                    side: Side::Right, ..
                } => balls += 1,
                _ => {}
            }
        }
    }
    f64::from(returned) / 40.0
}

#[test]
fn one_timed_press_returns_most_balls_and_no_press_does_not() {
    for variant in Variant::ALL {
        // At half pace twelve ticks are 400 ms.
        let [timed, idle] = [Some(12), None].map(|slip| share_returned_by_switch(variant, slip));
        println!("{variant:?}: {timed} and {idle}");
        assert!(
            timed >= 0.75 && idle < 0.6,
            "{variant:?}: {timed} and {idle}"
        );
    }
}
